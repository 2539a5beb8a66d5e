// The declarations of tricrypt/slh-dsa.

export * from '../slh-dsa';
export * from './common';
export type { PrehashName } from '../slh-dsa/prehash';
export type {
  SlhDsaHedging,
  SlhDsaName,
  SlhDsaScheme,
  SlhDsaSignAsyncOptions,
  SlhDsaSignOptions,
  SlhDsaVerifyOptions,
} from '../slh-dsa/scheme';
