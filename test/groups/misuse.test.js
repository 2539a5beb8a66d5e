'use strict';

const { inspect } = require('node:util');
const test = require('tape');
const { ed25519, ristretto255, oprf, voprf, poprf } = require('tricrypt');
const { binding } = require('../../lib/internal/binding');
const { codeOf, fromHex, seededBytes, holdsForAll } = require('../support');
const { detach, notBytes, viewsOf } = require('../support/views');

const { scalar } = ed25519;
const Edwards = ed25519.Point;
const Ristretto = ristretto255.Point;
const k = scalar.reduce(seededBytes('k', 64));
const input = seededBytes('input', 20);
const { publicKey } = voprf.keyPair(k);
const { blinded } = voprf.blind(input, { blind: k });
const { evaluated, proof } = voprf.blindEvaluate(k, blinded);
const orderBytes = fromHex(scalar.ORDER.toString(16)).reverse();

const TAKES_SCALAR = [
  ...['add', 'subtract', 'multiply'].flatMap((name) => [
    (s) => scalar[name](s, k),
    (s) => scalar[name](k, s),
  ]),
  scalar.negate,
  scalar.invert,
  ...[Edwards, Ristretto].flatMap((Point) => [
    ...[Point.BASE, Point.BASE.double(), Point.BASE.double().precompute()].map(
      (p) => (s) => p.multiply(s).toBytes(),
    ),
    (s) => Point.msmVartime([Point.BASE, Point.BASE], [1n, s]).toBytes(),
  ]),
  (s) => oprf.keyPair(s).publicKey,
  (s) => oprf.keyPair(s).secretKey,
  (s) => oprf.blindEvaluate(s, blinded),
  (s) => poprf.blindEvaluate(s, [blinded]).evaluated[0],
  (s) => poprf.evaluate(s, input),
  (s) => oprf.finalize(input, s, evaluated),
];

/** Each is a call, good bytes for it, and whether their length is the only one. */
const TAKES_BYTES = [
  ...TAKES_SCALAR.map((call) => [call, k, true]),
  [scalar.reduce, k, false],
  [(b) => Edwards.fromBytes(b).toBytes(), Edwards.BASE.toBytes(), true],
  [
    (x) => Edwards.fromAffine({ ...Edwards.BASE.toAffine(), x }).toAffine().x,
    Edwards.BASE.toAffine().x,
    true,
  ],
  [(b) => Ristretto.fromBytes(b).toBytes(), blinded, true],
  [(b) => Ristretto.fromUniformBytes(b).toBytes(), seededBytes(0, 64), true],
  [(b) => Ristretto.hashToGroup(b, 'tag').toBytes(), input, false],
  [(b) => oprf.deriveKeyPair(b).secretKey, k, true],
  [(b) => oprf.blind(b, { blind: k }).blinded, input, false],
  [(b) => oprf.evaluate(k, b), input, false],
  [(b) => oprf.blindEvaluate(k, b), blinded, true],
  ...[input, k, evaluated, blinded, publicKey, proof].map((good, i, all) => [
    (b) => voprf.finalize(...all.with(i, b)),
    good,
    i > 0,
  ]),
];

test('groups: bytes are read rightly or refused', (t) => {
  const wrongTypes = (good) => notBytes(good.length).filter((value) => typeof value !== 'bigint');
  const wrongLengths = (good) => [good.subarray(1), Buffer.concat([good, Buffer.alloc(1)]), Buffer.alloc(0)];
  const allGive = (call, values, code) => values.every((value) => codeOf(() => call(value)) === code);
  holdsForAll(
    t,
    TAKES_BYTES,
    ([call, good]) => viewsOf(good).every((view) => call(view).equals(call(good))),
    'any view',
  );
  holdsForAll(
    t,
    TAKES_BYTES,
    ([call, good]) => allGive(call, wrongTypes(good), 'ERR_TC_TYPE'),
    'wrong types',
  );
  holdsForAll(
    t,
    TAKES_BYTES,
    ([call, good, fixed]) => !fixed || allGive(call, wrongLengths(good), 'ERR_TC_LENGTH'),
    'wrong lengths',
  );
  holdsForAll(
    t,
    TAKES_BYTES,
    ([call, good]) => call(good).buffer.byteLength === call(good).length,
    'results own their memory',
  );
  const outOfRange = [-1n, scalar.ORDER, 2n ** 256n, 2n ** 256n + 1n, orderBytes, Buffer.alloc(32, 0xff)];
  holdsForAll(
    t,
    TAKES_SCALAR,
    (call) => allGive(call, outOfRange, 'ERR_TC_ENCODING'),
    'scalars out of range',
  );
  t.throws(() => scalar.invert(0n), { code: 'ERR_TC_ENCODING', message: /zero/ });
  t.throws(() => scalar.reduce(Buffer.alloc(65)), { code: 'ERR_TC_LENGTH' });
  t.ok(allGive(scalar.reduce, [-1n, 2n ** 512n], 'ERR_TC_ENCODING'), 'reduce takes 512 bits');
  t.end();
});

test('groups: no operand stays in the scratch area', (t) => {
  const isClean = (call, value) => {
    binding.scratch.fill(0);
    codeOf(() => call(value));
    return !binding.scratch.some(Boolean);
  };
  holdsForAll(
    t,
    TAKES_BYTES,
    ([call, good]) => [good, Buffer.alloc(good.length, 0xff), 'text'].every((value) => isClean(call, value)),
    'after success or failure',
  );
  binding.scratch.fill(0xff);
  t.equal(scalar.reduce(Buffer.of(7)).readBigUInt64LE(), 7n, 'nor is what others left there read');
  t.end();
});

test('groups: points are opaque, and belong to one group', (t) => {
  for (const [Point, Other] of [
    [Edwards, Ristretto],
    [Ristretto, Edwards],
  ]) {
    const strangers = [
      Other.BASE,
      Point.BASE.toBytes(),
      Object.create(Point.prototype),
      new Proxy(Point.BASE, {}),
      null,
      1,
    ];
    const uses = [
      ...['add', 'subtract', 'equals'].map((name) => (p) => Point.BASE[name](p)),
      (p) => Point.msmVartime([p], [1n]),
    ];
    holdsForAll(
      t,
      uses,
      (use) => strangers.every((p) => codeOf(() => use(p)) === 'ERR_TC_TYPE'),
      'strangers',
    );
    t.throws(() => new Point(), { code: 'ERR_TC_TYPE' });
    t.throws(() => (Point.BASE = Point.ZERO), TypeError);
    t.ok(
      [Point.BASE.toBytes()].map(Point.fromBytes)[0] instanceof Point,
      'static functions need no receiver',
    );
    t.doesNotMatch(inspect(Point.BASE.multiply(k), { showHidden: true, depth: 0 }), /\d{3}/);
    t.throws(() => Point.msmVartime([Point.BASE], []), { code: 'ERR_TC_LENGTH' });
    t.throws(() => Point.msmVartime(Point.BASE, [1n]), { code: 'ERR_TC_TYPE' });
    t.throws(() => Point.msmVartime(new Array(2 ** 20 + 1), []), { code: 'ERR_TC_LIMIT' });
    t.throws(() => Point.msmVartime([Point.BASE, Point.BASE], [k, orderBytes]), { message: /scalars\[1\]/ });
  }
  t.throws(() => Edwards.prototype.clearCofactor.call(Ristretto.BASE), { code: 'ERR_TC_TYPE' });
  t.end();
});

test('groups: getters may call back in, or change other arguments', (t) => {
  const withGetter = (target, key, get) => Object.defineProperty(target, key, { get, enumerable: true });
  const { x, y } = Edwards.BASE.toAffine();
  const reentrant = withGetter({ x }, 'y', () => Edwards.BASE.multiply(k) && y);
  t.ok(Edwards.fromAffine(reentrant).equals(Edwards.BASE));

  const early = new Uint8Array(k);
  const scalars = withGetter([early], 1, () => detach(early) && k);
  t.throws(() => Edwards.msmVartime([Edwards.BASE, Edwards.BASE], scalars), { code: 'ERR_TC_TYPE' });

  const info = new Uint8Array(input);
  const requests = withGetter([], 0, () => info.fill(0) && blinded);
  t.deepEqual(
    poprf.blindEvaluate(k, requests, { info }).evaluated,
    poprf.blindEvaluate(k, [blinded], { info: input }).evaluated,
  );
  t.end();
});
