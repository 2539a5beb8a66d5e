'use strict';

const fc = require('fast-check');
const test = require('tape');
const { field25519, field448 } = require('tricrypt');
const { hex, holdsForAll, property, seededBytes } = require('../support');
const { notBytes, viewsOf } = require('../support/views');
const { bytesOf, valueOf, edgyValues } = require('./support/elements');

const FIELDS = [
  ['field25519', field25519, 32, 2n ** 255n - 19n],
  ['field448', field448, 56, 2n ** 448n - 2n ** 224n - 1n],
];

for (const [name, field, size, p] of FIELDS) {
  const pack = (values) => Buffer.concat(values.map((value) => bytesOf(value, size)));
  const unpack = (bytes) =>
    Array.from({ length: bytes.length / size }, (_, i) => valueOf(bytes.subarray(i * size, (i + 1) * size)));
  const seeded = (seed, count) => unpack(seededBytes(seed, count * size));
  const mod = (value) => ((value % p) + p) % p;
  const power = (x, n) => (n === 0n ? 1n : mod(power(mod(x * x), n / 2n) * (n % 2n ? x : 1n)));
  const edges = edgyValues(p, size);

  const arithmetic = {
    add: (a, b) => a + b,
    subtract: (a, b) => a - b,
    multiply: (a, b) => a * b,
    square: (a) => a * a,
  };
  const matches = (operation, as, bs) =>
    field[operation](pack(as), pack(bs)).equals(pack(as.map((a, i) => mod(arithmetic[operation](a, bs[i])))));

  const inverts = (values) => {
    const inverses = unpack(field.invert(pack(values)));
    const isInverse = (a, inverse) =>
      inverse < p && (mod(a) === 0n ? inverse === 0n : mod(a * inverse) === 1n);
    return values.every((a, i) => isInverse(a, inverses[i]));
  };

  // Euler's criterion judges the elements that are said to have no root.
  const findsRoots = (values) => {
    const { roots, isSquare } = field.sqrt(pack(values));
    const isRight = (root, i) =>
      isSquare[i] === 1
        ? root < p && root % 2n === 0n && mod(root * root) === mod(values[i])
        : isSquare[i] === 0 && root === 0n && power(values[i], (p - 1n) / 2n) === p - 1n;
    return (
      isSquare.length === values.length &&
      roots.length === size * values.length &&
      unpack(roots).every(isRight)
    );
  };

  test(`${name}: agrees with BigInt on every pair of edge values`, (t) => {
    t.equal(field.MODULUS, p);
    for (const operation of Object.keys(arithmetic)) {
      holdsForAll(
        t,
        edges,
        (b) =>
          matches(
            operation,
            edges,
            edges.map(() => b),
          ),
        operation,
      );
    }
    t.ok(inverts(edges), 'invert');
    t.ok(findsRoots(edges), 'sqrt');
    t.end();
  });

  test(`${name}: agrees with BigInt on arrays of any length`, (t) => {
    const counts = Array.from({ length: 19 }, (_, count) => count);
    for (const operation of Object.keys(arithmetic)) {
      holdsForAll(t, [...counts, 3001], (n) => matches(operation, seeded(n, n), seeded(-n, n)), operation);
    }
    holdsForAll(t, counts, (n) => findsRoots(seeded(n, n)), 'sqrt');
    const element = fc.oneof(fc.constantFrom(0n, p), fc.bigInt(0n, 2n ** BigInt(8 * size) - 1n));
    property(
      t,
      'a zero spoils no other inverse',
      [fc.array(element, { maxLength: 500, size: 'max' })],
      inverts,
      20,
    );
    t.end();
  });

  test(`${name}: equals compares every element mod p`, (t) => {
    const values = seeded('equals', 11);
    const changed = (at) =>
      pack(values.map((value, i) => (i === at ? value ^ (1n << BigInt(23 * at)) : value)));
    t.equal(field.equals(pack(edges), pack(edges.map(mod))), true);
    t.equal(field.equals(pack([]), pack([])), true);
    holdsForAll(t, values, (_, at) => field.equals(pack(values), changed(at)) === false, 'one bit differs');
    t.end();
  });

  test(`${name}: random gives distinct reduced elements`, (t) => {
    const values = unpack(field.random(200));
    t.equal(new Set(values).size, 200);
    t.ok(values.every((value) => value < p) && values.some((value) => value > p / 2n));
    t.deepEqual([field.random().length, field.random(0).length], [size, 0]);
    for (const bad of ['2', 2n, null]) t.throws(() => field.random(bad), { code: 'ERR_TC_TYPE' });
    for (const bad of [-1, 1.5, NaN]) t.throws(() => field.random(bad), { code: 'ERR_TC_OPTION' });
    t.throws(() => field.random(2 ** 24 + 1), { code: 'ERR_TC_LIMIT' });
    t.end();
  });

  test(`${name}: reads every kind of view, and refuses all else`, (t) => {
    const values = seeded('views', 5);
    const a = pack(values);
    const squares = pack(values.map((value) => mod(value * value)));
    holdsForAll(t, viewsOf(a), (view) => field.multiply(view, view).equals(squares), 'views');
    t.equal(field.square(a).buffer.byteLength, a.length, 'a result owns its memory');
    t.equal(hex(a), hex(pack(values)), 'the input is left alone');

    // Never touched, so it costs no memory.
    const tooMany = new Uint8Array(size * (2 ** 24 + 1));
    for (const call of [
      field.add,
      field.subtract,
      field.multiply,
      field.equals,
      field.square,
      field.invert,
      field.sqrt,
    ]) {
      for (const bad of notBytes(size)) t.throws(() => call(bad, a), { code: 'ERR_TC_TYPE' });
      t.throws(() => call(a.subarray(1), a.subarray(1)), { code: 'ERR_TC_LENGTH' }, 'part of an element');
      t.throws(() => call(tooMany, tooMany), { code: 'ERR_TC_LIMIT' });
    }
    for (const call of [field.add, field.subtract, field.multiply, field.equals]) {
      for (const bad of notBytes(size)) t.throws(() => call(a, bad), { code: 'ERR_TC_TYPE' });
      t.throws(() => call(a, a.subarray(size)), { code: 'ERR_TC_LENGTH' }, 'b is shorter');
      t.throws(() => call(a.subarray(size), a), { code: 'ERR_TC_LENGTH' }, 'b is longer');
    }
    t.end();
  });
}
