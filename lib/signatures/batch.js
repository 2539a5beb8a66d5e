'use strict';

// The arguments of the binding's `eddsaBatch` job.

const { randomFillSync } = require('node:crypto');
const { backend } = require('../internal/binding');
const { allocate } = require('../internal/bytes');
const { describe, readArray } = require('../internal/check');
const { TricryptError } = require('../internal/errors');
const { packList } = require('../internal/list');
const { preparedOf } = require('./verifying-key');

/**
 * @typedef {import('./families').KeyFamily} KeyFamily
 *
 * @typedef {object} BatchItem
 * @property {Uint8Array} signature
 * @property {Uint8Array} message
 * @property {Uint8Array | import('./verifying-key').VerifyingKey} publicKey
 *
 * @typedef {{ scheme: number, rules: number, context: Uint8Array }} Mode As a `tc_eddsa_options`.
 */

const MAX_ITEMS = 2 ** 22;
const FIELDS = ['signature', 'message', 'publicKey'];
const INVALID = 0;

/** The Ed25519 signatures in one piece of work. Larger pieces are faster, but an abort waits for one to end. */
const PIECE_SIZES = { sync: 4096, avx512: 2048, avx2: 2048, portable: 512, wasm: 64 };
const ED448_COST = 4;
/** Hashing this much takes about as long as the rest of a signature's share. */
const BYTES_PER_COST = 4096;

/** Filled afresh for each call. A job reads or copies it at once. */
const seed = allocate(32);

/**
 * Reads each item's fields once.
 * @param {readonly BatchItem[]} items
 * @param {KeyFamily} family
 * @returns {unknown[]} The three fields of each item in turn, not yet checked.
 */
function readItems(items, family) {
  const list = readArray(items, 'items', MAX_ITEMS);
  const parts = new Array(FIELDS.length * list.length);
  for (let i = 0; i < list.length; i++) {
    const item = list[i];
    if (typeof item !== 'object' || item === null) {
      throw new TricryptError('ERR_TC_TYPE', `items[${i}] must be an object, not ${describe(item)}`);
    }
    const { signature, message, publicKey } = item;
    parts[3 * i] = signature;
    parts[3 * i + 1] = message;
    parts[3 * i + 2] = preparedOf(publicKey, family)?.encoding ?? publicKey;
  }
  return parts;
}

/** @param {number} index */
const nameOf = (index) => `items[${Math.floor(index / 3)}].${FIELDS[index % 3]}`;

/**
 * @param {unknown[]} parts From `readItems`.
 * @param {KeyFamily} family
 * @param {Mode} mode
 * @param {{ each: boolean, background: boolean }} how `each` asks for every item's own verdict.
 * @returns {[verdicts: Buffer, ...rest: (Uint8Array | number)[]]}
 */
function batchArguments(parts, family, { scheme, rules, context }, { each, background }) {
  const list = packList(parts, nameOf);
  const count = parts.length / 3;
  const cost =
    (family.keySize === 32 ? 1 : ED448_COST) + Math.floor(list.length / (count || 1) / BYTES_PER_COST);
  const pieceSize = background ? Math.ceil(PIECE_SIZES[backend] / cost) : PIECE_SIZES.sync;
  return [allocate(count), list, scheme, rules, context, randomFillSync(seed), pieceSize, Number(each)];
}

/** @param {Buffer} verdicts */
const allValid = (verdicts) => !verdicts.includes(INVALID);

/**
 * @param {Buffer} verdicts
 * @returns {number[]}
 */
function invalidIndices(verdicts) {
  const indices = [];
  for (let i = 0; i < verdicts.length; i++) if (verdicts[i] === INVALID) indices.push(i);
  return indices;
}

module.exports = { readItems, batchArguments, allValid, invalidIndices };
