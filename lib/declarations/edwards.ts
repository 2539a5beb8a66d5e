// The types that tricrypt/ed25519 and tricrypt/ed448 share.

export * from './signatures';
export type { ContextOption, Rules, RulesOption, SingleCalls } from '../edwards/eddsa';
export type { Ed448SigningKeyClass, Scheme } from '../edwards/family';
export type { Field } from '../edwards/fields';
export type { KeyExchange } from '../edwards/key-exchange';
