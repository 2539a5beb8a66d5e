'use strict';

const { Packed, readMessages } = require('../hashes/messages');
const { readFile } = require('../hashes/read-file');
const { readSource } = require('../hashes/read-source');
const { allocate } = require('../internal/bytes');
const { checkBytes, checkInteger, readOptions, toLabel } = require('../internal/check');
const { TricryptError } = require('../errors');
const { checkSignal } = require('../internal/signals');
const { Checksum, END_SIZE, nextAtEnds } = require('./checksum');

/** @import { Signal } from '../platform/types' */

/** @typedef {{ length?: number, key?: Uint8Array, salt?: Uint8Array, personalization?: Uint8Array | string }} HashOptions */

const MAX_DIGEST_SIZE = 64;
const HASH_OPTIONS = ['length', 'key', 'salt', 'personalization'];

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
 * @param {readonly Uint8Array[] | Uint8Array} messages
 * @param {HashOptions & { itemLength?: number }} [options]
 */
hash.many = (messages, options) => {
  const { itemLength, ...hashOptions } = readOptions(options, [...HASH_OPTIONS, 'itemLength']);
  const { checksum, length } = startHash(hashOptions);
  const list = readMessages(messages, 'messages', itemLength);
  const digests = allocate(list.length * length);
  for (let i = 0; i < list.length; i++) {
    const own = checksum.copy().read(list instanceof Packed ? list.items(i, 1) : list[i], 'a message');
    own.fill(digests, i * length, (i + 1) * length);
  }
  return digests;
};

/**
 * @param {import('../platform/types').Path} path
 * @param {HashOptions & { signal?: Signal }} [options]
 */
hash.file = async (path, options) => {
  const { signal, ...hashOptions } = readOptions(options, [...HASH_OPTIONS, 'signal']);
  const hasher = hash.create(hashOptions);
  await readFile(path, signal, async (piece) => void hasher.update(piece));
  return hasher.digest();
};

/**
 * @param {import('../hashes/read-source').Source} source
 * @param {HashOptions & { signal?: Signal }} [options]
 */
hash.stream = async (source, options) => {
  const { signal, ...hashOptions } = readOptions(options, [...HASH_OPTIONS, 'signal']);
  const hasher = hash.create(hashOptions);
  await readSource(source, checkSignal(signal), (piece) => hasher.update(piece));
  return hasher.digest();
};

module.exports = { hash, Hasher };
