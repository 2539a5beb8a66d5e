'use strict';

// Targets and nonces: BigInts outside, little-endian bytes inside.

const { fromHex, toHex } = require('../platform');
const { binding } = require('../internal/binding');
const { allocate } = require('../internal/bytes');
const { checkInteger, describe } = require('../internal/check');
const { TricryptError } = require('../errors');

/** @import { Bytes } from '../platform/types' */

const MAX_TARGET = 2n ** 256n - 1n;

/**
 * @param {bigint} value Not negative, and small enough to fit.
 * @param {number} size
 * @returns {Bytes}
 */
const toLittleEndian = (value, size) => fromHex(value.toString(16).padStart(2 * size, '0')).reverse();

/**
 * @param {Uint8Array} bytes
 * @returns {bigint}
 */
const fromLittleEndian = (bytes) => BigInt(`0x${toHex(Uint8Array.from(bytes).reverse())}`);

/**
 * @param {unknown} value
 * @param {string} name
 * @returns {bigint}
 */
function checkTargetNumber(value, name) {
  if (typeof value === 'bigint' && value >= 0n && value <= MAX_TARGET) return value;
  const given = typeof value === 'bigint' ? '' : `, not ${describe(value)}`;
  throw new TricryptError('ERR_TC_OPTION', `${name} must be a BigInt from 0 to 2^256 - 1${given}`);
}

/** @type {(value: unknown, name: string) => Bytes} */
const checkTarget = (value, name) => toLittleEndian(checkTargetNumber(value, name), 32);

/**
 * Checks a number that is an argument, or a field of one.
 * @param {unknown} value
 * @param {string} name
 * @param {number} min
 * @param {number} max
 */
function checkNumber(value, name, min, max) {
  if (typeof value === 'number') return checkInteger(value, name, min, max);
  throw new TricryptError('ERR_TC_TYPE', `${name} must be a number, not ${describe(value)}`);
}

/**
 * @param {number} bits
 * @returns {Bytes | undefined} Nothing if the target is zero, negative or too wide.
 */
function expandTarget(bits) {
  const target = allocate(32);
  return binding.equihashExpandTarget(target, bits) < 0 ? undefined : target;
}

/**
 * Expands a header's compact target.
 * @param {number} bits An unsigned 32-bit number.
 * @returns {bigint} 0n if `bits` stands for a negative number, or one wider than 256 bits.
 */
function bitsToTarget(bits) {
  const target = expandTarget(checkNumber(bits, 'bits', 0, 2 ** 32 - 1));
  return target ? fromLittleEndian(target) : 0n;
}

/**
 * The compact form of a target. It keeps only the leading two or three bytes, and so rounds down.
 * @param {bigint} target
 * @returns {number}
 */
function targetToBits(target) {
  if (typeof target !== 'bigint') {
    throw new TricryptError('ERR_TC_TYPE', `target must be a BigInt, not ${describe(target)}`);
  }
  if (checkTargetNumber(target, 'target') === 0n) return 0;
  // The size in bytes leaves room for a sign bit.
  const size = Math.ceil((target.toString(2).length + 1) / 8);
  return size * 2 ** 24 + Number((target << 24n) >> BigInt(8 * size));
}

module.exports = {
  MAX_TARGET,
  toLittleEndian,
  checkNumber,
  checkTargetNumber,
  checkTarget,
  expandTarget,
  bitsToTarget,
  targetToBits,
};
