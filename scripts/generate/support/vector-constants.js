'use strict';

// The constants of a modulus for its vector fields, which deps/tricrypt/src/field/montgomery/vector.inc.h explains.

const assert = require('node:assert');
const { bitLength, power, wordCount } = require('./numbers');

/**
 * How many limbs an element has, and how many the radix has.
 * @param {bigint} p
 * @param {number} limbBits
 */
function vectorShape(p, limbBits) {
  const [limbs, steps] = [6, 14].map((spareBits) => Math.ceil((bitLength(p) + spareBits) / limbBits));
  assert(bitLength(p) - limbBits * (limbs - 1) >= 16, 'the last limb must give the quotient by p');
  return { limbs, steps };
}

/** @type {<T>(count: number, make: (i: number) => T) => T[]} */
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** @param {string[]} items */
const braces = (items) => `{${items.join(', ')}}`;

/** @type {(limb: bigint) => string} */
const integer = (limb) => `0x${limb.toString(16)}`;

/** @type {(limb: bigint, exponent: number) => string} */
const double = (limb, exponent) => `${integer(limb)}p${exponent}`;

/**
 * @param {bigint} p
 * @param {44 | 52} limbBits Limbs of 44 bits are doubles, which include their powers of two.
 * @returns {[string, string | number][]}
 */
function constantsFor(p, limbBits) {
  const { limbs, steps } = vectorShape(p, limbBits);
  const [radixBits, packedBits] = [limbBits * steps, 64 * wordCount(p)];
  /** @param {bigint} value */
  const limbsOf = (value) => times(limbs, (i) => BigInt.asUintN(limbBits, value >> BigInt(limbBits * i)));
  /** @param {number} exponent */
  const twoTo = (exponent) => power(exponent < 0 ? (p + 1n) / 2n : 2n, BigInt(Math.abs(exponent)), p);

  // Row k moves limb k up by the steps that remain. The last row is p.
  const folds = times(steps, (k) => {
    const remaining = steps - 1 - k;
    const row = limbsOf(remaining > 0 ? twoTo(-limbBits * remaining) : p);
    return braces(
      row.map((limb, i) => (limbBits === 44 ? double(limb, 44 * (remaining + i)) : integer(limb))),
    );
  });
  const conversions = [2 * radixBits, 0, 2 * radixBits - packedBits, packedBits];
  const constants = {
    LIMBS: limbs,
    STEPS: steps,
    FOLDS: braces(folds),
    CONVERSIONS: braces(conversions.map((exponent) => braces(limbsOf(twoTo(exponent)).map(integer)))),
    ...(limbBits === 44 && {
      UNITS: braces(times(steps + limbs + 1, (k) => double(1n, 44 * k - 2 * radixBits))),
      RECIPROCAL: double(2n ** BigInt(bitLength(p) + 20) / p, -bitLength(p) - 20),
    }),
  };
  return Object.entries(constants).map(([name, value]) => [`FIELD_${name}_${limbBits}`, value]);
}

/**
 * The macros by their names, without TC_.
 * @param {bigint} p
 */
const vectorConstants = (p) => Object.fromEntries([...constantsFor(p, 44), ...constantsFor(p, 52)]);

module.exports = { vectorShape, vectorConstants };
