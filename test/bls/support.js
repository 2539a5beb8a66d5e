'use strict';

// What the BLS tests share. Points that no signer would make come from @noble/curves.

const { bls12_381: noble } = require('@noble/curves/bls12-381.js');
const { bls } = require('tricrypt');
const { seededBytes } = require('../support');

const VARIANTS = ['minPk', 'minSig'];
const SUITES = VARIANTS.flatMap((variant) => ['pop', 'basic', 'aug'].map((scheme) => ({ variant, scheme })));

const sizeOf = (group) => (group === noble.G1 ? 48 : 96);
const groupOf = (bytes) => (bytes.length === 48 ? noble.G1 : noble.G2);
const { p } = noble.G1.Point.CURVE();
const toBytes = (number) => Buffer.from(number.toString(16).padStart(96, '0'), 'hex');

const infinity = (size) => Buffer.alloc(size).fill(0xc0, 0, 1);

/** noble's own encoder refuses a point outside the subgroup. */
function compress(group, point) {
  if (point.is0()) return infinity(sizeOf(group));
  const { x, y } = point.toAffine();
  const bytes = Buffer.concat((group === noble.G1 ? [x] : [x.c1, x.c0]).map(toBytes));
  bytes[0] |= 2n * (group === noble.G1 ? y : y.c1 || y.c0) > p ? 0xa0 : 0x80;
  return bytes;
}

const torsions = new Map();

/** A point of the curve whose order is prime to r. In G1 it is 3, which a weighted sum hides most often. */
function torsionOf(group) {
  const { Point } = group;
  if (group === noble.G1) return Point.fromAffine({ x: 0n, y: 2n });
  if (!torsions.has(group)) {
    const x = Point.Fp.create({ c0: 2n, c1: 0n });
    const y = Point.Fp.sqrt(Point.Fp.add(Point.Fp.pow(x, 3n), Point.CURVE().b));
    const point = Point.fromAffine({ x, y });
    let multiple = Point.ZERO;
    for (const bit of Point.Fn.ORDER.toString(2))
      multiple = multiple.double().add(bit === '1' ? point : Point.ZERO);
    torsions.set(group, multiple);
  }
  return torsions.get(group);
}

/** A valid encoding, moved by `sign` times a point outside the subgroup. */
function withTorsion(bytes, sign = 1) {
  const group = groupOf(bytes);
  return compress(group, group.Point.fromBytes(bytes)[sign > 0 ? 'add' : 'subtract'](torsionOf(group)));
}

function flipped(bytes, bit) {
  const copy = Buffer.from(bytes);
  copy[bit >> 3] ^= 0x80 >> (bit & 7);
  return copy;
}

const negated = (bytes) => flipped(bytes, 2);

/** A scheme with some keys, and a maker of valid items. */
function signersOf(suite, count = 4) {
  const scheme = bls(suite);
  const pairs = Array.from({ length: count }, (_, i) => scheme.keyGen(seededBytes(`signer ${i}`, 32)));
  function itemOf(signer, text) {
    const message = typeof text === 'object' ? text : Buffer.from(`message ${text}`);
    const { secretKey, publicKey } = pairs[signer];
    return { signature: scheme.sign(message, secretKey), message, publicKey };
  }
  return { scheme, pairs, itemOf };
}

module.exports = { VARIANTS, SUITES, noble, infinity, withTorsion, flipped, negated, signersOf };
