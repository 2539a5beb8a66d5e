// The declarations of tricrypt/ecdsa.

export * from '../ecdsa';
export * from './signatures';
export type { Ecdsa, EcdsaCalls } from '../ecdsa/ecdsa';
export type { EcKeyPair } from '../ecdsa/keys';
export type {
  EcdsaConvertOptions,
  EcdsaFormat,
  EcdsaKeyOptions,
  EcdsaMessageOptions,
  EcdsaRecoverOptions,
  EcdsaSignOptions,
  EcdsaVerifyOptions,
} from '../ecdsa/options';
export type { EcdsaRecovery, EcdsaRecoveryItem } from '../ecdsa/recover';
export type { Schnorr, SchnorrCalls, SchnorrSignOptions, SchnorrVerifyOptions } from '../ecdsa/schnorr';
