// The declarations of tricrypt/ed25519.

export * from '../ed25519';
export * from './edwards';
export type { EdwardsPoint } from '../ed25519/edwards';
export type { KeyPair, OneOrMany, ShapedLike } from '../ed25519/oprf';
export type { Point } from '../ed25519/point';
export type { RistrettoPoint } from '../ed25519/ristretto';
export type { Scalar } from '../ed25519/scalar';
export type { SchemeWithHash, WideHash } from '../ed25519/with-hash';
export type { Blake2bSigningKeyClass, Ed25519SigningKeyClass, ReadsLongKeys } from '../edwards/family';
