'use strict';

// Reads a claim, which is a proof with its public inputs, into the two byte strings that the binding takes.

const { allocate, dataViewOf, isBytes, putBytes } = require('../internal/bytes');
const { measureBytes, notBytes } = require('../internal/check');
const { TricryptError } = require('../errors');
const {
  PROOF_COORDINATES,
  malformed,
  memberOf,
  isArrayOf,
  readNumber,
  writeProof,
} = require('./groth16-snarkjs');

/**
 * @import { PreparedKey } from './groth16-key'
 *
 * @typedef {import('./groth16-snarkjs').SnarkjsProof | Uint8Array} Groth16Proof
 * @typedef {readonly (bigint | string | Uint8Array)[] | Uint8Array} Groth16Inputs
 */

const INPUT_SIZE = 32;
/** The C library refuses the inputs from the group's order up to this. */
const INPUT_BOUND = 2n ** 256n;
const COMPRESSED_COORDINATES = PROOF_COORDINATES / 2;

const bufferLength = /** @type {() => number} */ (
  Object.getOwnPropertyDescriptor(ArrayBuffer.prototype, 'byteLength')?.get
);

/** @param {unknown} value Runs none of its code. */
function isArrayBuffer(value) {
  try {
    return bufferLength.call(value) >= 0;
  } catch {
    return false;
  }
}

/**
 * Whatever JSON can hold may be a stranger's, and is at worst invalid. Binary data in another wrapper than a
 * Uint8Array can only be the caller's own mistake.
 * @param {unknown} value
 * @param {string} name
 */
function refuseOtherBinary(value, name) {
  if (measureBytes(value) < 0 && (ArrayBuffer.isView(value) || isArrayBuffer(value))) {
    throw notBytes(value, name);
  }
}

/**
 * @param {Uint8Array} target
 * @param {number} offset
 * @param {Uint8Array} source
 * @param {string} name
 * @param {number} length
 */
function copyExactly(target, offset, source, name, length) {
  if (measureBytes(source) !== length) throw malformed(name, `must be ${length} bytes`);
  putBytes(target, offset, source, length);
}

/**
 * @param {Uint8Array} bytes
 * @param {unknown} inputs
 * @param {number} count
 */
function writeInputs(bytes, inputs, count) {
  if (isBytes(inputs)) return copyExactly(bytes, 0, inputs, 'inputs', bytes.length);
  if (!isArrayOf(inputs, count)) {
    throw malformed('inputs', `must be an array of ${count}, as the key says`);
  }
  const view = dataViewOf(bytes);
  for (let i = 0; i < count; i++) {
    const [input, name] = [memberOf(inputs, i), `inputs[${i}]`];
    if (isBytes(input)) {
      copyExactly(bytes, i * INPUT_SIZE, input, name, INPUT_SIZE);
      continue;
    }
    let number = readNumber(input, name, INPUT_BOUND);
    for (let at = 0; at < INPUT_SIZE; at += 8, number >>= 64n) {
      view.setBigUint64(i * INPUT_SIZE + at, number, true);
    }
  }
}

/** Copies claims under one key, one at a time, into bytes that it uses again for the next. */
class ClaimReader {
  #key;
  #compressed;
  #uncompressed;
  #inputs;
  /** @type {unknown} Why the last malformed claim was so. */
  problem;

  /** @param {PreparedKey} key */
  constructor(key) {
    const { coordinateSize, evmCoordinateSize } = key.curve;
    const proof = allocate(PROOF_COORDINATES * evmCoordinateSize);
    this.#key = key;
    this.#uncompressed = proof;
    this.#compressed = proof.subarray(0, COMPRESSED_COORDINATES * coordinateSize);
    this.#inputs = allocate(key.inputCount * INPUT_SIZE);
  }

  /** The most bytes that a claim's parts have. */
  get maxSize() {
    return this.#uncompressed.length + this.#inputs.length;
  }

  /**
   * @param {unknown} proof
   * @param {unknown} inputs
   * @param {string} [prefix] Goes before their names in an error.
   * @returns {[Uint8Array, Uint8Array] | undefined} Nothing for a malformed claim.
   */
  read(proof, inputs, prefix = '') {
    refuseOtherBinary(proof, `${prefix}proof`);
    refuseOtherBinary(inputs, `${prefix}inputs`);
    const points = isBytes(proof) ? this.#compressed : this.#uncompressed;
    try {
      if (isBytes(proof)) copyExactly(points, 0, proof, 'proof', points.length);
      else writeProof(points, proof, this.#key.curve);
      writeInputs(this.#inputs, inputs, this.#key.inputCount);
      return [points, this.#inputs];
    } catch (problem) {
      // Any other error, such as a stack that ran out, says nothing of the claim.
      if (!(problem instanceof TricryptError)) throw problem;
      this.problem = problem;
      return undefined;
    }
  }
}

module.exports = { ClaimReader };
