'use strict';

// Zcash-style block headers: 140 bytes, a CompactSize, and a solution.

const { binding } = require('../internal/binding');
const { allocate, copyOf, dataViewOf, viewOf } = require('../internal/bytes');
const { checkBytes, measureBytes, readArray, readOptions } = require('../internal/check');
const { TricryptError, Status, checkStatus } = require('../internal/errors');
const { checkAsyncOptions, runJob } = require('../internal/jobs');
const { packJobList } = require('../internal/list');
const { checkTarget, expandTarget, fromLittleEndian } = require('./numbers');
const { PUZZLE_OPTIONS, toPuzzle, nameFault, powHashOf } = require('./puzzle');

/** @import { Bytes } from '../platform/types' */

/**
 * @typedef {import('./puzzle').PuzzleOptions} PuzzleOptions
 *
 * @typedef {PuzzleOptions & { target?: bigint }} BlockOptions `target`, as for a pool share, takes the place
 *   of the header's own target and of `powLimit`.
 *
 * @typedef {object} BlockHeader Bytes are in wire order; explorers show hashes reversed.
 * @property {number} version A signed 32-bit number.
 * @property {Bytes} previousHash
 * @property {Bytes} merkleRoot
 * @property {Bytes} commitments
 * @property {number} time
 * @property {number} bits
 * @property {Bytes} nonce
 * @property {Bytes} solution
 * @property {Bytes} header The first 140 bytes.
 * @property {bigint} target What `bits` stands for, or 0n if that is negative or wider than 256 bits.
 * @property {Bytes} hash
 */

const BLOCK_OPTIONS = [...PUZZLE_OPTIONS, 'target'];
const LIST_OPTIONS = [...BLOCK_OPTIONS, 'signal', 'threads'];
const HEADER_SIZE = 140;
const MAX_PREFIX_SIZE = 9;
const MAX_HEADERS = 2 ** 20;
/** More than any legal puzzle's header takes. */
const AMPLE_SIZE = 2 ** 14;
const OWN_TARGET = new Uint8Array(0);

/** @param {unknown} target */
const toShareTarget = (target) => (target === undefined ? OWN_TARGET : checkTarget(target, 'target'));

/**
 * Drops a whole block's transactions, which need no copy. Anything but bytes is left for its check to refuse.
 * @param {Uint8Array} bytes
 * @param {number} size
 */
const cutTo = (bytes, size) => (measureBytes(bytes) > size ? viewOf(bytes, 0, size) : bytes);

/**
 * @param {Uint8Array} bytes
 * @returns {{ block: Bytes, start: number, solutionSize: number }} A copy that holds at least the header.
 */
function locateSolution(bytes) {
  const start = new Uint8Array(1);
  for (const part of [cutTo(bytes, AMPLE_SIZE), bytes]) {
    const block = copyOf(part);
    const solutionSize = binding.equihashFindSolution(start, block);
    if (solutionSize !== Status.ENCODING)
      return { block, start: start[0], solutionSize: checkStatus(solutionSize) };
  }
  throw new TricryptError(
    'ERR_TC_ENCODING',
    'bytes must be a whole block header with a minimal length prefix',
  );
}

/**
 * Splits a serialised block header into its fields. It judges neither the solution nor the work.
 * @param {Uint8Array} bytes Anything after the solution is ignored.
 * @param {PuzzleOptions} [options] Only `powHash` changes the result.
 * @returns {BlockHeader}
 * @throws {TricryptError} `ERR_TC_ENCODING` if it is cut short or its length prefix is not minimal.
 */
function parseBlockHeader(bytes, options) {
  const puzzle = toPuzzle(readOptions(options, PUZZLE_OPTIONS));
  checkBytes(bytes, 'bytes');
  const { block, start, solutionSize } = locateSolution(bytes);
  const field = (/** @type {number} */ offset, size = 32) => copyOf(block.subarray(offset, offset + size));
  const header = field(0, HEADER_SIZE);
  const solution = field(start, solutionSize);
  const bits = dataViewOf(block).getUint32(104, true);
  const target = expandTarget(bits);
  return {
    version: dataViewOf(block).getInt32(0, true),
    previousHash: field(4),
    merkleRoot: field(36),
    commitments: field(68),
    time: dataViewOf(block).getUint32(100, true),
    bits,
    nonce: field(108),
    solution,
    header,
    target: target ? fromLittleEndian(target) : 0n,
    hash: powHashOf(puzzle, header, solution),
  };
}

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

module.exports = { parseBlockHeader, findBlockHeaderFault, verifyBlockHeader, findInvalidBlockHeadersAsync };
