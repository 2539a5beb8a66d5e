/// <reference types="node" preserve="true" />
'use strict';
// A drop-in for avon 3.0.0. Programs match its error messages, so ours keep their key words.

const { assert, fromUtf8, toText, writableClass } = require('../platform');
const { blake2b, blake2bp, blake2s, blake2sp } = require('../hashes');
const { isBytes } = require('../internal/bytes');
const { withCallback } = require('./callback');

/** @import { Writable } from 'node:stream' */

/** @typedef {(error: Error | null, digest: Buffer<ArrayBuffer>) => void} Callback */
/** @typedef {{ (path: string): Promise<Buffer<ArrayBuffer>>, (path: string, callback: Callback): void }} FileHash */

const ALGORITHMS = Object.freeze({ B: 0, BP: 1, S: 2, SP: 3 });
const HASHES = [blake2b, blake2bp, blake2s, blake2sp];

/** @param {number | null | undefined} algorithm */
function hashFor(algorithm) {
  const number = algorithm || ALGORITHMS.B;
  if (typeof number !== 'number' || !HASHES[number]) throw new TypeError('Unknown hash type.');
  return HASHES[number];
}

/**
 * @param {Uint8Array} buffer
 * @param {number} [algorithm]
 * @returns {Buffer<ArrayBuffer>}
 */
function sumBuffer(buffer, algorithm) {
  if (!isBytes(buffer)) throw new TypeError('The input must be a buffer.');
  return hashFor(algorithm)(buffer);
}

/**
 * @overload
 * @param {string} path
 * @param {number} [algorithm]
 * @returns {Promise<Buffer<ArrayBuffer>>}
 */
/**
 * @overload
 * @param {string} path
 * @param {number | Callback | undefined} algorithm
 * @param {Callback} [callback]
 * @returns {void}
 */
/**
 * @param {string} path
 * @param {number | Callback} [algorithm]
 * @param {Callback} [callback]
 * @returns {Promise<Buffer<ArrayBuffer>> | void}
 */
function sumFile(path, algorithm, callback) {
  if (typeof algorithm === 'function') return sumFile(path, ALGORITHMS.B, algorithm);
  const digest = async () => {
    if (typeof path !== 'string') throw new TypeError('You must pass a string filename as input.');
    return hashFor(algorithm)
      .file(path)
      .catch((cause) => {
        throw new Error('Could not open file to hash.', { cause });
      });
  };
  return callback ? withCallback(digest)(callback) : digest();
}

/** A Writable that hashes what it is given. In a browser it has only `update` and `digest`. */
class StreamingWrap extends writableClass() {
  #hasher;
  /** @type {Buffer<ArrayBuffer> | undefined} */
  #digest;

  /** @param {number | keyof typeof ALGORITHMS} algorithm */
  constructor(algorithm) {
    super();
    const number = typeof algorithm === 'string' ? ALGORITHMS[algorithm] : algorithm;
    assert(Number.isInteger(number) && HASHES[number], 'A known algorithm number or name is required.');
    this.#hasher = HASHES[number].create();
  }

  /** @type {Writable['_write']} */
  _write(chunk, _encoding, done) {
    this.update(chunk);
    done();
  }

  /** @param {Uint8Array | string} input */
  update(input) {
    const bytes = typeof input === 'string' ? fromUtf8(input) : input;
    assert(isBytes(bytes), 'The input must be a string or a buffer, buddy.');
    assert(!this.#digest, 'The hash has been finalized.');
    this.#hasher.update(bytes);
  }

  /** @param {BufferEncoding} [encoding] */
  digest(encoding) {
    this.#digest ??= this.#hasher.digest();
    return toText(this.#digest, encoding || 'hex');
  }
}

/** @typedef {StreamingWrap & Writable} HashStream A `StreamingWrap`, by a name that users can import. */

/**
 * @param {number | keyof typeof ALGORITHMS} algorithm
 * @returns {HashStream}
 */
function sumStream(algorithm) {
  return new StreamingWrap(algorithm);
}
sumStream.ALGORITHMS = ALGORITHMS;
sumStream.StreamingWrap = /** @type {new (...args: Parameters<typeof sumStream>) => HashStream} */ (
  StreamingWrap
);

/** @type {(algorithm: number) => (buffer: Uint8Array) => Buffer<ArrayBuffer>} */
const forBuffers = (algorithm) => (buffer) => sumBuffer(buffer, algorithm);

/** @param {number} algorithm */
const forFiles = (algorithm) =>
  /** @type {FileHash} */ ((path, callback) => sumFile(path, algorithm, callback));

const blake2 = forBuffers(ALGORITHMS.B);
const blake2SMP = forBuffers(ALGORITHMS.BP);
const blake2_32 = forBuffers(ALGORITHMS.S);
const blake2_32SMP = forBuffers(ALGORITHMS.SP);
const blake2File = forFiles(ALGORITHMS.B);
const blake2SMPFile = forFiles(ALGORITHMS.BP);
const blake2_32File = forFiles(ALGORITHMS.S);
const blake2_32SMPFile = forFiles(ALGORITHMS.SP);

module.exports = {
  ALGORITHMS,
  sumBuffer,
  sumFile,
  sumStream,
  blake2,
  blake2SMP,
  blake2_32,
  blake2_32SMP,
  blake2File,
  blake2SMPFile,
  blake2_32File,
  blake2_32SMPFile,
};
