'use strict';

// Judging a solution, and its two encodings.

const { binding } = require('../internal/binding');
const { allocate, isWords } = require('../internal/bytes');
const { checkBytes, describe, readOptions } = require('../internal/check');
const { TricryptError, Status, checkStatus } = require('../errors');
const { PUZZLE_OPTIONS, toPuzzle, nameFault } = require('./puzzle');

/** @import { Bytes } from '../platform/types' */

/** @typedef {import('./puzzle').PuzzleOptions} PuzzleOptions */

/**
 * Names the first rule that a solution breaks.
 * @param {Uint8Array} header All the bytes hashed before an index, nonce included.
 * @param {Uint8Array} solution Minimally encoded, with no length prefix.
 * @param {PuzzleOptions} [options]
 * @returns {import('./puzzle').Fault | undefined} Nothing if the solution is valid.
 */
function findFault(header, solution, options) {
  const { chain, solutionSize } = toPuzzle(readOptions(options, PUZZLE_OPTIONS));
  checkBytes(header, 'header');
  // Oversized bytes are spared a copy, which shared memory and WebAssembly would need.
  if (checkBytes(solution, 'solution') > solutionSize) return 'length';
  const fault = nameFault(binding.equihashFindFault(chain, header, solution));
  return /** @type {import('./puzzle').Fault | undefined} */ (fault);
}

/**
 * Whether `solution` solves the puzzle for `header`. It looks at no target.
 * @param {Uint8Array} header All the bytes hashed before an index, nonce included.
 * @param {Uint8Array} solution Minimally encoded, with no length prefix.
 * @param {PuzzleOptions} [options]
 * @returns {boolean}
 */
function verify(header, solution, options) {
  return findFault(header, solution, options) === undefined;
}

/** @param {Uint32Array} words */
const bytesOf = (words) => new Uint8Array(words.buffer);

/**
 * @param {readonly number[] | Uint32Array} indices
 * @param {(count: number) => boolean} isRightCount
 * @param {string} expected
 * @returns {Uint32Array} A copy.
 */
function readIndices(indices, isRightCount, expected) {
  if (!Array.isArray(indices) && !isWords(indices)) {
    throw new TricryptError(
      'ERR_TC_TYPE',
      `indices must be an array or a Uint32Array, not ${describe(indices)}`,
    );
  }
  const count = indices.length;
  if (!isRightCount(count)) {
    throw new TricryptError('ERR_TC_LENGTH', `the number of indices must be ${expected}, not ${count}`);
  }
  const words = new Uint32Array(count);
  for (let i = 0; i < count; i++) {
    const index = indices[i];
    if (typeof index !== 'number') {
      throw new TricryptError('ERR_TC_TYPE', `indices[${i}] must be a number, not ${describe(index)}`);
    }
    words[i] = index;
    if (words[i] !== index)
      throw new TricryptError('ERR_TC_ENCODING', `indices[${i}] is ${index}, which is no index`);
  }
  return words;
}

/**
 * @param {Uint8Array} solution
 * @param {PuzzleOptions} [options]
 * @returns {number[]} Its 2^k indices.
 */
function toIndices(solution, options) {
  const { chain, k, solutionSize } = toPuzzle(readOptions(options, PUZZLE_OPTIONS));
  checkBytes(solution, 'solution', solutionSize);
  const words = new Uint32Array(2 ** k);
  const status = binding.equihashToIndices(bytesOf(words), chain, solution);
  if (status === Status.ENCODING)
    throw new TricryptError('ERR_TC_ENCODING', 'solution must be padded with zeros');
  checkStatus(status);
  return Array.from(words);
}

/**
 * @param {readonly number[] | Uint32Array} indices 2^k of them, which are encoded in the order given.
 * @param {PuzzleOptions} [options]
 * @returns {Bytes}
 */
function fromIndices(indices, options) {
  const { chain, n, k, solutionSize } = toPuzzle(readOptions(options, PUZZLE_OPTIONS));
  const words = readIndices(indices, (count) => count === 2 ** k, String(2 ** k));
  const solution = allocate(solutionSize);
  const status = binding.equihashFromIndices(solution, chain, bytesOf(words));
  if (status === Status.ENCODING) {
    throw new TricryptError('ERR_TC_ENCODING', `indices must be below 2^${Math.floor(n / (k + 1)) + 1}`);
  }
  checkStatus(status);
  return solution;
}

/**
 * Swaps subtrees, from the leaves up, until each starts with a smaller index than its right sibling.
 * @param {readonly number[] | Uint32Array} indices A power of two of them.
 * @returns {number[]} A new array.
 */
function canonicalize(indices) {
  const most = binding.constants.EQUIHASH_MAX_INDICES;
  const words = readIndices(indices, (count) => most % count === 0, `a power of two up to ${most}`);
  checkStatus(binding.equihashCanonicalize(bytesOf(words)));
  return Array.from(words);
}

module.exports = { verify, findFault, toIndices, fromIndices, canonicalize };
