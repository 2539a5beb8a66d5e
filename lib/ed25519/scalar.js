'use strict';
// Arithmetic modulo the prime order that edwards25519's base point and ristretto255 share.

const { fillRandom } = require('../platform');
const { binding } = require('../internal/binding');
const { wipe } = require('../internal/bytes');
const { checkBytes } = require('../internal/check');
const { TricryptError } = require('../errors');
const { freezeData } = require('../internal/modules');
const { load, takeBytes, takeResult } = require('./slots');

/** @import { Bytes } from '../platform/types' */

/** @typedef {Uint8Array | bigint} Scalar Below `ORDER`; as bytes, 32 and little-endian. A BigInt is not constant-time. */

const ORDER = 2n ** 252n + 27742317777372353535851937790883648493n;
const ZERO = new Uint8Array(32);
const WIDE_SIZE = 64;

/**
 * Checks the type and the size of a number. Whether it is reduced is left to the constant-time code.
 * @param {Uint8Array | bigint} value
 * @param {string} name
 * @param {number} [size]
 * @returns {Uint8Array} Little-endian.
 */
function toNumberBytes(value, name, size = 32) {
  if (typeof value !== 'bigint') {
    checkBytes(value, name, size);
    return value;
  }
  if (BigInt.asUintN(8 * size, value) !== value) {
    throw new TricryptError('ERR_TC_ENCODING', `${name} must not be negative, and must fit in ${size} bytes`);
  }
  const bytes = new Uint8Array(size);
  for (let i = 0, rest = value; i < size; i += 4, rest >>= 32n) {
    const word = Number(BigInt.asUintN(32, rest));
    for (let j = 0; j < 4; j++) bytes[i + j] = word >>> (8 * j);
  }
  return bytes;
}

/** @param {Uint8Array} bytes 32 of them. */
function isReduced(bytes) {
  load(undefined, bytes);
  return takeResult(binding.scalarIsCanonical()) === 1;
}

/**
 * @param {string} name
 * @returns {never}
 */
function refuseScalar(name) {
  throw new TricryptError('ERR_TC_ENCODING', `${name} must be below scalar.ORDER: see scalar.reduce`);
}

/**
 * @param {() => number} call
 * @returns {(a: Scalar, b: Scalar) => Bytes}
 */
const binary = (call) => (a, b) => {
  const left = toNumberBytes(a, 'a');
  load(left, toNumberBytes(b, 'b'));
  return takeBytes(call()) ?? refuseScalar(isReduced(left) ? 'b' : 'a');
};

/** `a + b` */
const add = binary(binding.scalarAdd);

/** `a - b` */
const subtract = binary(binding.scalarSubtract);

/** `a * b` */
const multiply = binary(binding.scalarMultiply);

/**
 * @param {Scalar} a
 * @returns {Bytes} `-a`
 */
function negate(a) {
  load(ZERO, toNumberBytes(a, 'a'));
  return takeBytes(binding.scalarSubtract()) ?? refuseScalar('a');
}

/**
 * @param {Scalar} a
 * @returns {Bytes} `1 / a`
 * @throws {TricryptError} `ERR_TC_ENCODING` for zero.
 */
function invert(a) {
  const bytes = toNumberBytes(a, 'a');
  load(undefined, bytes);
  const inverse = takeBytes(binding.scalarInvert());
  if (inverse) return inverse;
  if (!isReduced(bytes)) refuseScalar('a');
  throw new TricryptError('ERR_TC_ENCODING', 'a is zero, which has no inverse');
}

/**
 * Makes a scalar of any number below 2^512. Sixty-four uniform bytes give a uniform scalar.
 * @param {Uint8Array | bigint} value Up to 64 bytes, little-endian.
 * @returns {Bytes}
 */
function reduce(value) {
  const bytes = typeof value === 'bigint' ? toNumberBytes(value, 'value', WIDE_SIZE) : value;
  checkBytes(bytes, 'value', 0, WIDE_SIZE);
  takeResult(0); // Shorter numbers are padded by the wiped slot
  load(undefined, bytes);
  return /** @type {Bytes} */ (takeBytes(binding.scalarReduce()));
}

/** @returns {Bytes} A uniform scalar. */
function random() {
  const wide = fillRandom(new Uint8Array(WIDE_SIZE));
  const reduced = reduce(wide);
  wipe(wide);
  return reduced;
}

const scalar = freezeData({ ORDER, random, reduce, add, subtract, negate, multiply, invert });

module.exports = { scalar, randomScalar: random, toNumberBytes, isReduced, refuseScalar };
