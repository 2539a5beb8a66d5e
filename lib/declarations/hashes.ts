// The declarations of tricrypt/hashes.

export * from '../hashes';
export * from './common';
export type { Codec } from '../hashes/base64';
export type { Hash, Xof } from '../hashes/define';
export type { Hasher } from '../hashes/hasher';
export type { LeafOptions, MerkleOptions, MerkleProof, MerkleVerifyOptions } from '../hashes/merkle';
export type { HashOptions, Tree } from '../hashes/options';
export type { Source } from '../hashes/read-source';
export type { Path } from '../platform/types';
