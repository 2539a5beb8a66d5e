// The declarations of tricrypt/insecure-dummy.

export * from '../insecure-dummy';
export type { Hasher, HashOptions } from '../insecure-dummy/hash';
export type {
  AsyncOptions,
  Item,
  SignatureOptions,
  SigningKey,
  VerifyingKey,
} from '../insecure-dummy/signature';
export type { Bytes, Path, Signal } from '../platform/types';
