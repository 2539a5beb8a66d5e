'use strict';

// The curves on which RFC 9380, section 8.8, maps to BLS12-381, and their isogenies by Velu's formulas.

const assert = require('node:assert');
const { fp2Over } = require('./fp2');
const { CURVES } = require('./moduli');
const { curveOver, groupOf } = require('./pairing-curves');

/** @import { Fp2 } from './fp2' */
/** @typedef {Fp2[]} Polynomial The constant term comes first. */

const { p } = CURVES.bls12_381;
const { add, sub, mul, pow } = fp2Over(p);

/** @type {(n: bigint | number) => Fp2} */
const integer = (n) => [BigInt(n), 0n];

/** The isogeny ends by dividing x by the square of `scale`, and y by its cube. */
const MAPS = {
  g1: {
    nonSquare: integer(11),
    a: integer(
      0x144698a3b8e9433d693a02c96d4982b0ea985383ee66a8d8e8981aefd881ac98936f8da0e0f97f5cf428082d584c1dn,
    ),
    b: integer(
      0x12e2908d11688030018b12e8753eee3b2016c1f0f24f4070a0b9c14fcef35ef55a23215a316ceaa5d1cc48e98e172be0n,
    ),
    scale: integer(11),
  },
  g2: { nonSquare: [-2n, -1n], a: [0n, 240n], b: [1012n, 1012n], scale: integer(-3) },
};

/** @type {(...terms: Polynomial[]) => Polynomial} */
const sum = (...terms) =>
  Array.from({ length: Math.max(...terms.map((f) => f.length)) }, (_, i) =>
    add(...terms.map((f) => f[i] ?? integer(0))),
  );

/** @type {(...factors: Polynomial[]) => Polynomial} */
const product = (...factors) =>
  factors.reduce(
    (f, g) => sum(...f.map((c, i) => [...Array(i).fill(integer(0)), ...g.map((d) => mul(c, d))])),
    [integer(1)],
  );

/** @type {(f: Polynomial) => Polynomial} */
const derivativeOf = (f) => f.slice(1).map((c, i) => mul(c, integer(i + 1)));

/** The x of one of each pair of opposite points of order 11. The curve has p - z points, as ours does. */
function kernelOfG1() {
  const { rightSide, multiply } = curveOver(p, MAPS.g1.a, MAPS.g1.b);
  for (let x = 0; ; x++) {
    const y = pow(rightSide(integer(x)), (p + 1n) / 4n);
    if (`${mul(y, y)}` !== `${rightSide(integer(x))}`) continue;
    const point = multiply([integer(x), y], (p - groupOf('bls12_381', 'g1').z) / 11n);
    if (point) return [1n, 2n, 3n, 4n, 5n].map((n) => /** @type {Fp2[]} */ (multiply(point, n))[0]);
  }
}

/**
 * The image of (x, y) is (N(x) / (s h(x))^2, y M(x) / (s h(x))^3), where `x` is N, `y` is M and `kernel` is h.
 * @param {'g1' | 'g2'} group
 */
function isogenyTo(group) {
  const { a, b, scale } = MAPS[group];
  const { rightSide, derivative } = curveOver(p, a, b);
  const roots = group === 'g1' ? kernelOfG1() : [[-6n, 6n]];
  const lines = roots.map((root) => [sub(integer(0), root), integer(1)]);
  const [u, v] = [
    roots.map((x) => mul(integer(4), rightSide(x))),
    roots.map((x) => mul(integer(2), derivative(x))),
  ];
  const w = roots.map((x, i) => add(u[i], mul(x, v[i])));
  assert.deepEqual(sub(a, mul(integer(5), add(...v))), integer(0));
  assert.deepEqual(sub(b, mul(integer(7), add(...w))), mul(groupOf('bls12_381', group).b, pow(scale, 6n)));

  // The new x is x plus v / (x - root) + u / (x - root)^2 for each root, and y is multiplied by its derivative.
  const kernel = product(...lines);
  const fractions = lines.map((line, i) => {
    const others = product(...lines.filter((other) => other !== line));
    return product(sum(product([v[i]], line), [u[i]]), others, others);
  });
  const x = sum(product([integer(0), integer(1)], kernel, kernel), ...fractions);
  const y = sum(product(derivativeOf(x), kernel), product([integer(-2)], x, derivativeOf(kernel)));
  return { ...MAPS[group], polynomials: { x, y, kernel } };
}

module.exports = { isogenyTo };
