'use strict';

// The hashes of HashSLH-DSA.

const { hashInBackground } = require('../hashes/background');
const { hashInto } = require('../hashes/request');
const { allocate, lengthOf } = require('../internal/bytes');
const { checkChoice } = require('../internal/check');

/** @import { Bytes, Signal } from '../platform/types' */

/**
 * In the order of `tc_slh_dsa_mode`, from 1, with each one's `tc_hash_id`. Each goes by node:crypto's name, NIST's,
 * and ours.
 */
const PREHASHES = /** @type {const} */ ([
  { names: ['sha256', 'SHA2-256'], id: 7, length: 32 },
  { names: ['sha384', 'SHA2-384'], id: 15, length: 48 },
  { names: ['sha512', 'SHA2-512'], id: 9, length: 64 },
  { names: ['sha224', 'SHA2-224'], id: 14, length: 28 },
  { names: ['sha512-224', 'SHA2-512/224'], id: 16, length: 28 },
  { names: ['sha512-256', 'SHA2-512/256'], id: 17, length: 32 },
  { names: ['sha3-224', 'SHA3-224'], id: 18, length: 28 },
  { names: ['sha3-256', 'SHA3-256', 'sha3_256'], id: 10, length: 32 },
  { names: ['sha3-384', 'SHA3-384'], id: 19, length: 48 },
  { names: ['sha3-512', 'SHA3-512'], id: 20, length: 64 },
  { names: ['shake128', 'SHAKE-128'], id: 21, length: 32 },
  { names: ['shake256', 'SHAKE-256'], id: 11, length: 64 },
]);
const PREHASH_NAMES = PREHASHES.flatMap(({ names }) => names);
const PREHASH_MODES = PREHASHES.flatMap(({ names }, index) => names.map(() => index + 1));
const PURE = 0;

/** The slowest of them takes under a millisecond over this many bytes. */
const QUICK_BYTES = 2 ** 16;

/** @typedef {typeof PREHASHES[number]['names'][number]} PrehashName */

/**
 * @param {unknown} prehash The option.
 * @returns {number} A `tc_slh_dsa_mode`.
 */
const checkPrehash = (prehash) =>
  prehash === undefined ? PURE : PREHASH_MODES[checkChoice(prehash, 'prehash', PREHASH_NAMES)];

/**
 * @param {number} mode
 * @returns {import('../hashes/options').Settings}
 */
function settingsOf(mode) {
  const { id, length } = PREHASHES[mode - 1];
  return { id, length, key: undefined, salt: undefined, personalization: undefined, tree: undefined };
}

/**
 * @param {Uint8Array} message
 * @param {number} mode
 * @returns {Uint8Array} What the C library signs or verifies in its place.
 */
function prehashed(message, mode) {
  if (mode === PURE) return message;
  const settings = settingsOf(mode);
  const digest = allocate(settings.length);
  hashInto(settings, digest, message, lengthOf(message));
  return digest;
}

/**
 * @param {number} length Of a message.
 * @param {number} mode
 * @returns {boolean} Whether `prehashed` would hold up the event loop.
 */
const isSlowToPrehash = (length, mode) => mode !== PURE && length > QUICK_BYTES;

/**
 * `prehashed`, off the main thread.
 * @param {Uint8Array} message It is copied at once.
 * @param {number} mode
 * @param {Signal | undefined} signal
 * @returns {Promise<Bytes>}
 */
const prehashInBackground = (message, mode, signal) =>
  hashInBackground(settingsOf(mode), (absorb) => absorb(message, signal));

module.exports = { checkPrehash, prehashed, isSlowToPrehash, prehashInBackground };
