'use strict';

// Schnorr signatures (BIP 340), and Taproot's tweaks (BIP 341).

const { fillRandom } = require('../platform');
const { defineBatchVerifiers } = require('../internal/batch/signatures');
const { binding } = require('../internal/binding');
const { allocate, copyOf, putBytes, wipe } = require('../internal/bytes');
const { checkBytes, checkFlag, readOptions } = require('../internal/check');
const { TricryptError, checkStatus } = require('../errors');
const { deriveKeyPair, materialOf, signingKeyClass } = require('../internal/keys/signing-key');
const { preparedOf, verifyingKeyClass } = require('../internal/keys/verifying-key');
const { takeScratch } = require('../internal/scratch');
const { SECP256K1, checkPublicStatus, checkSecretStatus } = require('./keys');
const { convertPublicKey, makeTable, randomKeyPair } = require('./keys');
const { COMPRESSED_SIZE, UNCOMPRESSED_SIZE } = require('./options');

/**
 * @import { Bytes } from '../platform/types'
 * @import { BatchVerifiers } from '../internal/batch/signatures'
 * @import { PortableSigningKeyClass, SigningKey } from '../internal/keys/signing-key'
 * @import { PortableVerifyingKeyClass, VerifyingKey } from '../internal/keys/verifying-key'
 * @import { KeyFamily, EcKeyPair } from './keys'
 */

/**
 * @typedef {object} SchnorrSignOptions
 * @property {boolean} [deterministic] Gives the same signature each time. By default signing is hedged.
 * @property {Uint8Array} [randomness] 32 bytes to hedge with, in place of fresh ones.
 *
 * @typedef {{ format?: undefined }} SchnorrVerifyOptions
 *
 * @typedef {object} SchnorrCalls
 * @property {(...secretKey: [] | [Uint8Array]) => EcKeyPair} keyPair
 *   Derives the public key. With no argument it first draws a random secret key.
 * @property {(message: Uint8Array, secretKey: Uint8Array | SigningKey, options?: SchnorrSignOptions) => Bytes} sign
 *   Signs a message of any length.
 * @property {(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array | VerifyingKey,
 *   options?: SchnorrVerifyOptions) => boolean} verify False for any wrong or malformed bytes.
 * @property {(publicKey: Uint8Array | VerifyingKey, merkleRoot?: Uint8Array) => { publicKey: Bytes, parity: 0 | 1 }}
 *   taprootOutputKey The output key of an internal key. Without a root, the output has no scripts.
 * @property {(secretKey: Uint8Array | SigningKey, merkleRoot?: Uint8Array) => Bytes} taprootSecretKey
 *   The secret key that signs for that output key.
 * @property {PortableSigningKeyClass} SigningKey
 * @property {PortableVerifyingKeyClass} VerifyingKey
 *
 * @typedef {SchnorrCalls & BatchVerifiers<VerifyingKey, SchnorrVerifyOptions>} Schnorr
 */

/** Of a key of either kind, a Merkle root, and the randomness. */
const SIZE = 32;
const EVEN = 2;
const NO_ROOT = new Uint8Array(0);
const ZEROS = new Uint8Array(SIZE);
/** Filled afresh for each hedged signature, and wiped after it. */
const fresh = allocate(SIZE);

/** @type {(point: Uint8Array) => Bytes} */
const xOf = (point) => copyOf(point.subarray(1, 1 + SIZE));

/** @type {(x: Uint8Array) => Bytes} The point with an even y, uncompressed. */
function lift(x) {
  const point = new Uint8Array(COMPRESSED_SIZE).fill(EVEN);
  putBytes(point, 1, x, SIZE);
  return convertPublicKey(SECP256K1, point, UNCOMPRESSED_SIZE);
}

/** @type {KeyFamily} */
const family = {
  ...SECP256K1,
  name: 'schnorr',
  keyObjects: { ...SECP256K1.keyObjects, fromPoint: xOf, toPoint: lift },

  loadSecret(bytes) {
    checkBytes(bytes, 'secretKey', SIZE);
    const [state, secretKey] = [allocate(binding.constants.SCHNORR_SIGNING_KEY_SIZE), copyOf(bytes)];
    const status = binding.schnorrKeyFromSecret(state, secretKey);
    if (status < 0) wipe(secretKey);
    checkSecretStatus(status);
    return { publicKey: copyOf(state.subarray(0, SIZE)), state, secretKey };
  },

  prepare(publicKey) {
    checkBytes(publicKey, 'publicKey', SIZE);
    const point = lift(publicKey);
    const encoding = xOf(point);
    return { given: encoding, encoding, state: makeTable(SECP256K1, point) };
  },
};

/** @type {(publicKey: any) => Uint8Array} Not yet checked. */
const keyBytes = (publicKey) => preparedOf(publicKey, family)?.encoding ?? publicKey;

/** @type {(signature: number, publicKey: number) => boolean} Of their lengths. */
const fits = (signature, publicKey) => signature === 2 * SIZE && publicKey === SIZE;

/**
 * @param {SchnorrSignOptions | undefined} options
 * @returns {Uint8Array | undefined} Undefined where fresh bytes are wanted.
 */
function readRandomness(options) {
  const { deterministic, randomness } = readOptions(options, ['deterministic', 'randomness']);
  if (checkFlag(deterministic, 'deterministic')) {
    if (randomness === undefined) return ZEROS;
    throw new TricryptError('ERR_TC_OPTION', 'deterministic signing takes no randomness');
  }
  if (randomness !== undefined) checkBytes(randomness, 'randomness', SIZE);
  return randomness;
}

/** @param {Uint8Array | undefined} merkleRoot */
function checkRoot(merkleRoot) {
  if (merkleRoot !== undefined) checkBytes(merkleRoot, 'merkleRoot', SIZE);
  return merkleRoot ?? NO_ROOT;
}

/** @type {Schnorr} */
const schnorr = {
  keyPair(...given) {
    if (given.length !== 0) return deriveKeyPair(family, given[0]);
    const { publicKey, secretKey } = randomKeyPair(SECP256K1, COMPRESSED_SIZE);
    return { publicKey: xOf(publicKey), secretKey };
  },

  sign(message, secretKey, options) {
    const given = readRandomness(options);
    checkBytes(message, 'message');
    const material = materialOf(secretKey, family);
    if (!material) checkBytes(secretKey, 'secretKey', SIZE);
    const randomness = given ?? fillRandom(fresh);
    const result = material
      ? binding.schnorrSignWithKey(material.state, message, randomness)
      : binding.schnorrSign(/** @type {Uint8Array} */ (secretKey), message, randomness);
    wipe(fresh);
    return takeScratch(checkSecretStatus(result));
  },

  verify(signature, message, publicKey, options) {
    readOptions(options, []);
    const signatureLength = checkBytes(signature, 'signature');
    checkBytes(message, 'message');
    const prepared = preparedOf(publicKey, family);
    if (!fits(signatureLength, prepared ? SIZE : checkBytes(publicKey, 'publicKey'))) return false;
    const verdict = prepared
      ? binding.schnorrVerifyWithKey(signature, message, prepared.state)
      : binding.schnorrVerify(signature, message, /** @type {Uint8Array} */ (publicKey));
    return checkStatus(verdict) === 1;
  },

  ...defineBatchVerifiers({
    job: 'schnorrBatch',
    cost: family.cost,
    optionNames: [],
    toMode: () => [],
    keyBytes,
    fits,
  }),

  taprootOutputKey(publicKey, merkleRoot) {
    const [internalKey, outputKey] = [keyBytes(publicKey), allocate(SIZE)];
    checkBytes(internalKey, 'publicKey', SIZE);
    const parity = checkPublicStatus(binding.taprootOutputKey(outputKey, internalKey, checkRoot(merkleRoot)));
    return { publicKey: outputKey, parity: parity ? 1 : 0 };
  },

  taprootSecretKey(secretKey, merkleRoot) {
    const bytes = materialOf(secretKey, family)?.secretKey ?? /** @type {Uint8Array} */ (secretKey);
    checkBytes(bytes, 'secretKey', SIZE);
    const result = allocate(SIZE);
    checkSecretStatus(binding.taprootSecretKey(result, bytes, checkRoot(merkleRoot)));
    return result;
  },

  SigningKey: signingKeyClass(family),
  VerifyingKey: verifyingKeyClass(family),
};

module.exports = { schnorr };
