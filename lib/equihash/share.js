'use strict';

// A pool's verdict on a share.

const { binding } = require('../internal/binding');
const { allocate, dataViewOf } = require('../internal/bytes');
const { checkBytes, readOptions } = require('../internal/check');
const { HEADER_SIZE, OFFSETS } = require('./header');
const { bitsToTarget, checkTargetNumber } = require('./numbers');
const { PUZZLE_OPTIONS, toPuzzle, nameFault } = require('./puzzle');

/** @import { Bytes } from '../platform/types' */

/**
 * @typedef {import('./puzzle').PuzzleOptions & { target: bigint, blockTarget?: bigint }} ShareOptions `target` is
 *   the miner's. `blockTarget` is the chain's: by default that of the header's own `bits`, within `powLimit`.
 *
 * @typedef {object} ShareVerdict
 * @property {import('./puzzle').Fault | 'target' | undefined} fault Nothing if the share is good.
 * @property {Bytes} hash In wire order.
 * @property {boolean} isBlock Whether the share is good and meets `blockTarget`.
 */

const SHARE_OPTIONS = [...PUZZLE_OPTIONS, 'target', 'blockTarget'];
const HASH_SIZE = 32;
/** No hash meets it. */
const NO_TARGET = -1n;

/** Where the call leaves the hash. */
const scratch = dataViewOf(binding.scratch);

/** The shares of one job all have the same `bits`. */
let latest = { bits: 0, target: 0n };

/**
 * @param {Uint8Array} header Of a block's length.
 * @param {bigint} powLimit
 */
function ownTarget(header, powLimit) {
  let bits = 0;
  for (let i = 3; i >= 0; i--) bits = 256 * bits + header[OFFSETS.bits + i];
  if (bits !== latest.bits) latest = { bits, target: bitsToTarget(bits) };
  return latest.target > 0n && latest.target <= powLimit ? latest.target : NO_TARGET;
}

/** @param {boolean} isLittleEndian */
function readWork(isLittleEndian) {
  const word = (/** @type {number} */ place) =>
    scratch.getBigUint64(8 * (isLittleEndian ? place : 3 - place), isLittleEndian);
  return (((((word(3) << 64n) | word(2)) << 64n) | word(1)) << 64n) | word(0);
}

/**
 * Judges a miner's share: its solution, then its hash against the share's target and the block's.
 * @param {Uint8Array} header All the bytes hashed before an index, nonce included.
 * @param {Uint8Array} solution Minimally encoded, with no length prefix.
 * @param {ShareOptions} options
 * @returns {ShareVerdict}
 */
function checkShare(header, solution, options) {
  const given = readOptions(options, SHARE_OPTIONS);
  const { chain, powLimit, powHash } = toPuzzle(given);
  const target = checkTargetNumber(given.target, 'target');
  let blockTarget =
    given.blockTarget === undefined ? NO_TARGET : checkTargetNumber(given.blockTarget, 'blockTarget');
  const isBlockHeader = checkBytes(header, 'header') === HEADER_SIZE;
  checkBytes(solution, 'solution');
  if (given.blockTarget === undefined && isBlockHeader) blockTarget = ownTarget(header, powLimit);

  const fault = /** @type {import('./puzzle').Fault | undefined} */ (
    nameFault(binding.equihashCheckShare(chain, header, solution))
  );
  const hash = allocate(HASH_SIZE);
  for (let i = 0; i < HASH_SIZE; i++) hash[i] = scratch.getUint8(i);
  if (fault) return { fault, hash, isBlock: false };
  const work = readWork(powHash !== 'trustnote');
  const isBlock = work <= blockTarget;
  return { fault: isBlock || work <= target ? undefined : 'target', hash, isBlock };
}

module.exports = { checkShare };
