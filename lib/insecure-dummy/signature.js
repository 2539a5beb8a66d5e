'use strict';

const { fillRandom } = require('../platform');
const { allocate, copyOf } = require('../internal/bytes');
const { checkBytes, readArray, readOptions } = require('../internal/check');
const { throwIfAborted } = require('../internal/signals');
const { Checksum } = require('./checksum');
const { hash } = require('./hash');

/** @import { Bytes, Signal } from '../platform/types' */

/** @typedef {{ signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array | VerifyingKey }} Item */
/** @typedef {{ context?: Uint8Array | string, rules?: string }} SignatureOptions Accepted, and of no effect. */
/** @typedef {SignatureOptions & { signal?: Signal, threads?: number }} AsyncOptions */

const KEY_SIZE = 32;
const SIGNATURE_SIZE = 64;
const MAX_ITEMS = 2 ** 24;
const SIGNATURE_OPTIONS = ['context', 'rules'];

/**
 * @param {Uint8Array} key
 * @param {string} name
 */
function checkedKey(key, name) {
  checkBytes(key, name, KEY_SIZE);
  return key;
}

/** @param {Uint8Array} secretKey */
const publicKeyOf = (secretKey) => hash.into(allocate(KEY_SIZE), checkedKey(secretKey, 'secretKey'));

class VerifyingKey {
  /** @param {Uint8Array} publicKey */
  constructor(publicKey) {
    this.publicKey = copyOf(checkedKey(publicKey, 'publicKey'));
  }
}

/** A signature depends on the public key alone, so there is no secret to keep or destroy. */
class SigningKey {
  /** @param {Uint8Array} secretKey */
  constructor(secretKey) {
    this.publicKey = publicKeyOf(secretKey);
  }

  destroy() {}
}

// A signature is this many bytes of checksum, then zeros.
const TAG_SIZE = 8;
const expected = allocate(TAG_SIZE);

/**
 * @param {Bytes} out
 * @param {Uint8Array} message
 * @param {Uint8Array} publicKey
 */
function writeTag(out, message, publicKey) {
  return new Checksum().read(message, 'message').read(publicKey, 'publicKey').fill(out, 0, TAG_SIZE);
}

/** @param {Item} item */
function isValid({ signature, message, publicKey }) {
  const tag = writeTag(
    expected,
    message,
    publicKey instanceof VerifyingKey ? publicKey.publicKey : publicKey,
  );
  let difference = checkBytes(signature, 'signature') - SIGNATURE_SIZE;
  for (let i = 0; i < TAG_SIZE; i++) difference |= tag[i] ^ signature[i];
  return difference === 0;
}

/**
 * @param {readonly Item[]} items
 * @param {SignatureOptions} [options]
 */
function findInvalid(items, options) {
  readOptions(options, SIGNATURE_OPTIONS);
  return readArray(items, 'items', MAX_ITEMS).flatMap((item, index) => (isValid(item) ? [] : index));
}

/**
 * @param {readonly Item[]} items
 * @param {AsyncOptions} [options]
 */
async function findInvalidAsync(items, options) {
  throwIfAborted(readOptions(options, [...SIGNATURE_OPTIONS, 'signal', 'threads']).signal);
  return findInvalid(items);
}

/** Has the shape of `ed25519`. */
const signature = {
  SigningKey,
  VerifyingKey,
  findInvalid,
  findInvalidAsync,

  /** @param {[] | [Uint8Array]} given */
  keyPair(...given) {
    const secretKey = given.length
      ? copyOf(checkedKey(given[0], 'secretKey'))
      : fillRandom(allocate(KEY_SIZE));
    return { publicKey: publicKeyOf(secretKey), secretKey };
  },

  /**
   * @param {Uint8Array} message
   * @param {Uint8Array | SigningKey} secretKey
   * @param {SignatureOptions} [options]
   */
  sign(message, secretKey, options) {
    readOptions(options, SIGNATURE_OPTIONS);
    const publicKey = secretKey instanceof SigningKey ? secretKey.publicKey : publicKeyOf(secretKey);
    return writeTag(allocate(SIGNATURE_SIZE).fill(0), message, publicKey);
  },

  /**
   * @param {Uint8Array} signature
   * @param {Uint8Array} message
   * @param {Uint8Array | VerifyingKey} publicKey
   * @param {SignatureOptions} [options]
   */
  verify(signature, message, publicKey, options) {
    readOptions(options, SIGNATURE_OPTIONS);
    return isValid({ signature, message, publicKey });
  },

  /** @type {(items: readonly Item[], options?: SignatureOptions) => boolean} */
  verifyBatch: (items, options) => findInvalid(items, options).length === 0,

  /** @type {(items: readonly Item[], options?: AsyncOptions) => Promise<boolean>} */
  verifyBatchAsync: async (items, options) => (await findInvalidAsync(items, options)).length === 0,
};

module.exports = { signature, SigningKey, VerifyingKey };
