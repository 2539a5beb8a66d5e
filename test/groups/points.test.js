'use strict';

const { createHash } = require('node:crypto');
const fc = require('fast-check');
const test = require('tape');
const { ed25519, ristretto255 } = require('tricrypt');
const { hex, fromHex, seededBytes, vectorTest, holdsForAll, property } = require('../support');

const { ORDER } = ed25519.scalar;
const P = 2n ** 255n - 19n;
const toBigInt = (bytes) => BigInt(`0x0${hex(Buffer.from(bytes).reverse())}`);
const toBytes = (number) => fromHex(number.toString(16).padStart(64, '0')).reverse();
const encoded = (point) => hex(point.toBytes());
const range = (count) => Array.from({ length: count }, (_, i) => i);
const seededScalar = (seed) => toBigInt(seededBytes(seed, 64)) % ORDER;

const scalars = fc.oneof(
  fc.nat().map(seededScalar),
  fc.bigInt(0n, ORDER - 1n),
  fc.constantFrom(0n, 1n, ORDER - 1n),
);

/** The encoding that `bytes` decodes and encodes to, or undefined if it is refused. */
function roundTrip(Point, bytes, code) {
  try {
    return encoded(Point.fromBytes(bytes));
  } catch (error) {
    if (error.code !== code) throw error;
  }
}

const GROUPS = {
  ed25519: {
    Point: ed25519.Point,
    sample: (seed) => ed25519.Point.BASE.multiply(seededScalar(seed)).add(ed25519.Point.TORSION[seed % 8]),
  },
  ristretto255: {
    Point: ristretto255.Point,
    sample: (seed) => ristretto255.Point.fromUniformBytes(seededBytes(seed, 64)),
  },
};

for (const [name, { Point, sample }] of Object.entries(GROUPS)) {
  const points = fc.oneof(fc.nat().map(sample), fc.constantFrom(Point.ZERO, Point.BASE));
  const loadNoble = async () => (await import('@noble/curves/ed25519.js'))[name].Point;

  test(`${name}.Point: obeys the group laws`, (t) => {
    const three = [points, points, points];
    property(t, 'associative', three, (p, q, r) =>
      p
        .add(q)
        .add(r)
        .equals(p.add(q.add(r))),
    );
    property(t, 'commutative', three, (p, q) => encoded(p.add(q)) === encoded(q.add(p)));
    property(
      t,
      'identity and inverse',
      three,
      (p) => p.add(Point.ZERO).equals(p) && p.add(p.negate()).equals(Point.ZERO),
    );
    property(t, 'subtract undoes add', three, (p, q) => p.add(q).subtract(q).equals(p));
    property(t, 'equals follows the encoding', three, (p, q) => p.equals(q) === (encoded(p) === encoded(q)));
    property(
      t,
      'only zero is its own negative',
      [scalars],
      (k) => Point.BASE.multiply(k).negate().equals(Point.BASE.multiply(k)) === (k === 0n),
    );
    property(t, 'multiply distributes', [points, points, scalars], (p, q, k) =>
      p
        .add(q)
        .multiply(k)
        .equals(p.multiply(k).add(q.multiply(k))),
    );
    t.end();
  });

  test(`${name}.Point: agrees with noble`, async (t) => {
    const Noble = await loadNoble();
    const theirs = (point) => Noble.fromBytes(point.toBytes());
    t.equal(encoded(Point.BASE), Noble.BASE.toHex());
    t.equal(encoded(Point.ZERO), Noble.ZERO.toHex());
    property(t, 'add', [points, points], (p, q) => encoded(p.add(q)) === theirs(p).add(theirs(q)).toHex());
    property(t, 'double', [points], (p) => encoded(p.double()) === theirs(p).double().toHex());
    property(
      t,
      'multiply: by BigInt, by bytes and from a table',
      [points, scalars],
      (p, k) => {
        const tabled = Point.fromBytes(p.toBytes()).precompute();
        const expected = theirs(p).multiplyUnsafe(k).toHex();
        return [p.multiply(k), p.multiply(toBytes(k)), tabled.multiply(k)].every(
          (q) => encoded(q) === expected,
        );
      },
      60,
    );
    property(
      t,
      'multiples of the base',
      [scalars],
      (k) => encoded(Point.BASE.multiply(k)) === Noble.BASE.multiplyUnsafe(k).toHex(),
      40,
    );

    const edges = range(40).flatMap((i) =>
      [BigInt(i), P - 21n + BigInt(i)].flatMap((y) => [y, y + 2n ** 255n]),
    );
    const strings = [...edges.map(toBytes), ...range(300).map((i) => seededBytes(i, 32))];
    holdsForAll(
      t,
      strings,
      (bytes) => roundTrip(Point, bytes, 'ERR_TC_ENCODING') === roundTrip(Noble, bytes),
      'accepts the same strings',
    );
  });

  test(`${name}.Point: msmVartime is the sum of the products`, (t) => {
    const all = range(1100).map(sample);
    const weights = all.map((_, i) => [seededScalar(i), 0n, seededScalar(i), ORDER - 1n, 1n][i % 5]);
    all[7] = all[5];
    all[10] = Point.ZERO;
    const sums = [Point.ZERO];
    all.forEach((point, i) => sums.push(sums[i].add(point.multiply(weights[i]))));
    const mixed = weights.map((k, i) => (i % 2 ? k : toBytes(k)));
    holdsForAll(
      t,
      [0, 1, 2, 3, 8, 33, 200, 600, 1100],
      (n) => Point.msmVartime(all.slice(0, n), mixed.slice(0, n)).equals(sums[n]),
      'at each size',
    );
    t.end();
  });
}

test('ed25519.Point: small and mixed points', async (t) => {
  const { Point } = ed25519;
  const { ED25519_TORSION_SUBGROUP } = await import('@noble/curves/ed25519.js');
  t.deepEqual(Point.TORSION.map(encoded).sort(), [...ED25519_TORSION_SUBGROUP].sort());
  const prime = Point.BASE.multiply(seededScalar('prime'));
  holdsForAll(t, Point.TORSION, (small, i) => Point.TORSION[1].multiply(BigInt(i)).equals(small), 'in order');
  holdsForAll(
    t,
    Point.TORSION,
    (small) => small.isSmallOrder() && !prime.add(small).isSmallOrder(),
    'isSmallOrder',
  );
  holdsForAll(
    t,
    Point.TORSION,
    (small, i) => [small, prime.add(small)].every((p) => p.isTorsionFree() === (i === 0)),
    'isTorsionFree',
  );
  holdsForAll(
    t,
    Point.TORSION,
    (small) => prime.add(small).clearCofactor().equals(prime.multiply(8n)),
    'clearCofactor',
  );
});

test('ed25519.Point: affine coordinates', (t) => {
  const { Point } = ed25519;
  // RFC 8032, section 5.1.
  const x = 15112221349535400772501151409588531511454012693041857206046113283949847762202n;
  const y = 46316835694926478169428394003475163141307993866256225615783033603165251855960n;
  t.deepEqual(Point.BASE.add(Point.ZERO).toAffine(), { x: toBytes(x), y: toBytes(y) });
  t.ok(Point.fromAffine({ x, y }).double().equals(Point.BASE.double()));
  property(t, 'round trip', [fc.nat().map(GROUPS.ed25519.sample)], (p) =>
    Point.fromAffine(p.toAffine()).equals(p),
  );
  for (const bad of [
    { x, y: y + 1n },
    { x: x + P, y },
    { x, y: y + P },
    { x: P, y: 1n },
    { x: -x, y },
    { x: 0n, y: 0n },
  ]) {
    t.throws(() => Point.fromAffine(bad), { code: 'ERR_TC_ENCODING' });
  }
  t.throws(() => Point.fromAffine({ x }), { code: 'ERR_TC_TYPE' });
  t.throws(() => Point.fromAffine(), { code: 'ERR_TC_TYPE' });
  t.end();
});

test('ristretto255.Point: maps and hashes as the standards say', async (t) => {
  const { Point } = ristretto255;
  const { ristretto255_hasher: noble } = await import('@noble/curves/ed25519.js');
  // RFC 9496, appendix A.3, whose first input is this digest.
  const uniform = createHash('sha512')
    .update('Ristretto is traditionally a short shot of espresso coffee')
    .digest();
  t.equal(
    encoded(Point.fromUniformBytes(uniform)),
    '3066f82a1a747d45120d1740f14358531a8f04bbffe6a819f86dfe50f44a0a46',
  );
  const inputs = [Buffer.alloc(64), Buffer.alloc(64, 0xff), ...range(50).map((i) => seededBytes(i, 64))];
  holdsForAll(
    t,
    inputs,
    (bytes) => encoded(Point.fromUniformBytes(bytes)) === noble.deriveToCurve(bytes).toHex(),
    'fromUniformBytes',
  );
  const cases = [0, 1, 127, 5000].flatMap((size) =>
    [1, 254, 255, 256, 1000].map((tag) => [seededBytes(tag, size), seededBytes(size, tag)]),
  );
  holdsForAll(
    t,
    cases,
    ([message, DST]) =>
      encoded(Point.hashToGroup(message, DST)) === noble.hashToCurve(message, { DST }).toHex(),
    'hashToGroup',
  );
  t.ok(
    Point.hashToGroup(uniform, 'é').equals(Point.hashToGroup(uniform, fromHex('c3a9'))),
    'a text tag is UTF-8',
  );
  t.throws(() => Point.hashToGroup(uniform, ''), { code: 'ERR_TC_LENGTH' });
  t.throws(() => Point.hashToGroup(uniform), { code: 'ERR_TC_TYPE' });
});

vectorTest(
  'ristretto255.Point: RFC 9496',
  'curves/rfc9496-ristretto255.json',
  (t, { multiples, invalid, fromUniform }) => {
    const { Point } = ristretto255;
    holdsForAll(
      t,
      multiples,
      (text, i) => {
        const point = Point.BASE.multiply(BigInt(i));
        return encoded(point) === text && Point.fromBytes(fromHex(text)).equals(point);
      },
      'multiples',
    );
    holdsForAll(
      t,
      invalid,
      ({ encoding }) => !roundTrip(Point, fromHex(encoding), 'ERR_TC_ENCODING'),
      'invalid',
    );
    holdsForAll(
      t,
      fromUniform,
      ({ input, output }) => encoded(Point.fromUniformBytes(fromHex(input))) === output,
      'map',
    );
  },
);

test('scalar: agrees with BigInt', (t) => {
  const { scalar } = ristretto255;
  const is = (bytes, number) => bytes.equals(toBytes(((number % ORDER) + ORDER) % ORDER));
  t.equal(scalar, ed25519.scalar);
  t.equal(ORDER, 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3edn);
  property(t, 'add', [scalars, scalars], (a, b) => is(scalar.add(a, toBytes(b)), a + b));
  property(t, 'subtract', [scalars, scalars], (a, b) => is(scalar.subtract(toBytes(a), b), a - b));
  property(t, 'multiply', [scalars, scalars], (a, b) => is(scalar.multiply(a, b), a * b));
  property(t, 'negate', [scalars], (a) => is(scalar.negate(a), -a));
  property(t, 'invert', [scalars.filter(Boolean)], (a) => (toBigInt(scalar.invert(a)) * a) % ORDER === 1n);
  holdsForAll(
    t,
    range(65).map((size) => seededBytes(size, size)),
    (bytes) => [bytes, toBigInt(bytes)].every((value) => is(scalar.reduce(value), toBigInt(bytes))),
    'reduce',
  );
  const drawn = new Set(range(200).map(() => toBigInt(scalar.random())));
  t.ok(
    drawn.size === 200 && [...drawn].every((k) => k < ORDER) && [...drawn].some((k) => k > ORDER / 2n),
    'random',
  );
  t.end();
});
