'use strict';

// G1 and G2 of BLS12-381 and BN254. Every coordinate is an element of Fp2, whose c1 is 0 in G1.

const assert = require('node:assert');
const { fp2Over } = require('./fp2');
const { BLS_Z, BN_Z, CURVES } = require('./moduli');

/** @import { Fp2 } from './fp2' */
/** @typedef {Fp2[] | null} Point Affine x and y, or null for the identity. */

/** The generators are those of the Zcash protocol, section 5.4.9.2, and of EIP-197. */
const PAIRING_CURVES = {
  bls12_381: {
    z: BLS_Z,
    b: 4n,
    xi: [1n, 1n],
    g1: [
      [
        0x17f1d3a73197d7942695638c4fa9ac0fc3688c4f9774b905a14e3a3f171bac586c55e83ff97a1aeffb3af00adb22c6bbn,
        0n,
      ],
      [
        0x08b3f481e3aaa0f1a09e30ed741d8ae4fcf5e095d5d00af600db18cb2c04b3edd03cc744a2888ae40caa232946c5e7e1n,
        0n,
      ],
    ],
    g2: [
      [
        0x024aa2b2f08f0a91260805272dc51051c6e47ad4fa403b02b4510b647ae3d1770bac0326a805bbefd48056c8c121bdb8n,
        0x13e02b6052719f607dacd3a088274f65596bd0d09920b61ab5da61bbdc7f5049334cf11213945d57e5ac7d055d042b7en,
      ],
      [
        0x0ce5d527727d6e118cc9cdc6da2e351aadfd9baa8cbdd3a76d429a695160d12c923ac9cc3baca289e193548608b82801n,
        0x0606c4a02ea734cc32acd2b02bc28b99cb3e287e85a763af267492ab572e99ab3f370d275cec1da1aaa9075ff05f79ben,
      ],
    ],
  },
  bn254: {
    z: BN_Z,
    b: 3n,
    xi: [9n, 1n],
    g1: [
      [1n, 0n],
      [2n, 0n],
    ],
    g2: [
      [
        0x1800deef121f1e76426a00665e5c4479674322d4f75edadd46debd5cd992f6edn,
        0x198e9393920d483a7260bfb731fb5d25f1aa493335a9e71297e485b7aef312c2n,
      ],
      [
        0x12c85ea5db8c6deb4aab71808dcb408fe3d1e7690c43d37b4ce6cc0166fa7daan,
        0x090689d0585ff075ec9e99ad690c3395bc4b313370b38ef355acdadcd122975bn,
      ],
    ],
  },
};

/**
 * The group law of y^2 = x^3 + ax + b.
 * @param {bigint} p
 * @param {Fp2} a
 * @param {Fp2} b
 */
function curveOver(p, a, b) {
  const { add: plus, sub, mul, invert } = fp2Over(p);
  /** @type {(x: Fp2) => Fp2} */
  const rightSide = (x) => plus(mul(x, x, x), mul(a, x), b);
  /** @type {(x: Fp2) => Fp2} */
  const derivative = (x) => plus(mul([3n, 0n], x, x), a);
  /** @type {(first: Point, second: Point) => Point} */
  function add(first, second) {
    if (!first || !second) return first ?? second;
    const [[x1, y1], [x2, y2]] = [first, second];
    const sameX = `${x1}` === `${x2}`;
    if (sameX && `${y1}` !== `${y2}`) return null;
    const slope = sameX ? mul(derivative(x1), invert(plus(y1, y1))) : mul(sub(y2, y1), invert(sub(x2, x1)));
    const x = sub(mul(slope, slope), plus(x1, x2));
    return [x, sub(mul(slope, sub(x1, x)), y1)];
  }
  /** @type {(point: Point, n: bigint) => Point} */
  const multiply = (point, n) =>
    n === 0n ? null : add(multiply(add(point, point), n / 2n), n % 2n ? point : null);
  return { rightSide, derivative, multiply };
}

/**
 * @param {'bls12_381' | 'bn254'} name
 * @param {'g1' | 'g2'} group
 */
function groupOf(name, group) {
  const { p, order } = CURVES[name];
  const { z, b: plainB, xi, [group]: generator } = PAIRING_CURVES[name];
  const { mul, invert } = fp2Over(p);
  const twist = name === 'bls12_381' ? xi : invert(xi);
  const b = mul([plainB, 0n], group === 'g2' ? twist : [1n, 0n]);
  const law = curveOver(p, [0n, 0n], b);
  assert.deepEqual(law.rightSide(generator[0]), mul(generator[1], generator[1]));
  return { p, order, z, xi, twist, b, generator, ...law };
}

module.exports = { curveOver, groupOf };
