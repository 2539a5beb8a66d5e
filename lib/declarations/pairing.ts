// The declarations of tricrypt/pairing.

export * from '../pairing';
export * from './signatures';
export type { CurveOptions, PairingCurve } from '../pairing/curves';
export type { Groth16, Groth16Item } from '../pairing/groth16';
export type { Groth16Inputs, Groth16Proof } from '../pairing/groth16-claim';
export type { SuiPreparedKey, VerifyingKey as Groth16VerifyingKey } from '../pairing/groth16-key';
export type { SnarkjsKey, SnarkjsProof } from '../pairing/groth16-snarkjs';
export type { BlsKeyGenOptions, BlsKeyPair } from '../pairing/bls-keys';
export type {
  Bls,
  BlsBatchCalls,
  BlsCalls,
  BlsCommitteeCalls,
  BlsCommitteeItem,
  BlsOptions,
  BlsPair,
  BlsPublicKey,
  BlsSchemeName,
} from '../pairing/bls';
