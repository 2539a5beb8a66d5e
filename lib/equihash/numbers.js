'use strict';

// Targets and nonces: BigInts outside, little-endian bytes inside.

const { binding } = require('../internal/binding');
const { describe } = require('../internal/check');
const { TricryptError } = require('../internal/errors');

const MAX_TARGET = 2n ** 256n - 1n;

/**
 * @param {bigint} value Not negative, and small enough to fit.
 * @param {number} size
 * @returns {Buffer}
 */
const toLittleEndian = (value, size) =>
  Buffer.from(value.toString(16).padStart(2 * size, '0'), 'hex').reverse();

/**
 * @param {Uint8Array} bytes
 * @returns {bigint}
 */
const fromLittleEndian = (bytes) => BigInt(`0x${Buffer.from(bytes).reverse().toString('hex')}`);

/**
 * @param {unknown} value
 * @param {string} name
 * @returns {Buffer}
 */
function checkTarget(value, name) {
  if (typeof value === 'bigint' && value >= 0n && value <= MAX_TARGET) return toLittleEndian(value, 32);
  const given = typeof value === 'bigint' ? '' : `, not ${describe(value)}`;
  throw new TricryptError('ERR_TC_OPTION', `${name} must be a BigInt from 0 to 2^256 - 1${given}`);
}

/**
 * @param {number} bits
 * @returns {Buffer | undefined} Nothing if the target is zero, negative or too wide.
 */
function expandTarget(bits) {
  const target = Buffer.alloc(32);
  return binding.equihashExpandTarget(target, bits) < 0 ? undefined : target;
}

module.exports = { MAX_TARGET, toLittleEndian, fromLittleEndian, checkTarget, expandTarget };
