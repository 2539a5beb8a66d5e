'use strict';

// Modular arithmetic on BigInts, and their spelling in C.

/** @type {(base: bigint, exponent: bigint, modulus: bigint) => bigint} */
const power = (base, exponent, modulus) =>
  exponent === 0n
    ? 1n
    : (power((base * base) % modulus, exponent >> 1n, modulus) * (exponent & 1n ? base : 1n)) % modulus;

/** @param {bigint} value */
const bitLength = (value) => value.toString(2).length;

/** @param {bigint} value */
const wordCount = (value) => Math.ceil(bitLength(value) / 64);

/** @param {bigint} value */
const word = (value) => `0x${BigInt.asUintN(64, value).toString(16).padStart(16, '0')}`;

/**
 * A C initialiser of little-endian words.
 * @param {bigint} value
 * @param {number} count
 */
const words = (value, count) =>
  `{${Array.from({ length: count }, (_, i) => word(value >> BigInt(64 * i))).join(', ')}}`;

/**
 * -1 / odd mod 2^64. The odd numbers mod 2^64 are a group of order 2^63.
 * @param {bigint} odd
 */
const negatedInverse = (odd) => BigInt.asUintN(64, -power(odd, 2n ** 63n - 1n, 2n ** 64n));

module.exports = { power, bitLength, wordCount, word, words, negatedInverse };
