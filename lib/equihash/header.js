'use strict';

// Reading and writing Zcash-style block headers: 140 bytes, a CompactSize, and a solution.

const { binding } = require('../internal/binding');
const { allocate, copyOf, dataViewOf, putBytes, viewOf } = require('../internal/bytes');
const { checkBytes, checkLimit, describe, measureBytes, readOptions } = require('../internal/check');
const { TricryptError, Status, checkStatus } = require('../errors');
const { bitsToTarget, checkNumber } = require('./numbers');
const { PUZZLE_OPTIONS, toPuzzle, powHashOf } = require('./puzzle');

/** @import { Bytes } from '../platform/types' */
/** @import { PuzzleOptions } from './puzzle' */

/**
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
 * @property {number} size The bytes of the whole header, and so where a block's transactions begin.
 *
 * @typedef {Pick<BlockHeader, 'version' | 'time' | 'bits'>
 *   & Record<'previousHash' | 'merkleRoot' | 'commitments' | 'nonce', Uint8Array>} HeaderFields
 */

const OFFSETS = {
  version: 0,
  previousHash: 4,
  merkleRoot: 36,
  commitments: 68,
  time: 100,
  bits: 104,
  nonce: 108,
};
const HEADER_SIZE = 140;
const MAX_PREFIX_SIZE = 9;
/** More than any legal puzzle's header takes. */
const AMPLE_SIZE = 2 ** 14;
const MAX_SOLUTION_SIZE = 2 ** 30;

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
  const numbers = dataViewOf(block);
  const bits = numbers.getUint32(OFFSETS.bits, true);
  return {
    version: numbers.getInt32(OFFSETS.version, true),
    previousHash: field(OFFSETS.previousHash),
    merkleRoot: field(OFFSETS.merkleRoot),
    commitments: field(OFFSETS.commitments),
    time: numbers.getUint32(OFFSETS.time, true),
    bits,
    nonce: field(OFFSETS.nonce),
    solution,
    header,
    target: bitsToTarget(bits),
    hash: powHashOf(puzzle, header, solution),
    size: start + solutionSize,
  };
}

/**
 * @param {Partial<HeaderFields>} fields
 * @returns {Bytes} The first 140 bytes.
 */
function joinFields({ version, previousHash, merkleRoot, commitments, time, bits, nonce }) {
  const header = allocate(HEADER_SIZE);
  const numbers = dataViewOf(header);
  numbers.setInt32(OFFSETS.version, checkNumber(version, 'version', -(2 ** 31), 2 ** 31 - 1), true);
  numbers.setUint32(OFFSETS.time, checkNumber(time, 'time', 0, 2 ** 32 - 1), true);
  numbers.setUint32(OFFSETS.bits, checkNumber(bits, 'bits', 0, 2 ** 32 - 1), true);
  for (const [name, value] of Object.entries({ previousHash, merkleRoot, commitments, nonce })) {
    checkBytes(value, name, 32);
    const offset = OFFSETS[/** @type {keyof HeaderFields} */ (name)];
    putBytes(viewOf(header, offset, 32), 0, /** @type {Uint8Array} */ (value), 32);
  }
  return header;
}

/**
 * @param {number} size Below 2^32.
 * @returns {number[]} The bytes of its shortest CompactSize.
 */
function compactSize(size) {
  const bytes = [size, size >>> 8, size >>> 16, size >>> 24];
  if (size < 0xfd) return [size];
  return size <= 0xffff ? [0xfd, ...bytes.slice(0, 2)] : [0xfe, ...bytes];
}

/**
 * The inverse of `parseBlockHeader`. Without a `solution` it gives the 140 bytes that come before one.
 * @param {(HeaderFields | { header: Uint8Array }) & { solution?: Uint8Array }} fields `header` stands for the seven
 *   fields, and is read only if there is no `version`. Any other member is ignored.
 * @returns {Bytes}
 */
function serializeBlockHeader(fields) {
  if (typeof fields !== 'object' || fields === null) {
    throw new TricryptError('ERR_TC_TYPE', `fields must be an object, not ${describe(fields)}`);
  }
  const given = /** @type {Partial<BlockHeader>} */ (fields);
  const { solution, header: joined } = given;
  const header = joined !== undefined && given.version === undefined ? joined : joinFields(given);
  checkBytes(header, 'header', HEADER_SIZE);
  const size = solution === undefined ? 0 : checkBytes(solution, 'solution');
  checkLimit(size, 'the length of solution', MAX_SOLUTION_SIZE);
  const prefix = solution === undefined ? [] : compactSize(size);

  const bytes = allocate(HEADER_SIZE + prefix.length + size);
  putBytes(bytes, 0, header, HEADER_SIZE);
  bytes.set(prefix, HEADER_SIZE);
  if (solution !== undefined) putBytes(bytes, HEADER_SIZE + prefix.length, solution, size);
  return bytes;
}

module.exports = {
  AMPLE_SIZE,
  HEADER_SIZE,
  MAX_PREFIX_SIZE,
  OFFSETS,
  cutTo,
  parseBlockHeader,
  serializeBlockHeader,
};
