// The types that every entry point with the signature shape shares.

export * from './common';
export type { BatchVerifiers, SignedItem } from '../internal/batch/signatures';
export type { PortableSigningKey, PortableSigningKeyClass, SigningKey } from '../internal/keys/signing-key';
export type {
  PortableVerifyingKey,
  PortableVerifyingKeyClass,
  VerifyingKey,
  VerifyingKeyClass,
} from '../internal/keys/verifying-key';
export type { KeyObject } from '../platform/types';
