'use strict';

// Turns what a BLS verifier is given into the parts of the C library's items (`tc_bls_item` and `tc_bls_pair`).

const { backend } = require('../internal/binding');
const { allocate } = require('../internal/bytes');
const { checkBytes, checkLimit, describe, readArray } = require('../internal/check');
const { TricryptError, checkStatus } = require('../errors');
const { runJobSync } = require('../internal/jobs');
const { MAX_LIST_BYTES, packJobList } = require('../internal/list');
const { MAX_MEMBERS, pointOf, readList } = require('./bls-lists');
const { NO_BYTES } = require('./bls-points');

/**
 * @import { BatchScheme, Mode } from '../internal/batch/run'
 * @import { Signers } from '../internal/batch/items'
 * @import { Variant } from './bls-keys'
 */

/**
 * It sets how many items share a step, and so a final power. The longest step is a search for several bad items,
 * which must end soon enough for an abort.
 */
const COST = { avx512: 20, avx2: 54, neon: 32, portable: 32, wasm: 10 }[backend];

/** @type {BatchScheme} */
const BATCH = {
  job: 'blsBatch',
  cost: COST,
  fullGroup: 128 * COST,
  // As tc_bls_batch_work() reckons.
  work: ([, message, , committee, parsed]) => message + 512 * committee + 4 * parsed,
};

/**
 * @param {Variant} variant
 * @param {unknown} publicKey
 * @returns {any[]} The key's bytes, not yet checked, and its parsed form. One of them is empty.
 */
function formsOf(variant, publicKey) {
  const point = pointOf(publicKey, variant);
  return point ? [NO_BYTES, variant.keys.view(point)] : [publicKey, NO_BYTES];
}

/**
 * @param {Variant} variant
 * @param {unknown} publicKeys
 * @param {string} name
 * @returns {Uint8Array[]} The last three parts of an item.
 */
function readCommittee(variant, publicKeys, name) {
  const { encodings, stored } = readList(variant, publicKeys, name, 'any keys');
  return [NO_BYTES, encodings, variant.keys.pack(stored)];
}

/**
 * @param {Variant} variant
 * @param {boolean} takesCommittees
 * @returns {Signers}
 */
const signersOf = (variant, takesCommittees) => ({
  fields: ['publicKey', 'publicKeys', 'publicKeys'],
  makeReader() {
    let copied = 0;
    return ({ publicKey, publicKeys }, index) => {
      if (publicKeys === undefined) {
        const [encoded, parsed] = formsOf(variant, publicKey);
        return [encoded, NO_BYTES, parsed];
      }
      const name = `items[${index}].publicKeys`;
      if (!takesCommittees)
        throw new TricryptError('ERR_TC_OPTION', `${name} is safe only in the scheme pop`);
      if (publicKey !== undefined) throw new TricryptError('ERR_TC_TYPE', `${name} excludes publicKey`);
      const parts = readCommittee(variant, publicKeys, name);
      // Many items may share one array of keys, which each would copy.
      checkLimit(
        (copied += parts[1].length + parts[2].length),
        'the size of the keys in bytes',
        MAX_LIST_BYTES,
      );
      return parts;
    };
  },
});

/**
 * @param {Variant} variant
 * @param {readonly any[]} pairs
 * @returns {unknown[]} The parts of each in turn, not yet checked.
 */
function readPairs(variant, pairs) {
  return readArray(pairs, 'pairs', MAX_MEMBERS).flatMap((pair, i) => {
    if (typeof pair !== 'object' || pair === null) {
      throw new TricryptError('ERR_TC_TYPE', `pairs[${i}] must be an object, not ${describe(pair)}`);
    }
    return [pair.message, ...formsOf(variant, pair.publicKey)];
  });
}

/**
 * @param {Uint8Array} signature
 * @param {readonly unknown[]} parts As from `readPairs`.
 * @param {Mode} mode
 * @param {number} signatureSize
 */
function verifyDistinct(signature, parts, mode, signatureSize) {
  const fits = checkBytes(signature, 'signature') === signatureSize;
  const verdict = allocate(1);
  const list = packJobList(parts, (i) => `pairs[${Math.floor(i / 3)}].${i % 3 ? 'publicKey' : 'message'}`);
  checkStatus(runJobSync('blsVerifyDistinct', [verdict, fits ? signature : NO_BYTES, list, ...mode]));
  return verdict[0] === 1;
}

module.exports = { BATCH, formsOf, readCommittee, signersOf, readPairs, verifyDistinct };
