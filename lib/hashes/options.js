'use strict';

// Reads and checks the options of a hash.

const {
  checkBytes,
  checkFlag,
  checkInteger,
  checkLimit,
  checkOptionNames,
  readOptions,
  toLabel,
} = require('../internal/check');
const { TricryptError } = require('../errors');

/**
 * @typedef {object} Tree A node's place in a BLAKE2 tree.
 * @property {number} [fanout] 0 (unlimited) to 255; by default 1.
 * @property {number} [depth] 1, the default, to 255.
 * @property {number} [leafLength] Below 2^32.
 * @property {number | bigint} [nodeOffset] Below 2^64, or 2^48 for BLAKE2s.
 * @property {number} [nodeDepth] Up to 255.
 * @property {number} [innerLength] Up to 64, or 32 for BLAKE2s.
 * @property {boolean} [lastNode]
 *
 * @typedef {object} HashOptions
 * @property {number} [length] The digest's bytes.
 * @property {Uint8Array} [key] Up to 64 bytes, or 32 for the BLAKE2s family.
 * @property {Uint8Array} [salt] Up to 16 bytes, or 8 for the BLAKE2s family.
 * @property {Uint8Array | string} [personalization] Up to 16 bytes, or 8 for the BLAKE2s family.
 * @property {Tree} [tree]
 *
 * @typedef {object} Algorithm
 * @property {number} id Its `tc_hash_id`.
 * @property {readonly string[]} known The options that it takes.
 * @property {number} width The default length, if there is one; BLAKE2's longest key.
 * @property {number} minLength
 * @property {number} maxLength
 * @property {boolean} needsLength
 *
 * @typedef {object} Settings Checked options. They borrow the caller's bytes, so use them at once.
 * @property {number} id
 * @property {number} length
 * @property {Uint8Array | undefined} key
 * @property {Uint8Array | undefined} salt
 * @property {Uint8Array | undefined} personalization
 * @property {number[] | undefined} tree 32-bit words, in the binding's order.
 */

/** The most bytes of output from one call. */
const MAX_OUTPUT = 2 ** 30;

/** @type {HashOptions} */
const NONE = {
  length: undefined,
  key: undefined,
  salt: undefined,
  personalization: undefined,
  tree: undefined,
};

const TREE_OPTIONS = ['fanout', 'depth', 'leafLength', 'nodeOffset', 'nodeDepth', 'innerLength', 'lastNode'];

/**
 * @param {unknown} value
 * @param {number} bits
 * @returns {bigint}
 */
function checkNodeOffset(value, bits) {
  const offset = Number.isSafeInteger(value) ? BigInt(Number(value)) : value;
  if (typeof offset === 'bigint' && BigInt.asUintN(bits, offset) === offset) return offset;
  throw new TricryptError(
    'ERR_TC_OPTION',
    `tree.nodeOffset must be a safe integer or a BigInt from 0 to 2^${bits} - 1`,
  );
}

/**
 * @param {Tree} tree
 * @param {number} width
 * @returns {number[]}
 */
function readTree(tree, width) {
  const given = readOptions(tree, TREE_OPTIONS, 'tree');
  const { fanout = 1, depth = 1, leafLength = 0, nodeOffset = 0, nodeDepth = 0, innerLength = 0 } = given;
  const offset = checkNodeOffset(nodeOffset, width === 64 ? 64 : 48);
  return [
    checkInteger(fanout, 'tree.fanout', 0, 255),
    checkInteger(depth, 'tree.depth', 1, 255),
    checkInteger(leafLength, 'tree.leafLength', 0, 2 ** 32 - 1),
    Number(BigInt.asUintN(32, offset)),
    Number(offset >> 32n),
    checkInteger(nodeDepth, 'tree.nodeDepth', 0, 255),
    checkInteger(innerLength, 'tree.innerLength', 0, width),
    Number(checkFlag(given.lastNode, 'tree.lastNode')),
  ];
}

/**
 * @param {Algorithm} algorithm
 * @param {unknown} length
 * @returns {number}
 */
function checkLength({ needsLength, width, minLength, maxLength }, length) {
  if (length === undefined && !needsLength) return width;
  if (maxLength === MAX_OUTPUT && Number.isInteger(length)) checkLimit(Number(length), 'length', MAX_OUTPUT);
  return checkInteger(length, 'length', minLength, maxLength);
}

/**
 * @param {Algorithm} algorithm
 * @param {unknown} length The option.
 * @param {unknown} out
 * @returns {number} The length of `out`.
 */
function checkOut(algorithm, length, out) {
  const { minLength, maxLength } = algorithm;
  if (length !== undefined) return checkBytes(out, 'out', checkLength(algorithm, length));
  if (maxLength === MAX_OUTPUT) checkLimit(checkBytes(out, 'out'), 'the length of out', MAX_OUTPUT);
  return checkBytes(out, 'out', minLength, maxLength);
}

/**
 * As `readOptions`, whose loop over names would cost more than a short hash.
 * @param {HashOptions | undefined} options
 * @param {readonly string[]} known
 * @returns {Readonly<HashOptions>}
 */
function readHashOptions(options, known) {
  const { length, key, salt, personalization, tree } =
    options === undefined ? NONE : checkOptionNames(options, known);
  return { length, key, salt, personalization, tree };
}

/**
 * Runs the last of the caller's getters, those of `tree`, and then checks everything.
 * @param {Algorithm} algorithm
 * @param {Readonly<HashOptions>} given From `readOptions`.
 * @param {boolean} [hasOut] Whether `out` sets the length.
 * @param {unknown} [out]
 * @returns {Settings}
 */
function toSettings(algorithm, given, hasOut, out) {
  const { id, width } = algorithm;
  const { key, salt } = given;
  const tree = given.tree === undefined ? undefined : readTree(given.tree, width);
  const length = hasOut ? checkOut(algorithm, given.length, out) : checkLength(algorithm, given.length);
  if (key !== undefined) checkBytes(key, 'key', 0, width);
  if (salt !== undefined) checkBytes(salt, 'salt', 0, width / 4);
  const personalization =
    given.personalization === undefined
      ? undefined
      : toLabel(given.personalization, 'personalization', 0, width / 4);
  return { id, length, key, salt, personalization, tree };
}

module.exports = { MAX_OUTPUT, readHashOptions, toSettings };
