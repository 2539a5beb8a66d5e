// The declarations of tricrypt/compat/blst.

export * from '../compat/blst';
export type { Flag } from '../compat/bls/classes';
export type { PkAndSerializedSig, PkAndSig } from '../compat/bls/sums';
export type { SignatureSet } from '../compat/bls/verifiers';
