'use strict';

// Stand-ins that cost next to nothing, to show how much of an application's time is cryptography.
// Anyone can forge both. They tell inputs apart only so that the application still runs as it would.

const { createReadStream } = require('node:fs');
const { randomFillSync } = require('node:crypto');
const { crc32 } = require('node:zlib');
const { allocate, copyOf, lengthOf } = require('./internal/bytes');
const { checkBytes, checkInteger, readArray, readOptions, toLabel } = require('./internal/check');
const { TricryptError } = require('./internal/errors');

process.emitWarning('tricrypt/insecure-dummy gives NO security. Use it only to profile an application.', {
  code: 'TC_INSECURE_DUMMY',
});

/** @typedef {{ length?: number, key?: Uint8Array, salt?: Uint8Array, personalization?: Uint8Array | string }} HashOptions */
/** @typedef {{ signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array | VerifyingKey }} Item */
/** @typedef {{ context?: Uint8Array | string, rules?: string }} SignatureOptions Accepted, and of no effect. */
/** @typedef {SignatureOptions & { signal?: AbortSignal, threads?: number }} AsyncOptions */

const KEY_SIZE = 32;
const SIGNATURE_SIZE = 64;
const MAX_DIGEST_SIZE = 64;
const MAX_ITEMS = 2 ** 24;
const HEAD_SIZE = 48;
const HASH_OPTIONS = ['length', 'key', 'salt', 'personalization'];
const SIGNATURE_OPTIONS = ['context', 'rules'];

/** A CRC-32 of all the bytes. Alone it would collide within a day's transactions, so FNV-1a of the first joins it. */
class Checksum {
  crc = 0;
  head = 0;
  size = 0;

  /** @param {Uint8Array} data */
  absorb(data) {
    const size = lengthOf(data);
    const headSize = Math.min(size, HEAD_SIZE - this.size);
    for (let i = 0; i < headSize; i++) this.head = Math.imul(this.head ^ data[i], 0x01000193);
    if (size > 0) this.crc = crc32(data, this.crc);
    this.size += size;
    return this;
  }

  /**
   * @template {Uint8Array} T
   * @param {T} out
   */
  fill(out, start = 0, end = lengthOf(out)) {
    let [word, other] = [this.crc | 0, this.head + this.size];
    for (let i = start; i < end; i++) {
      word = Math.imul(word ^ (word >>> 15), 0x2c1b3c6d) + other;
      other = (other + word + 1) | 0;
      out[i] = word >>> 24;
    }
    return out;
  }

  copy() {
    return Object.assign(new Checksum(), this);
  }
}

/** @param {HashOptions} [options] */
function startHash(options) {
  const { length = MAX_DIGEST_SIZE, key, salt, personalization } = readOptions(options, HASH_OPTIONS);
  const checksum = new Checksum();
  if (key !== undefined) checksum.absorb(bytesOf(key, 'key'));
  if (salt !== undefined) checksum.absorb(bytesOf(salt, 'salt'));
  if (personalization !== undefined) checksum.absorb(toLabel(personalization, 'personalization'));
  return { checksum, length: checkInteger(length, 'length', 1, MAX_DIGEST_SIZE) };
}

/**
 * @param {Uint8Array} value
 * @param {string} name
 * @param {number} [size]
 */
function bytesOf(value, name, size) {
  checkBytes(value, name, size);
  return value;
}

class Hasher {
  /** @type {Checksum | undefined} */
  #checksum;
  #length;

  /** @param {{ checksum: Checksum, length: number }} start */
  constructor({ checksum, length }) {
    this.#checksum = checksum;
    this.#length = length;
  }

  #open() {
    if (!this.#checksum) throw new TricryptError('ERR_TC_STATE', 'the hasher is finished');
    return this.#checksum;
  }

  /** @param {Uint8Array} data */
  update(data) {
    this.#open().absorb(bytesOf(data, 'data'));
    return this;
  }

  digest() {
    const digest = this.#open().fill(allocate(this.#length));
    this.#checksum = undefined;
    return digest;
  }

  copy() {
    return new Hasher({ checksum: this.#open().copy(), length: this.#length });
  }
}

/**
 * Has the shape of `blake2b`.
 * @param {Uint8Array} data
 * @param {HashOptions} [options]
 */
function hash(data, options) {
  return hash.create(options).update(data).digest();
}

/** @param {HashOptions} [options] */
hash.create = (options) => new Hasher(startHash(options));

/**
 * @template {Uint8Array} T
 * @param {T} out
 * @param {Uint8Array} data
 * @param {HashOptions} [options]
 */
hash.into = (out, data, options) => {
  const { checksum } = startHash(options);
  checkBytes(out, 'out', 1, MAX_DIGEST_SIZE);
  return checksum.absorb(bytesOf(data, 'data')).fill(out);
};

/**
 * @param {readonly Uint8Array[]} messages
 * @param {HashOptions} [options]
 */
hash.many = (messages, options) => {
  const { checksum, length } = startHash(options);
  const list = readArray(messages, 'messages', MAX_ITEMS);
  const digests = allocate(list.length * length);
  list.forEach((message, i) => {
    const start = i * length;
    checksum
      .copy()
      .absorb(bytesOf(message, 'a message'))
      .fill(digests, start, start + length);
  });
  return digests;
};

/**
 * @param {import('node:fs').PathLike} path
 * @param {HashOptions & { signal?: AbortSignal }} [options]
 */
hash.file = async (path, options) => {
  const { signal, ...hashOptions } = readOptions(options, [...HASH_OPTIONS, 'signal']);
  const hasher = hash.create(hashOptions);
  signal?.throwIfAborted();
  for await (const chunk of createReadStream(path)) {
    signal?.throwIfAborted();
    hasher.update(chunk);
  }
  return hasher.digest();
};

/** @param {Uint8Array} secretKey */
const publicKeyOf = (secretKey) => hash(bytesOf(secretKey, 'secretKey', KEY_SIZE), { length: KEY_SIZE });

class VerifyingKey {
  /** @param {Uint8Array} publicKey */
  constructor(publicKey) {
    this.publicKey = copyOf(bytesOf(publicKey, 'publicKey', KEY_SIZE));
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

/**
 * @param {Buffer} out
 * @param {Uint8Array} message
 * @param {Uint8Array} publicKey
 */
function signInto(out, message, publicKey) {
  return new Checksum().absorb(bytesOf(message, 'message')).absorb(bytesOf(publicKey, 'publicKey')).fill(out);
}

const expected = allocate(SIGNATURE_SIZE);

/** @param {Item} item */
function isValid({ signature, message, publicKey }) {
  const key = publicKey instanceof VerifyingKey ? publicKey.publicKey : publicKey;
  return signInto(expected, message, key).equals(bytesOf(signature, 'signature'));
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
  readOptions(options, [...SIGNATURE_OPTIONS, 'signal', 'threads']).signal?.throwIfAborted();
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
      ? copyOf(bytesOf(given[0], 'secretKey'))
      : randomFillSync(allocate(KEY_SIZE));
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
    return signInto(allocate(SIGNATURE_SIZE), message, publicKey);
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

module.exports = { hash, signature };
