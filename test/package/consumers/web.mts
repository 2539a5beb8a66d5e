// What must compile, and what must not, with or without Node's types.

import { blake2b, blake2xb, blake2xs, ed25519, merkle, shake256 } from 'tricrypt';
import type { Bytes, Hasher, MerkleOptions, MerkleProof, Scalar } from 'tricrypt';
import { blake2b as compatible } from 'tricrypt/compat/blakejs';
import { ecdsaSign, publicKeyCreate } from 'tricrypt/compat/secp256k1';
import { signSchnorr } from 'tricrypt/compat/tiny-secp256k1';

const data = new Uint8Array(3);
const digest: Bytes = blake2b(data);
const { signal } = new AbortController();

await crypto.subtle.digest('SHA-256', blake2b(data));
await crypto.subtle.digest('SHA-256', compatible(data));
await crypto.subtle.digest('SHA-256', publicKeyCreate(data));
await crypto.subtle.digest('SHA-256', ecdsaSign(data, data).signature);
await crypto.subtle.digest('SHA-256', signSchnorr(data, data));
await crypto.subtle.digest('SHA-256', ed25519.keyPair().publicKey);
await blake2b.file(new URL('file:///block'), { signal });
export const hasher: Hasher = shake256.create({ length: 32 });
export const scalar: Scalar = 1n;

shake256(data, { length: 32 });
shake256.into(digest, data);
shake256.many(data, { length: 32, itemLength: 1 });
// @ts-expect-error It has no default length.
shake256(data);
// @ts-expect-error The same.
blake2xb(data, { key: data });
// @ts-expect-error The same.
blake2xs.create();
// @ts-expect-error The same.
shake256.many([data]);
// @ts-expect-error The same.
await shake256.file('block', { signal });
// @ts-expect-error A controller is not its signal.
await ed25519.verifyBatchAsync([], { signal: new AbortController() });

const options: MerkleOptions = { hash: shake256 };
const proof: MerkleProof = merkle.prove([data], 0, options);
merkle.verify(proof, data, digest, options);
merkle.verify(proof, data, digest, { hash: blake2b });
merkle.verify(proof, data, digest, { scheme: 'bitcoin', size: 1 });
// @ts-expect-error Bitcoin's proofs need the size.
merkle.verify(proof, data, digest, { scheme: 'bitcoin' });
