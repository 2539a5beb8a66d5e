'use strict';

// Targets and nonces: BigInts outside, little-endian bytes inside.

const { fromHex, toHex } = require('../platform');
const { binding } = require('../internal/binding');
const { allocate } = require('../internal/bytes');
const { describe } = require('../internal/check');
const { TricryptError } = require('../internal/errors');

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
 * @returns {Bytes}
 */
function checkTarget(value, name) {
  if (typeof value === 'bigint' && value >= 0n && value <= MAX_TARGET) return toLittleEndian(value, 32);
  const given = typeof value === 'bigint' ? '' : `, not ${describe(value)}`;
  throw new TricryptError('ERR_TC_OPTION', `${name} must be a BigInt from 0 to 2^256 - 1${given}`);
}

/**
 * @param {number} bits
 * @returns {Bytes | undefined} Nothing if the target is zero, negative or too wide.
 */
function expandTarget(bits) {
  const target = allocate(32);
  return binding.equihashExpandTarget(target, bits) < 0 ? undefined : target;
}

module.exports = { MAX_TARGET, toLittleEndian, fromLittleEndian, checkTarget, expandTarget };
