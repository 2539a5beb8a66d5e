'use strict';

// The options that every Equihash function shares.

const { binding } = require('../internal/binding');
const { allocate, dataViewOf, putBytes } = require('../internal/bytes');
const { checkChoice, checkInteger, toLabel } = require('../internal/check');
const { TricryptError, checkStatus } = require('../errors');
const { chains } = require('./chains');
const { checkTarget } = require('./numbers');

/** @import { Bytes } from '../platform/types' */

/**
 * @typedef {object} PuzzleOptions The defaults are Zcash mainnet's.
 * @property {number} [n] The bits in a leaf.
 * @property {number} [k] The rounds. A solution has 2^k indices.
 * @property {Uint8Array | string} [personalization] 8 bytes. The reference format has none.
 * @property {'zcash' | 'summed' | 'reference'} [format] How leaves are made.
 * @property {bigint} [powLimit] The easiest target that a block header may name.
 * @property {'sha256d' | 'trustnote'} [powHash] The hash that must meet the target.
 *
 * @typedef {object} Puzzle
 * @property {Bytes} chain A `tc_equihash_chain`.
 * @property {number} n
 * @property {number} k
 * @property {number} solutionSize
 * @property {bigint} powLimit
 * @property {string} powHash
 */

const PUZZLE_OPTIONS = ['n', 'k', 'personalization', 'format', 'powLimit', 'powHash'];

// In the order of the C library's enumerations.
const FORMATS = ['zcash', 'summed', 'reference'];
const POW_HASHES = ['sha256d', 'trustnote'];

/**
 * @typedef {'length' | 'duplicate' | 'order' | 'collision' | 'nonzero'} Fault
 * @typedef {Fault | 'truncated' | 'prefix' | 'target' | 'hash'} BlockFault
 */
const FAULTS = /** @type {const} */ ([
  ...[undefined, 'puzzle', 'length', 'duplicate', 'order', 'collision', 'nonzero'],
  ...['truncated', 'prefix', 'target', 'hash'],
]);

/**
 * @param {number} result A `tc_equihash_fault` of a legal puzzle.
 * @returns {BlockFault | undefined}
 */
const nameFault = (result) => /** @type {BlockFault | undefined} */ (FAULTS[checkStatus(result)]);

/**
 * @param {PuzzleOptions} options
 * @returns {Puzzle}
 */
function buildPuzzle(options) {
  const { zcash } = chains;
  const {
    n = zcash.n,
    k = zcash.k,
    format = zcash.format,
    personalization = zcash.personalization,
  } = options;
  const { powLimit = zcash.powLimit, powHash = zcash.powHash } = options;
  const chain = allocate(60).fill(0);
  const fields = dataViewOf(chain);
  fields.setUint32(0, checkInteger(n, 'n', 1, 512), true);
  fields.setUint32(4, checkInteger(k, 'k', 1, 12), true);
  fields.setUint32(8, checkChoice(format, 'format', FORMATS), true);
  if (format === 'reference' && options.personalization !== undefined) {
    throw new TricryptError('ERR_TC_OPTION', 'the reference format takes no personalization');
  }
  putBytes(chain, 12, toLabel(personalization, 'personalization', 8), 8);
  fields.setUint32(24, checkChoice(powHash, 'powHash', POW_HASHES), true);
  chain.set(checkTarget(powLimit, 'powLimit'), 28);

  const solutionSize = checkStatus(binding.equihashSolutionSize(chain));
  if (solutionSize > 0) return { chain, n, k, solutionSize, powLimit, powHash };
  const rule =
    format === 'reference' ? 'k must be from 1 to 7' : 'k must be from 3 to 12, k + 1 must divide n';
  throw new TricryptError(
    'ERR_TC_OPTION',
    `n = ${n}, k = ${k} is no puzzle in the ${format} format: ${rule}, and n / (k + 1) must be from 8 to 30`,
  );
}

/** @type {{ options: Record<string, unknown>, puzzle: Puzzle } | undefined} */
let latest;

/**
 * Checks the options that name a puzzle. A program rarely has more than one, so the latest is remembered.
 * @param {PuzzleOptions & Record<string, unknown>} options From `readOptions`.
 * @returns {Puzzle}
 */
function toPuzzle(options) {
  const known = latest;
  if (known && PUZZLE_OPTIONS.every((name) => options[name] === known.options[name])) return known.puzzle;
  const puzzle = buildPuzzle(options);
  // Bytes may hold something else by the next call.
  if (typeof options.personalization !== 'object') {
    latest = { options: Object.fromEntries(PUZZLE_OPTIONS.map((name) => [name, options[name]])), puzzle };
  }
  return puzzle;
}

/**
 * @param {Puzzle} puzzle
 * @param {Uint8Array} header
 * @param {Uint8Array} solution
 * @returns {Bytes}
 */
function powHashOf(puzzle, header, solution) {
  const hash = allocate(32);
  checkStatus(binding.equihashPowHash(hash, puzzle.chain, header, solution));
  return hash;
}

module.exports = { PUZZLE_OPTIONS, toPuzzle, nameFault, powHashOf };
