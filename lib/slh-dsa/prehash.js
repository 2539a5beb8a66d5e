'use strict';

// The hashes of HashSLH-DSA. They come from node:crypto, since the C library has only some of the twelve.

const { createHash } = require('node:crypto');
const { nextTurn } = require('#platform');
const { checkChoice } = require('../internal/check');
const { Semaphore } = require('../internal/semaphore');

/** @import { Bytes, Signal } from '../platform/types' */

/** In the order of `tc_slh_dsa_mode`, from 1. Each goes by node:crypto's name, which is first, NIST's, and ours. */
const PREHASHES = /** @type {const} */ ([
  { names: ['sha256', 'SHA2-256'] },
  { names: ['sha384', 'SHA2-384'] },
  { names: ['sha512', 'SHA2-512'] },
  { names: ['sha224', 'SHA2-224'] },
  { names: ['sha512-224', 'SHA2-512/224'] },
  { names: ['sha512-256', 'SHA2-512/256'] },
  { names: ['sha3-224', 'SHA3-224'] },
  { names: ['sha3-256', 'SHA3-256', 'sha3_256'] },
  { names: ['sha3-384', 'SHA3-384'] },
  { names: ['sha3-512', 'SHA3-512'] },
  { names: ['shake128', 'SHAKE-128'], outputLength: 32 },
  { names: ['shake256', 'SHAKE-256'], outputLength: 64 },
]);
const PREHASH_NAMES = PREHASHES.flatMap(({ names }) => names);
const PREHASH_MODES = PREHASHES.flatMap(({ names }, index) => names.map(() => index + 1));
const PURE = 0;

/** A few milliseconds of the slowest of them. */
const SLICE = 2 ** 19;
/** One slice in each turn of the event loop, however many messages wait. */
const turns = new Semaphore(1);

/** @typedef {typeof PREHASHES[number]['names'][number]} PrehashName */

/**
 * @param {unknown} prehash The option.
 * @returns {number} A `tc_slh_dsa_mode`.
 */
const checkPrehash = (prehash) =>
  prehash === undefined ? PURE : PREHASH_MODES[checkChoice(prehash, 'prehash', PREHASH_NAMES)];

/** @param {number} mode */
function startHash(mode) {
  const { names, ...options } = PREHASHES[mode - 1];
  return createHash(names[0], options);
}

/**
 * @param {Uint8Array} message
 * @param {number} mode
 * @returns {Uint8Array} What the C library signs or verifies in its place.
 */
const prehashed = (message, mode) => (mode === PURE ? message : startHash(mode).update(message).digest());

/**
 * @param {number} length Of a message.
 * @param {number} mode
 * @returns {boolean} Whether `prehashed` would hold up the event loop.
 */
const isSlowToPrehash = (length, mode) => mode !== PURE && length > SLICE;

/**
 * `prehashed`, between turns of the event loop.
 * @param {Bytes} message A private copy.
 * @param {number} mode
 * @param {Signal | undefined} signal
 * @returns {Promise<Bytes>}
 */
async function prehashInSlices(message, mode, signal) {
  const hash = startHash(mode);
  for (let start = 0; start < message.length; start += SLICE) {
    await new Promise((resolve) => turns.acquire(() => nextTurn(() => resolve(undefined))));
    turns.release();
    signal?.throwIfAborted();
    hash.update(message.subarray(start, start + SLICE));
  }
  return hash.digest();
}

module.exports = { checkPrehash, prehashed, isSlowToPrehash, prehashInSlices };
