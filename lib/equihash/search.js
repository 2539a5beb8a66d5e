'use strict';

// Checks the options of `mine`, and settles how the search is shared out.

const { binding, backend } = require('../internal/binding');
const { copyOf } = require('../internal/bytes');
const { checkInteger, describe, readOptions } = require('../internal/check');
const { TricryptError } = require('../errors');
const { checkThreads } = require('../internal/jobs');
const { checkSignal } = require('../internal/signals');
const { checkMemory, memoryLimit, workspaceSize } = require('./memory');
const { MAX_TARGET, checkTarget, expandTarget, toLittleEndian } = require('./numbers');
const { toPuzzle } = require('./puzzle');
const { SOLVE_OPTIONS, checkHeader } = require('./solve');

/** @import { Bytes } from '../platform/types' */

/**
 * @typedef {object} Progress
 * @property {number} nonces Tried so far.
 * @property {number} solutions Found so far, whether or not they met the target.
 *
 * @typedef {object} SearchOptions At most one of `target`, `bits` and `zeroBits`.
 * @property {bigint} [target] The greatest hash accepted.
 * @property {number} [bits] A target in compact form.
 * @property {number} [zeroBits] The leading zeros that the hash must have as a number.
 * @property {number} [nonceLength] Of the little-endian counter, from 1 to 32 bytes; 4 by default.
 * @property {number} [nonceOffset] Where the counter lies. By default it ends the header.
 * @property {number | bigint} [nonceStart] 0 by default.
 * @property {number | bigint} [nonceCount] By default, all that are left.
 * @property {(progress: Progress) => void} [onProgress] Called after each nonce, or each run of quick ones.
 *
 * @typedef {import('./solve').SolveOptions & SearchOptions} MineOptions
 * @typedef {ReturnType<typeof planSearch>} Search
 */

const MINE_OPTIONS = [
  ...SOLVE_OPTIONS,
  ...['target', 'bits', 'zeroBits', 'nonceLength', 'nonceOffset', 'nonceStart', 'nonceCount', 'onProgress'],
];

/** Small puzzles are solved in batches of about this many leaves, which outweigh the cost of a job. */
const LEAVES_PER_BATCH = 2 ** 17;

/** Nobody can try 2^64 headers. */
const RAREST_SOLUTION_BITS = 64;

/**
 * @param {number} n
 * @param {number} k
 */
const countLeaves = (n, k) => 2 ** (Math.floor(n / (k + 1)) + 1);

/**
 * @param {SearchOptions} options
 * @returns {Bytes}
 */
function toTarget({ target, bits, zeroBits }) {
  if ([target, bits, zeroBits].filter((value) => value !== undefined).length > 1) {
    throw new TricryptError('ERR_TC_OPTION', 'give at most one of target, bits and zeroBits');
  }
  if (target !== undefined) return checkTarget(target, 'target');
  if (bits === undefined) {
    const zeros = zeroBits === undefined ? 0 : checkInteger(zeroBits, 'zeroBits', 0, 256);
    return toLittleEndian(MAX_TARGET >> BigInt(zeros), 32);
  }
  const expanded = expandTarget(checkInteger(bits, 'bits', 0, 0xffffffff));
  if (expanded) return expanded;
  throw new TricryptError('ERR_TC_OPTION', 'bits must stand for a target from 1 to 2^256 - 1');
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {bigint} max
 * @returns {bigint}
 */
function checkCount(value, name, max) {
  const count = Number.isSafeInteger(value) ? BigInt(/** @type {number} */ (value)) : value;
  if (typeof count === 'bigint' && count >= 0n && count <= max) return count;
  throw new TricryptError('ERR_TC_OPTION', `${name} must be a whole number or a BigInt from 0 to ${max}`);
}

/**
 * @param {SearchOptions} options
 * @param {number} headerLength
 */
function toNonces({ nonceLength = 4, nonceOffset, nonceStart = 0, nonceCount }, headerLength) {
  const length = checkInteger(nonceLength, 'nonceLength', 1, 32);
  const last = headerLength - length;
  if (last < 0)
    throw new TricryptError('ERR_TC_LENGTH', `header must have room for a nonce of ${length} bytes`);
  const offset = nonceOffset === undefined ? last : checkInteger(nonceOffset, 'nonceOffset', 0, last);
  const all = 256n ** BigInt(length);
  const start = checkCount(nonceStart, 'nonceStart', all - 1n);
  const end = nonceCount === undefined ? all : start + checkCount(nonceCount, 'nonceCount', all - start);
  return { length, offset, start, end };
}

/**
 * Refuses a puzzle on which a search would never end. A header has two solutions on average, times the chance
 * that 2^k indices drawn at random all differ.
 * @param {{ n: number, k: number }} puzzle A legal one.
 */
function checkSolvable({ n, k }) {
  const needed = 2 ** k;
  const leaves = countLeaves(n, k);
  let mean = 2;
  for (let drawn = 0; drawn < Math.min(needed, leaves + 1); drawn++) mean *= 1 - drawn / leaves;
  if (mean >= 2 ** -RAREST_SOLUTION_BITS) return;
  const verdict =
    needed > leaves
      ? 'has no solution'
      : `has a solution for fewer than one header in 2^${RAREST_SOLUTION_BITS}`;
  throw new TricryptError(
    'ERR_TC_OPTION',
    `n = ${n}, k = ${k} ${verdict}: it needs ${needed} different indices, and there are only ${leaves}`,
  );
}

/**
 * Threads on separate nonces never wait for each other, so they share a solve only for want of memory or nonces.
 * @param {import('./puzzle').Puzzle} puzzle
 * @param {number} threads
 * @param {number} batches
 * @param {unknown} maxMemory
 */
function shareThreads(puzzle, threads, batches, maxMemory) {
  const most = backend === 'wasm' ? 1 : Math.min(threads, batches);
  const limit = memoryLimit(maxMemory, threads * workspaceSize(puzzle, 1));
  for (let solvers = most; solvers > 1; solvers--) {
    const threadsEach = Math.floor(threads / solvers);
    if (solvers * workspaceSize(puzzle, threadsEach) <= limit) return { solvers, threadsEach };
  }
  checkMemory(puzzle, workspaceSize(puzzle, threads), maxMemory);
  return { solvers: 1, threadsEach: threads };
}

/**
 * @param {Uint8Array} header
 * @param {MineOptions} [options]
 */
function planSearch(header, options) {
  const given = readOptions(options, MINE_OPTIONS);
  const { onProgress, maxMemory } = given;
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw new TricryptError('ERR_TC_OPTION', `onProgress must be a function, not ${describe(onProgress)}`);
  }
  const puzzle = toPuzzle(given);
  checkSolvable(puzzle);
  const target = toTarget(given);
  const signal = checkSignal(given.signal);
  const threads = checkThreads(given.threads);
  checkHeader(header);
  const template = copyOf(header);
  const nonces = toNonces(given, template.length);

  const leaves = countLeaves(puzzle.n, puzzle.k);
  const fit = Math.min(LEAVES_PER_BATCH / leaves, binding.constants.EQUIHASH_MAX_HEADER / template.length);
  const batchSize = Math.ceil(fit);
  const batches = Math.ceil(Number(nonces.end - nonces.start) / batchSize);
  const sharing = shareThreads(puzzle, threads, batches, maxMemory);
  return { puzzle, template, target, nonces, batchSize, ...sharing, maxMemory, signal, onProgress };
}

module.exports = { checkSolvable, planSearch };
