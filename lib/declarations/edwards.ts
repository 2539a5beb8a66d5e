// The types that tricrypt/ed25519 and tricrypt/ed448 share.

export * from './common';
export type { ContextOption, Rules, RulesOption, SingleCalls } from '../edwards/eddsa';
export type { Scheme } from '../edwards/family';
export type { Field } from '../edwards/fields';
export type { KeyExchange } from '../edwards/key-exchange';
export type { Ed448SigningKeyClass, PortableSigningKey, SigningKey } from '../edwards/signing-key';
export type { VerifyingKey } from '../edwards/verifying-key';
export type { BatchVerifiers, SignedItem } from '../internal/batch/signatures';
export type { KeyObject } from '../platform/types';
