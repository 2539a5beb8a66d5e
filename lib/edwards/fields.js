'use strict';

const { fillRandom } = require('../platform');
const { binding } = require('../internal/binding');
const { allocate } = require('../internal/bytes');
const { checkBytes, checkInteger, checkLimit, describe } = require('../internal/check');
const { TricryptError, checkStatus } = require('../errors');
const { freezeData } = require('../internal/modules');

/** @import { Bytes } from '../platform/types' */

const MAX_ELEMENTS = 2 ** 24;

/**
 * Arithmetic on packed arrays of little-endian elements. Inputs are read mod p, and results are fully reduced.
 * @typedef {object} Field
 * @property {bigint} MODULUS The prime p.
 * @property {(count?: number) => Bytes} random `count` random elements; by default one.
 * @property {(a: Uint8Array, b: Uint8Array) => boolean} equals Whether every element equals its partner.
 * @property {(a: Uint8Array, b: Uint8Array) => Bytes} add
 * @property {(a: Uint8Array, b: Uint8Array) => Bytes} subtract
 * @property {(a: Uint8Array, b: Uint8Array) => Bytes} multiply
 * @property {(a: Uint8Array) => Bytes} square
 * @property {(a: Uint8Array) => Bytes} invert Zero stays zero.
 * @property {(a: Uint8Array) => { roots: Bytes, isSquare: Bytes }} sqrt The even root of each element, and a
 *   byte for each: 1, or 0 where there is no root and `roots` holds zero.
 */

/**
 * @param {bigint} modulus
 * @param {number} size Of an element, by which the binding knows the field.
 * @returns {Field}
 */
function defineField(modulus, size) {
  /**
   * @param {Uint8Array} array
   * @param {string} name
   * @returns {number} Its length in bytes.
   */
  function checkArray(array, name) {
    const length = checkBytes(array, name);
    if (length % size !== 0) {
      throw new TricryptError('ERR_TC_LENGTH', `${name} must be a multiple of ${size} bytes, not ${length}`);
    }
    checkLimit(length / size, 'the number of elements', MAX_ELEMENTS);
    return length;
  }

  /**
   * @param {Uint8Array} a
   * @param {Uint8Array} b
   * @returns {number} The length of each.
   */
  function checkPair(a, b) {
    return checkBytes(b, 'b', checkArray(a, 'a'));
  }

  /**
   * @param {string} call
   * @returns {(a: Uint8Array) => Bytes}
   */
  const unary = (call) => (a) => {
    const out = allocate(checkArray(a, 'a'));
    checkStatus(binding[call](size, out, a));
    return out;
  };

  /**
   * @param {string} call
   * @returns {(a: Uint8Array, b: Uint8Array) => Bytes}
   */
  const binary = (call) => (a, b) => {
    const out = allocate(checkPair(a, b));
    checkStatus(binding[call](size, out, a, b));
    return out;
  };

  return freezeData({
    MODULUS: modulus,

    random(count = 1) {
      if (typeof count !== 'number') {
        throw new TricryptError('ERR_TC_TYPE', `count must be a number, not ${describe(count)}`);
      }
      checkLimit(count, 'the number of elements', MAX_ELEMENTS);
      const out = fillRandom(allocate(size * checkInteger(count, 'count', 0, MAX_ELEMENTS)));
      checkStatus(binding.fieldReduce(size, out));
      return out;
    },

    equals(a, b) {
      checkPair(a, b);
      return checkStatus(binding.fieldEqual(size, a, b)) === 1;
    },

    add: binary('fieldAdd'),
    subtract: binary('fieldSubtract'),
    multiply: binary('fieldMultiply'),
    square: unary('fieldSquare'),
    invert: unary('fieldInvert'),

    sqrt(a) {
      const length = checkArray(a, 'a');
      const roots = allocate(length);
      const isSquare = allocate(length / size);
      checkStatus(binding.fieldSqrt(size, roots, isSquare, a));
      return { roots, isSquare };
    },
  });
}

module.exports = { defineField };
