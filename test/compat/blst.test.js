'use strict';

// Each call is made on @chainsafe/blst and on the drop-in, which must give the same result or the same error.

const test = require('tape');
const ours = require('tricrypt/compat/blst');
const { hex, seededBytes } = require('../support');
const { infinity, negated, withTorsion } = require('../bls/support');

/** The package has no binary for some platforms. */
function loadOriginal() {
  try {
    return require('@chainsafe/blst');
  } catch {
    return undefined;
  }
}

const original = loadOriginal();
const NEEDS_ORIGINAL = { skip: !original };
const FLAGS = [undefined, null, false, true];
const [m0, m1] = [0, 1].map((i) => seededBytes(`message ${i}`, 32));

function outcome(call) {
  try {
    const result = call();
    return result instanceof Uint8Array
      ? `${result.constructor.name} ${hex(result)}`
      : (result?.toHex?.() ?? result);
  } catch ({ name, code, message }) {
    return `${name} ${code}${/^BLST/.test(code) ? ` ${message}` : ''}`;
  }
}

/** The library, with keys and signatures of its own: valid ones, infinity, and some outside the subgroup. */
function fixturesOf(library) {
  const { SecretKey, PublicKey, Signature } = library;
  const [sk, sk1] = [0, 1].map((i) => SecretKey.fromKeygen(seededBytes(`key ${i}`, 32)));
  const [pk, pk1, sig, sig1] = [sk.toPublicKey(), sk1.toPublicKey(), sk.sign(m0), sk1.sign(m1)];
  const keys = [pk.toBytes(), infinity(48), withTorsion(pk.toBytes()), negated(pk.toBytes())];
  const signatures = [sig.toBytes(), infinity(96), withTorsion(sig.toBytes())];
  const [pks, sigs] = [
    keys.map((key) => PublicKey.fromBytes(key)),
    signatures.map((bytes) => Signature.fromBytes(bytes)),
  ];
  return { ...library, sk, sk1, pk, pk1, sig, sig1, keys, signatures, pks, sigs };
}

const sides = original && [original, ours].map(fixturesOf);

/** Compares `call` on every choice of one value from each list. */
function compare(t, call, ...lists) {
  const choices = lists.reduce(
    (rows, list) => rows.flatMap((row) => list.map((value) => [...row, value])),
    [[]],
  );
  const [expected, actual] = sides.map((side) =>
    choices.map((values) => outcome(() => call(side, ...values))),
  );
  t.deepEqual(actual, expected, String(call).replace(/\s+/g, ' '));
}

const point = (size, first, last = 0) =>
  Buffer.alloc(size)
    .fill(first, 0, 1)
    .fill(last, size - 1);
const NOT_BYTES = [undefined, null, 'ab', [1], new Uint16Array(48), {}];

test('compat/blst: has the same exports and members', NEEDS_ORIGINAL, (t) => {
  const namesOf = (object) =>
    Object.getOwnPropertyNames(object)
      .filter((name) => !/^(arguments|caller)$/.test(name))
      .sort();
  compare(t, (b, name) => (typeof b[name] === 'number' ? b[name] : typeof b[name]), Object.keys(original));
  t.deepEqual(Object.keys(ours), Object.keys(original));
  const CLASSES = ['SecretKey', 'PublicKey', 'Signature'];
  compare(t, (b, name) => [namesOf(b[name]), namesOf(b[name].prototype)], CLASSES);
  compare(t, (b, name) => new b[name](), CLASSES);
  compare(t, (b) => [
    b.sk instanceof b.SecretKey,
    b.pk instanceof b.PublicKey,
    JSON.stringify([b.sk, b.pk, b.sig]),
  ]);
  t.end();
});

test('compat/blst: secret keys', NEEDS_ORIGINAL, (t) => {
  const seeds = [m0, m0.subarray(1), seededBytes('seed', 100), ...NOT_BYTES];
  compare(t, (b, seed, info) => b.SecretKey.fromKeygen(seed, info), seeds, [undefined, null, m1, 'info']);
  compare(t, (b, seed) => b.SecretKey.deriveMasterEip2333(seed), seeds);
  compare(t, (b, bytes) => b.SecretKey.fromBytes(bytes), [
    point(32, 0),
    point(32, 0x73),
    point(32, 0x74),
    ...seeds,
  ]);
  const digits = '0A'.repeat(32);
  compare(t, (b, text) => b.SecretKey.fromHex(text), [
    digits,
    `0x${digits}`,
    `0x0x${digits}`,
    `0X${digits}`,
    `${digits}\n`,
    '0x1',
    'zz',
    '',
    1,
  ]);
  compare(t, (b, index) => b.sk.deriveChildEip2333(index), [0, 2 ** 32 - 1, -1, 1.5, 2 ** 32 + 1, NaN, '1']);
  compare(t, (b, message) => b.sk.sign(message), [m0, new Uint8Array(0), ...NOT_BYTES]);
  compare(t, (b) => b.sk.toBytes());
  t.end();
});

test('compat/blst: reads and writes points', NEEDS_ORIGINAL, (t) => {
  const crafted = (size) =>
    [size, 2 * size].flatMap((length) =>
      [0, 0x20, 0x40, 0x80, 0x9f, 0xa0, 0xc0, 0xe0].flatMap((first) =>
        [0, 1, 2, 4].map((last) => point(length, first, last)),
      ),
    );
  const [{ keys, signatures, pks, sigs }] = sides;
  const keyBytes = [...keys, ...pks.map((pk) => pk.toBytes(false)), ...crafted(48), m0, ...NOT_BYTES];
  const signatureBytes = [
    ...signatures,
    ...sigs.map((sig) => sig.toBytes(false)),
    ...crafted(96),
    m0,
    ...NOT_BYTES,
  ];
  compare(t, (b, bytes, check) => b.PublicKey.fromBytes(bytes, check), keyBytes, [undefined, true]);
  compare(t, (b, bytes, check) => b.Signature.fromBytes(bytes, check), signatureBytes, [undefined, true]);
  compare(t, (b, bytes, check) => b.PublicKey.fromHex(hex(bytes), check), keys, [...FLAGS, 1]);
  compare(
    t,
    (b, bytes, ...flags) => b.Signature.fromHex(`0x${hex(bytes)}`, ...flags),
    signatures,
    FLAGS,
    FLAGS,
  );
  compare(
    t,
    (b, name, i, write, compress) => b[name][i][write](compress),
    ['pks', 'sigs'],
    [0, 1, 2],
    ['toBytes', 'toHex'],
    [...FLAGS, 0],
  );
  compare(t, (b, i) => b.pks[i].keyValidate(), [0, 1, 2]);
  compare(t, (b, i, check) => b.sigs[i].sigValidate(check), [0, 1, 2], FLAGS);
  t.end();
});

test('compat/blst: sums', NEEDS_ORIGINAL, (t) => {
  const LISTS = [[], [0], [1], [0, 0], [0, 1], [0, 2], [2, 1], [1, 2]];
  const pick = (list, indices) => indices.map((i) => list[i]);
  compare(
    t,
    (b, list, check) => b.aggregatePublicKeys(pick(b.pks, list), check),
    [...LISTS, [0, 3], [9]],
    FLAGS,
  );
  compare(t, (b, list, check) => b.aggregateSignatures(pick(b.sigs, list), check), LISTS, FLAGS);
  const keysOf = (b) => [...b.keys.slice(0, 3), b.pk.toBytes(false), point(48, 0x80), point(48, 0x80, 1), m0];
  const MORE = [[0, 3], [0, 4], [4, 5], [5, 4], [2, 6], [6, 2], [9]];
  compare(
    t,
    (b, list, check) => b.aggregateSerializedPublicKeys(pick(keysOf(b), list), check),
    [...LISTS, ...MORE],
    FLAGS,
  );
  compare(
    t,
    (b, list, check) => b.aggregateSerializedSignatures(pick(b.signatures, list), check),
    LISTS,
    FLAGS,
  );
  compare(t, (b, list) => b.aggregatePublicKeys(list), [undefined, {}, [{}], [null]]);
  t.end();
});

test('compat/blst: verifiers', NEEDS_ORIGINAL, (t) => {
  const BOTH = [undefined, true];
  compare(
    t,
    (b, k, s, ...checks) => b.verify(m0, b.pks[k], b.sigs[s], ...checks),
    [0, 1, 2, 3],
    [0, 1, 2],
    BOTH,
    BOTH,
  );
  compare(t, (b, value) => b.verify(value, b.pk, b.sig), [m1, ...NOT_BYTES]);
  compare(t, (b, value) => b.verify(m0, b.pk, value), NOT_BYTES);
  compare(t, (b) => b.verify(m0, b.pk, b.sig, 1));
  const committees = [[], [0], [0, 1], [0, 3], [0, 0, 3], [2]];
  compare(
    t,
    (b, list, s, check) =>
      b.fastAggregateVerify(
        m0,
        list.map((i) => b.pks[i]),
        b.sigs[s],
        check,
      ),
    committees,
    [0, 1, 2],
    BOTH,
  );

  const sumWith = (b, s) => b.aggregateSignatures([b.sigs[s], b.sig1]);
  compare(
    t,
    (b, k, s, check) => b.aggregateVerify([m0, m1], [b.pks[k], b.pk1], sumWith(b, s), check, check),
    [0, 1, 2],
    [0, 1, 2],
    BOTH,
  );
  compare(t, (b, messages) => b.aggregateVerify(messages, [b.pk, b.pks[3]], b.sigs[1]), [
    [],
    [m0],
    [m0, m0],
    [m0, m1],
  ]);
  compare(t, (b) => b.aggregateVerify([], [], b.sigs[1]));

  const setsOf = (b, k, s) => [
    { msg: m0, pk: b.pks[k], sig: b.sigs[s] },
    { msg: m1, pk: b.pk1, sig: b.sig1 },
  ];
  compare(t, (b, k, s) => b.verifyMultipleAggregateSignatures(setsOf(b, k, s)), [0, 1, 3], [0, 1]);
  compare(
    t,
    (b, k, s) => b.verifyMultipleAggregateSignatures(setsOf(b, k, s), true, true),
    [0, 1, 2],
    [0, 1, 2],
  );
  compare(t, (b, sets) => b.verifyMultipleAggregateSignatures(sets), [[], [{}], [null], undefined]);
  t.end();
});

test('compat/blst: an unchecked key of order 3, which only a sum can make', NEEDS_ORIGINAL, (t) => {
  const smallKeyOf = (b) => b.aggregatePublicKeys(b.pks.slice(2));
  const setsOf = (b, msg, others) => [
    { msg, pk: smallKeyOf(b), sig: b.sigs[1] },
    ...Array(others).fill({ msg: m0, pk: b.pk, sig: b.sig }),
  ];
  compare(t, (b, msg, n) => b.verifyMultipleAggregateSignatures(setsOf(b, msg, n)), [m0, m1], [1, 3, 10, 20]);
  compare(t, (b) => {
    const { pk, sig } = b.aggregateWithRandomness([
      { pk: smallKeyOf(b), sig: b.signatures[0] },
      { pk: b.pk, sig: b.signatures[0] },
    ]);
    return b.verify(m0, b.PublicKey.fromBytes(pk.toBytes(false)), sig);
  });
  t.end();
});

test('compat/blst: sums with randomness', NEEDS_ORIGINAL, async (t) => {
  const NAMES = ['aggregateWithRandomness', 'asyncAggregateWithRandomness'];
  const [, side] = sides;
  const [, ...badSignatures] = side.signatures;
  const setsOf = (b, sigs) => sigs.map((sig) => ({ pk: b.pk, sig }));
  compare(t, (b, sig) => b.aggregateWithRandomness(setsOf(b, [sig])), badSignatures);
  compare(t, (b, name, sigs) => b[name](setsOf(b, sigs)), NAMES, [[m0], [undefined], [badSignatures[1], m0]]);
  for (const sig of badSignatures) {
    const rejectionOf = (b) =>
      b.asyncAggregateWithRandomness(setsOf(b, [sig])).catch(({ code, message }) => [code, message]);
    t.deepEqual(await rejectionOf(side), await rejectionOf(sides[0]));
  }
  compare(t, (b, name) => b[name]([]), NAMES);

  const votes = [side.sk, side.sk1].map((sk) => ({ pk: sk.toPublicKey(), sig: sk.sign(m0).toBytes() }));
  const swapped = votes.map(({ pk }, i) => ({ pk, sig: votes[1 - i].sig }));
  const holds = ({ pk, sig }) =>
    original.verify(
      m0,
      original.PublicKey.fromHex(pk.toHex()),
      original.Signature.fromHex(sig.toHex()),
      true,
      true,
    );
  // More than are added in one piece. Weights that came again in the next piece would let a swap cancel.
  const many = Array.from({ length: 130 }, (_, i) => votes[i % 2]);
  for (const name of NAMES) {
    t.ok(holds(await ours[name](many)), name);
    t.notOk(holds(await ours[name](many.with(0, swapped[0]).with(128, swapped[1]))), `${name}: swapped`);
    t.notEqual((await ours[name](votes)).pk.toHex(), (await ours[name](votes)).pk.toHex(), 'fresh weights');
  }
});
