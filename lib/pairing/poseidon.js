'use strict';

// Poseidon over BN254's scalar field. Inputs and hashes cross in the scratch area, as little-endian words.

const { binding } = require('../internal/binding');
const { checkLimit, describe } = require('../internal/check');
const { TricryptError, checkStatus } = require('../errors');

const PRIME = 21888242871839275222246405745257275088548364400416034343698204186575808495617n;
const MAX_ARITY = binding.constants.POSEIDON_MAX_ARITY;
const MAX_ROWS = 2 ** 22;
const ELEMENT_WORDS = 4;
/** A multiple of every kernel's lanes. */
const GROUP_STEP = 8;

const { buffer, byteOffset, length: scratchSize } = binding.scratch;
const words = new BigUint64Array(buffer, byteOffset, scratchSize / 8);
const CAPACITY = words.length / ELEMENT_WORDS;

/** @type {(index: number | undefined) => string} */
const nameOf = (index) => (index === undefined ? 'inputs' : `rows[${index}]`);

/**
 * @param {readonly bigint[]} row
 * @param {number} [index] Its place among many.
 * @returns {number} Its length.
 */
function checkRow(row, index) {
  if (!Array.isArray(row)) {
    throw new TricryptError(
      'ERR_TC_TYPE',
      `${nameOf(index)} must be an array of BigInts, not ${describe(row)}`,
    );
  }
  const arity = row.length;
  if (arity >= 1 && arity <= MAX_ARITY) return arity;
  throw new TricryptError(
    'ERR_TC_LENGTH',
    `${nameOf(index)} must hold 1 to ${MAX_ARITY} BigInts, not ${arity}`,
  );
}

/**
 * Reads each input once. Getters run here, before the scratch area is used.
 * @param {bigint[]} into The inputs are appended to it.
 * @param {readonly bigint[]} row
 * @param {number} arity
 * @param {number} [index]
 */
function readRow(into, row, arity, index) {
  for (let i = 0; i < arity; i++) {
    const input = row[i];
    if (typeof input !== 'bigint') {
      throw new TricryptError(
        'ERR_TC_TYPE',
        `${nameOf(index)}[${i}] must be a BigInt, not ${describe(input)}`,
      );
    }
    if (input < 0n || input >= PRIME) {
      throw new TricryptError(
        'ERR_TC_ENCODING',
        `${nameOf(index)}[${i}] must be at least 0, and below the order of BN254's groups`,
      );
    }
    into.push(input);
  }
  return into;
}

/**
 * Leaves the hashes in the scratch area.
 * @param {readonly bigint[]} inputs Whole rows, back to back.
 * @param {number} arity
 */
function hashInScratch(inputs, arity) {
  for (let i = 0, at = 0; i < inputs.length; i++, at += ELEMENT_WORDS) {
    const input = inputs[i];
    words[at] = input;
    words[at + 1] = input >> 64n;
    words[at + 2] = input >> 128n;
    words[at + 3] = input >> 192n;
  }
  checkStatus(binding.poseidon(arity, inputs.length / arity));
}

/**
 * Moves a hash out of the scratch area.
 * @param {number} place
 */
function takeHash(place) {
  const at = place * ELEMENT_WORDS;
  const hash = (((((words[at + 3] << 64n) | words[at + 2]) << 64n) | words[at + 1]) << 64n) | words[at];
  for (let i = 0; i < ELEMENT_WORDS; i++) words[at + i] = 0n;
  return hash;
}

/**
 * Hashes as circomlib's `Poseidon` template does.
 * @param {readonly bigint[]} inputs 1 to 16 elements of BN254's scalar field.
 * @returns {bigint}
 * @throws {TricryptError} `ERR_TC_ENCODING` for an input outside the field.
 */
function poseidon(inputs) {
  const arity = checkRow(inputs);
  hashInScratch(readRow([], inputs, arity), arity);
  return takeHash(0);
}

/**
 * Hashes many rows, several at once. The rows may differ in length.
 * @param {readonly (readonly bigint[])[]} rows
 * @returns {bigint[]} The hash of each.
 */
poseidon.many = (rows) => {
  if (!Array.isArray(rows))
    throw new TricryptError('ERR_TC_TYPE', `rows must be an array, not ${describe(rows)}`);
  const count = rows.length;
  checkLimit(count, 'the number of rows', MAX_ROWS);
  /** @type {bigint[]} */
  const hashes = new Array(count);
  /** @type {{ inputs: bigint[], indices: number[] }[]} By arity, the rows that wait for others to share the lanes. */
  const groups = [];

  /** @param {number} arity */
  const flush = (arity) => {
    const { inputs, indices } = groups[arity];
    hashInScratch(inputs, arity);
    for (let place = 0; place < indices.length; place++) hashes[indices[place]] = takeHash(place);
    delete groups[arity];
  };

  for (let index = 0; index < count; index++) {
    const row = rows[index];
    const arity = checkRow(row, index);
    const { inputs, indices } = (groups[arity] ??= { inputs: [], indices: [] });
    readRow(inputs, row, arity, index);
    if (indices.push(index) % GROUP_STEP === 0 && inputs.length + GROUP_STEP * arity > CAPACITY) flush(arity);
  }
  groups.forEach((_, arity) => flush(arity));
  return hashes;
};

module.exports = { poseidon };
