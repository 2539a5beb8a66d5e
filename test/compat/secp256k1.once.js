'use strict';

// Both drop-ins against the packages themselves, with right and wrong arguments.

const assert = require('node:assert');
const fc = require('fast-check');
const test = require('tape');
const tiny = require('tiny-secp256k1');
const { hex, holdsForAll, property, seededBytes } = require('../support');
const { N, P, mapBytes, outcomeOf, toBytes, toNumber } = require('./secp256k1-support');

/** The package ships its native build for few platforms, and its JavaScript fallback answers differently. */
const HAS_NATIVE = process.platform === 'linux' && process.arch === 'x64';
const RUNS = 400 * Number(process.env.TC_TEST_SCALE ?? 1);

const anyOf = (...values) => fc.constantFrom(...values);
const mostly = (usual, rare) => fc.oneof({ weight: 7, arbitrary: usual }, rare);
const bytesOf = (size) => fc.nat().map((seed) => seededBytes(seed, size));
const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

const wrong = fc.oneof(
  anyOf(
    undefined,
    null,
    true,
    0,
    1,
    -1,
    NaN,
    1n,
    '',
    'text',
    [],
    [1],
    {},
    new Uint16Array(16),
    new ArrayBuffer(32),
  ),
  anyOf(0, 31, 32, 33, 64, 65, 72).chain(bytesOf),
);

// Two keys and their negatives, so that arguments often match or cancel.
const [key, other, digest] = ['key', 'other', 'digest'].map((seed) => seededBytes(seed, 32));
const keys = [key, other].flatMap((d) => [d, tiny.privateNegate(d)]);
const edges = [
  0n,
  1n,
  2n,
  5n,
  7n,
  P - N - 1n,
  P - N,
  N / 2n,
  N / 2n + 1n,
  N - 1n,
  N,
  N + 1n,
  P,
  2n ** 256n - 1n,
];
const scalar = fc.oneof(anyOf(...keys), anyOf(...keys), anyOf(...edges.map((x) => toBytes(x))), bytesOf(32));
const message = mostly(anyOf(digest), scalar);

const points = keys.flatMap((d) => [true, false].map((compressed) => tiny.pointFromScalar(d, compressed)));
const prefixed = (body) => fc.tuple(fc.nat(8), body).map(([first, rest]) => join([first], rest));
const point = fc.oneof(
  { weight: 6, arbitrary: anyOf(...points) },
  prefixed(anyOf(...points.map((p) => p.slice(1)))),
  prefixed(scalar),
  anyOf(...points.map((p) => p.slice(1, 33))),
);
const xs = [key, other, tiny.privateAdd(key, other), tiny.privateSub(key, other)].map(
  tiny.xOnlyPointFromScalar,
);
const xOnly = fc.oneof({ weight: 3, arbitrary: anyOf(...xs) }, scalar);

const withHighS = (s) => join(s.slice(0, 32), toBytes(N - toNumber(s.slice(32))));
const pair = fc.tuple(scalar, scalar).map((halves) => join(...halves));
const signed = keys.map((d) => tiny.sign(digest, d));
const signature = fc.oneof(anyOf(...signed, ...signed.map(withHighS)), pair);
const schnorr = fc.oneof(anyOf(...keys.map((d) => tiny.signSchnorr(digest, d))), pair);

/** An element of DER, whose length is now and then wrong, or longer than it need be. */
const element = (tag, contents) =>
  fc.tuple(contents, fc.nat(40)).map(([body, fault]) => {
    const size = body.length;
    const shortest = size < 128 ? [size] : size < 256 ? [0x81, size] : [0x82, size >> 8, size];
    const lengths = [[0x81, size], [0x82, 0, size], [size + 1], [size - 1], [0x80], [0xff]];
    return join([tag], lengths[fault - 30] ?? shortest, body);
  });
const integer = element(
  2,
  fc
    .tuple(anyOf([], [], [], [0], [0], [0xff]), fc.oneof(scalar, anyOf(0, 1, 31, 33, 130).chain(bytesOf)))
    .map((parts) => join(...parts)),
);
const trailer = mostly(anyOf([]), anyOf([], [0]));
const joined = (...parts) => fc.tuple(...parts).map((values) => join(...values));
const der = joined(element(0x30, joined(integer, integer, trailer)), trailer);

const flag = anyOf(undefined, true, false);
const output = (size) => anyOf(undefined, Buffer.alloc(size), Buffer.alloc, (n) => new Uint8Array(n));
const keyForm = [
  flag,
  mostly(
    anyOf(undefined, Buffer.alloc),
    anyOf(33, 65).map((size) => Buffer.alloc(size)),
  ),
];
const options = (members) =>
  fc.record(
    Object.fromEntries(Object.entries(members).map(([name, value]) => [name, mostly(value, wrong)])),
    {
      requiredKeys: [],
    },
  );
const noncefn = anyOf(
  (message, d, algorithm, data, attempt) => (attempt === 0 ? data : toBytes(attempt)),
  (message, d, algorithm, data, attempt) => [message, d][attempt] ?? algorithm,
  async () => key,
);
const hashfn = anyOf(
  (x) => x,
  (x, y) => join(x, y),
  (x, y, data) => data,
);

const SECP256K1 = {
  contextRandomize: [scalar],
  privateKeyVerify: [scalar],
  privateKeyNegate: [scalar],
  privateKeyTweakAdd: [scalar, scalar],
  privateKeyTweakMul: [scalar, scalar],
  publicKeyVerify: [point],
  publicKeyCreate: [scalar, ...keyForm],
  publicKeyConvert: [point, ...keyForm],
  publicKeyNegate: [point, ...keyForm],
  publicKeyCombine: [fc.array(mostly(point, wrong), { maxLength: 3 }), ...keyForm],
  publicKeyTweakAdd: [point, scalar, ...keyForm],
  publicKeyTweakMul: [point, scalar, ...keyForm],
  signatureNormalize: [signature],
  signatureExport: [signature, output(72)],
  signatureImport: [der, output(64)],
  ecdsaSign: [scalar, scalar, options({ data: scalar, noncefn }), output(64)],
  ecdsaVerify: [signature, message, point],
  ecdsaRecover: [signature, anyOf(0, 1, 0, 1, 2, 3, 4, 1.5), message, ...keyForm],
  ecdh: [
    point,
    scalar,
    options({ data: scalar, hashfn, xbuf: scalar, ybuf: scalar }),
    fc.oneof(output(32), bytesOf(32)),
  ],
};

const extra = fc.oneof(anyOf(undefined), scalar);
const TINY = {
  __initializeContext: [],
  isPoint: [point],
  isPointCompressed: [point],
  isXOnlyPoint: [xOnly],
  isPrivate: [scalar],
  pointAdd: [point, point, flag],
  pointAddScalar: [point, scalar, flag],
  pointCompress: [point, flag],
  pointFromScalar: [scalar, flag],
  xOnlyPointFromScalar: [scalar],
  xOnlyPointFromPoint: [point],
  pointMultiply: [point, scalar, flag],
  privateAdd: [scalar, scalar],
  privateSub: [scalar, scalar],
  privateNegate: [scalar],
  xOnlyPointAddTweak: [xOnly, scalar],
  xOnlyPointAddTweakCheck: [xOnly, scalar, xOnly, anyOf(undefined, 0, 1)],
  sign: [scalar, scalar, extra],
  signRecoverable: [scalar, scalar, extra],
  signSchnorr: [scalar, scalar, extra],
  verify: [message, point, signature, flag],
  recover: [message, signature, anyOf(0, 1, 0, 1, 2, 3, 4), flag],
  verifySchnorr: [message, xOnly, schnorr],
};

const typed = (bytes) => `${bytes.constructor.name} ${hex(bytes)}`;

/** The outcome of a call on copies of the arguments, and what they hold afterwards. */
function observe(call, args) {
  const copies = mapBytes(args, (bytes) => (Buffer.isBuffer(bytes) ? Buffer.from(bytes) : bytes.slice()));
  return { ...outcomeOf(call, copies, typed), after: mapBytes(copies, typed) };
}

for (const [name, original, functions] of [
  ['secp256k1', HAS_NATIVE && require('secp256k1/bindings'), SECP256K1],
  ['tiny-secp256k1', tiny, TINY],
]) {
  const dropIn = require(`tricrypt/compat/${name}`);

  test(`compat/${name}: answers as the original does`, { skip: !original }, (t) => {
    t.deepEqual(Object.keys(dropIn).sort(), Object.keys(original).sort(), 'the same functions');
    for (const call of Object.keys(original)) {
      const agrees = (args) =>
        assert.deepStrictEqual(observe(dropIn[call], args), observe(original[call], args));
      const parameters = functions[call];
      const few = fc.tuple(...parameters.map((usual) => mostly(usual, wrong)));
      const many = fc.tuple(...parameters.map((usual) => fc.oneof(usual, wrong)));
      property(t, call, [fc.oneof(fc.tuple(...parameters), few, many)], agrees, RUNS);
    }
    t.end();
  });

  test(`compat/${name}: has named imports`, async (t) => {
    const imported = await import(`tricrypt/compat/${name}`);
    holdsForAll(
      t,
      Object.keys(functions),
      (call) => imported[call] === dropIn[call] && imported[call],
      'names',
    );
  });
}
