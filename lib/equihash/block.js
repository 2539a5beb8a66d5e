'use strict';

// Judging serialised block headers.

const { binding } = require('../internal/binding');
const { allocate } = require('../internal/bytes');
const { checkBytes, readArray, readOptions } = require('../internal/check');
const { checkStatus } = require('../errors');
const { checkAsyncOptions, runJob } = require('../internal/jobs');
const { packJobList } = require('../internal/list');
const { AMPLE_SIZE, HEADER_SIZE, MAX_PREFIX_SIZE, cutTo } = require('./header');
const { checkTarget } = require('./numbers');
const { PUZZLE_OPTIONS, toPuzzle, nameFault } = require('./puzzle');

/**
 * @typedef {import('./puzzle').PuzzleOptions} PuzzleOptions
 *
 * @typedef {PuzzleOptions & { target?: bigint }} BlockOptions `target`, as for a pool share, takes the place
 *   of the header's own target and of `powLimit`.
 */

const BLOCK_OPTIONS = [...PUZZLE_OPTIONS, 'target'];
const LIST_OPTIONS = [...BLOCK_OPTIONS, 'signal', 'threads'];
const MAX_HEADERS = 2 ** 20;
const OWN_TARGET = new Uint8Array(0);

/** @param {unknown} target */
const toShareTarget = (target) => (target === undefined ? OWN_TARGET : checkTarget(target, 'target'));

/**
 * @param {Uint8Array} bytes
 * @param {BlockOptions} [options]
 * @returns {import('./puzzle').BlockFault | undefined} Why `verifyBlockHeader` is false, if it is.
 */
function findBlockHeaderFault(bytes, options) {
  const given = readOptions(options, BLOCK_OPTIONS);
  const { chain } = toPuzzle(given);
  const target = toShareTarget(given.target);
  checkBytes(bytes, 'bytes');
  const head = cutTo(bytes, AMPLE_SIZE);
  const fault = nameFault(binding.equihashFindBlockFault(chain, target, head));
  if (fault !== 'truncated' || head === bytes) return fault;
  return nameFault(binding.equihashFindBlockFault(chain, target, bytes));
}

/**
 * Whether a block header's solution is valid and its hash meets its own target, within `powLimit`.
 * It cannot know whether that target is the right one for the block's height.
 * @param {Uint8Array} bytes Anything after the solution is ignored.
 * @param {BlockOptions} [options]
 * @returns {boolean}
 */
function verifyBlockHeader(bytes, options) {
  return findBlockHeaderFault(bytes, options) === undefined;
}

/**
 * Checks many block headers off the main thread.
 * @param {readonly Uint8Array[]} list
 * @param {BlockOptions & import('../internal/jobs').AsyncOptions} [options]
 * @returns {Promise<number[]>} The indices, rising, for which `verifyBlockHeader` is false.
 */
async function findInvalidBlockHeadersAsync(list, options) {
  const given = readOptions(options, LIST_OPTIONS);
  const { chain, solutionSize } = toPuzzle(given);
  const target = toShareTarget(given.target);
  const background = checkAsyncOptions(given);
  const longest = HEADER_SIZE + MAX_PREFIX_SIZE + solutionSize;
  const headers = readArray(list, 'list', MAX_HEADERS).map((bytes) => cutTo(bytes, longest));
  const faults = allocate(headers.length);
  const packed = packJobList(headers, (index) => `list[${index}]`);
  checkStatus(await runJob('equihashFindBlockFaults', [faults, chain, target, packed], background));
  const invalid = [];
  for (let index = 0; index < faults.length; index++) if (faults[index] !== 0) invalid.push(index);
  return invalid;
}

module.exports = { findBlockHeaderFault, verifyBlockHeader, findInvalidBlockHeadersAsync };
