'use strict';

// Arithmetic in Fp2, whose elements c0 + c1 i are pairs of BigInts.

const { wordCount, words } = require('./numbers');
const { modulo } = require('./tables');

/** @typedef {bigint[]} Fp2 */

/** @param {bigint} p A prime that is 3 mod 4. */
function fp2Over(p) {
  /** @type {(a: Fp2) => Fp2} */
  const reduce = (a) => a.map((c) => ((c % p) + p) % p);
  /** @type {(...terms: Fp2[]) => Fp2} */
  const add = (...terms) => reduce(terms.reduce((a, b) => [a[0] + b[0], a[1] + b[1]]));
  /** @type {(a: Fp2, b: Fp2) => Fp2} */
  const sub = (a, b) => reduce([a[0] - b[0], a[1] - b[1]]);
  /** @type {(...factors: Fp2[]) => Fp2} */
  const mul = (...factors) =>
    factors.reduce((a, b) => reduce([a[0] * b[0] - a[1] * b[1], a[0] * b[1] + a[1] * b[0]]));
  /** @type {(a: Fp2, exponent: bigint) => Fp2} */
  const pow = (a, exponent) =>
    exponent === 0n ? [1n, 0n] : mul(pow(mul(a, a), exponent >> 1n), exponent & 1n ? a : [1n, 0n]);
  /** @type {(a: Fp2) => Fp2} */
  const invert = ([c0, c1]) => mul([c0, -c1], [modulo(p).divide(1n, c0 * c0 + c1 * c1), 0n]);
  const count = wordCount(p);
  const radix = 1n << BigInt(64 * count);
  /** @type {(a: Fp2, degree?: number) => string} A C initialiser of `degree` coefficients in Montgomery form. */
  const montgomeryWords = (a, degree = 2) => {
    const [c0, c1] = mul(a, [radix, 0n]);
    return words(c0 + c1 * radix, degree * count);
  };
  return { add, sub, mul, pow, invert, montgomeryWords };
}

module.exports = { fp2Over };
