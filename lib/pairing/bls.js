'use strict';

// BLS signatures on BLS12-381: `bls()`, and the types of what it takes and gives.

const { onFirstUse } = require('../internal/modules');

const schemes = onFirstUse(() => require('./bls-scheme'));

/**
 * @import { Bytes, Signal } from '../platform/types'
 * @import { SignedItem } from '../internal/batch/signatures'
 * @import { AsyncOptions } from '../internal/jobs'
 * @import { SigningKey } from '../internal/keys/signing-key'
 * @import { VerifyingKey, VerifyingKeyClass } from '../internal/keys/verifying-key'
 * @import { BlsKeyGenOptions, BlsKeyPair } from './bls-keys'
 *
 * @typedef {'pop' | 'basic' | 'aug'} BlsSchemeName
 * @typedef {Uint8Array | VerifyingKey} BlsPublicKey
 * @typedef {{ signature: Uint8Array, message: Uint8Array, publicKeys: readonly BlsPublicKey[] }} BlsCommitteeItem
 * @typedef {{ message: Uint8Array, publicKey: BlsPublicKey }} BlsPair
 */

/**
 * @template {BlsSchemeName} [Name=BlsSchemeName]
 * @typedef {object} BlsOptions
 * @property {'minPk' | 'minSig'} [variant] Which are short: the keys (the default) or the signatures.
 * @property {Name} [scheme] `pop` by default.
 * @property {Uint8Array | string} [dst] Replaces the scheme's tag for messages.
 */

/**
 * @typedef {object} BlsCalls
 * @property {(...secretKey: [] | [Uint8Array]) => BlsKeyPair} keyPair
 *   Derives the public key. With no argument it first draws a random secret key.
 * @property {(seed: Uint8Array, options?: BlsKeyGenOptions) => BlsKeyPair} keyGen
 *   The standard's KeyGen, from a secret seed of 32 bytes or more.
 * @property {(seed: Uint8Array, path?: string) => BlsKeyPair} deriveKeyPair
 *   EIP-2333's pair at a path such as `m/12381/3600/0/0/0`; by default the master.
 * @property {(message: Uint8Array, secretKey: Uint8Array | SigningKey) => Bytes} sign
 * @property {(signature: Uint8Array, message: Uint8Array, publicKey: BlsPublicKey) => boolean} verify
 *   False for any wrong or malformed bytes.
 * @property {(signatures: readonly Uint8Array[]) => Bytes} aggregate Their sum.
 * @property {(signatures: readonly Uint8Array[], options?: AsyncOptions) => Promise<Bytes>} aggregateAsync
 *   `aggregate`, off the main thread.
 * @property {(publicKeys: readonly BlsPublicKey[]) => Bytes} aggregatePublicKeys Their sum.
 * @property {(signature: Uint8Array, pairs: readonly BlsPair[]) => boolean} verifyAggregateDistinct
 *   Whether `signature` is the sum of a signature by each pair's key on its message.
 * @property {(publicKeys: readonly Uint8Array[]) => VerifyingKey[]} parsePublicKeys
 *   A `VerifyingKey` for each, sooner than one at a time.
 * @property {(publicKeys: readonly Uint8Array[], options?: AsyncOptions) => Promise<VerifyingKey[]>}
 *   parsePublicKeysAsync `parsePublicKeys`, off the main thread.
 * @property {new (secretKey: Uint8Array) => SigningKey} SigningKey
 * @property {VerifyingKeyClass} VerifyingKey
 */

/**
 * @template Item
 * @typedef {object} BlsBatchCalls
 * @property {(signature: Uint8Array, message: Uint8Array, publicKey: BlsPublicKey, options?: { signal?: Signal }) =>
 *   Promise<boolean>} verifyAsync What `verify` would answer. Calls that arrive close together share a batch.
 * @property {(items: readonly Item[]) => boolean} verifyBatch Whether every item verifies.
 * @property {(items: readonly Item[]) => number[]} findInvalid The indices, rising, of the items that do not.
 * @property {(items: readonly Item[], options?: AsyncOptions) => Promise<boolean>} verifyBatchAsync
 * @property {(items: readonly Item[], options?: AsyncOptions) => Promise<number[]>} findInvalidAsync
 */

/**
 * @typedef {object} BlsCommitteeCalls
 * @property {(signature: Uint8Array, message: Uint8Array, publicKeys: readonly BlsPublicKey[]) => boolean}
 *   verifyAggregate Whether all the keys signed one message. Safe only if each key has proved possession.
 * @property {(signature: Uint8Array, message: Uint8Array, publicKeys: readonly BlsPublicKey[],
 *   options?: { signal?: Signal }) => Promise<boolean>} verifyAggregateAsync
 *   What `verifyAggregate` would answer. It shares the batches of `verifyAsync`.
 * @property {(secretKey: Uint8Array | SigningKey) => Bytes} provePossession
 * @property {(proof: Uint8Array, publicKey: BlsPublicKey) => boolean} verifyPossession
 */

/**
 * @template {BlsSchemeName} [Name='pop']
 * @typedef {BlsCalls & ([Name] extends ['pop']
 *   ? BlsCommitteeCalls & BlsBatchCalls<SignedItem<VerifyingKey> | BlsCommitteeItem>
 *   : BlsBatchCalls<SignedItem<VerifyingKey>>)} Bls
 */

/**
 * Makes a BLS signature scheme. By default it is that of Ethereum's consensus layer.
 * @template {BlsSchemeName} [Name='pop']
 * @param {BlsOptions<Name>} [options]
 * @returns {Bls<Name>}
 */
function bls(options) {
  return schemes().defineScheme(options);
}

module.exports = { bls };
