'use strict';

// Stand-ins that cost next to nothing, to show how much of an application's time is cryptography.
// Anyone can forge both. They tell inputs apart only so that the application still runs as it would.

const { createReadStream } = require('node:fs');
const { randomFillSync } = require('node:crypto');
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
const END_SIZE = 32;
const HASH_OPTIONS = ['length', 'key', 'salt', 'personalization'];
const SIGNATURE_OPTIONS = ['context', 'rules'];

/**
 * The index after `index` among the first and last END_SIZE of `count`: all that is read of any input.
 * @param {number} index
 * @param {number} count
 * @param {number} step
 */
const nextAtEnds = (index, count, step) =>
  index + step === END_SIZE ? Math.max(END_SIZE, count - END_SIZE) : index + step;

/** 64 bits of state, since 32 would collide within a day's transactions. */
class Checksum {
  constructor(low = 0, high = 0) {
    this.low = low;
    this.high = high;
  }

  /** @param {number} word */
  mix(word) {
    this.low = Math.imul(this.low ^ word, 0x2c1b3c6d) ^ (this.high >>> 15);
    this.high = (Math.imul(this.high, 0x297a2d39) + this.low + 1) | 0;
  }

  /**
   * @param {ArrayLike<number>} bytes
   * @param {number} count How many `bytes` holds.
   * @param {number} size How many the input had, before its middle was dropped.
   */
  absorb(bytes, count, size = count) {
    let i = 0;
    for (; i + 4 <= count; i = nextAtEnds(i, count, 4)) {
      this.mix(bytes[i] | (bytes[i + 1] << 8) | (bytes[i + 2] << 16) | (bytes[i + 3] << 24));
    }
    for (; i < count; i++) this.mix(bytes[i]);
    this.mix(size);
    return this;
  }

  /**
   * @param {Uint8Array} bytes
   * @param {string} name
   */
  read(bytes, name) {
    return this.absorb(bytes, checkBytes(bytes, name));
  }

  /**
   * Stirs the state, then writes it over and over.
   * @template {Uint8Array} T
   * @param {T} out
   */
  fill(out, start = 0, end = lengthOf(out)) {
    this.mix(0);
    this.mix(0);
    const { low, high } = this;
    for (let i = 0; i < end - start; i++) out[start + i] = (i & 4 ? high : low) >> (8 * (i & 3));
    return out;
  }

  copy() {
    return new Checksum(this.low, this.high);
  }
}

/** @param {HashOptions} [options] */
function startHash(options) {
  const { length = MAX_DIGEST_SIZE, key, salt, personalization } = readOptions(options, HASH_OPTIONS);
  const checksum = new Checksum();
  if (key !== undefined) checksum.read(key, 'key');
  if (salt !== undefined) checksum.read(salt, 'salt');
  if (personalization !== undefined)
    checksum.read(toLabel(personalization, 'personalization'), 'personalization');
  return { checksum, length: checkInteger(length, 'length', 1, MAX_DIGEST_SIZE) };
}

class Hasher {
  #start;
  /** @type {number[] | undefined} */
  #ends = [];
  #size = 0;

  /** @param {ReturnType<typeof startHash>} start */
  constructor(start) {
    this.#start = start;
  }

  #openEnds() {
    if (!this.#ends) throw new TricryptError('ERR_TC_STATE', 'the hasher is finished');
    return this.#ends;
  }

  /** @param {Uint8Array} data */
  update(data) {
    const [ends, count] = [this.#openEnds(), checkBytes(data, 'data')];
    for (let i = 0; i < count; i = nextAtEnds(i, count, 1)) ends.push(data[i]);
    if (ends.length > 2 * END_SIZE) ends.splice(END_SIZE, ends.length - 2 * END_SIZE);
    this.#size += count;
    return this;
  }

  digest() {
    const [ends, { checksum, length }] = [this.#openEnds(), this.#start];
    this.#ends = undefined;
    return checksum.copy().absorb(ends, ends.length, this.#size).fill(allocate(length));
  }

  copy() {
    const twin = new Hasher(this.#start);
    twin.#ends = [...this.#openEnds()];
    twin.#size = this.#size;
    return twin;
  }
}

/**
 * Has the shape of `blake2b`.
 * @param {Uint8Array} data
 * @param {HashOptions} [options]
 */
function hash(data, options) {
  const { checksum, length } = startHash(options);
  return checksum.read(data, 'data').fill(allocate(length));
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
  return checksum.read(data, 'data').fill(out);
};

/**
 * @param {readonly Uint8Array[]} messages
 * @param {HashOptions} [options]
 */
hash.many = (messages, options) => {
  const { checksum, length } = startHash(options);
  const list = readArray(messages, 'messages', MAX_ITEMS);
  const digests = allocate(list.length * length);
  for (let i = 0; i < list.length; i++) {
    const own = checksum.copy().read(list[i], 'a message');
    own.fill(digests, i * length, (i + 1) * length);
  }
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
 * @param {Buffer} out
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
      ? copyOf(checkedKey(given[0], 'secretKey'))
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
    return writeTag(Buffer.alloc(SIGNATURE_SIZE), message, publicKey);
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
