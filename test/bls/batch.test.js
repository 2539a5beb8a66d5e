'use strict';

const test = require('tape');
const { bls, info } = require('tricrypt');
const { holdsForAll, rejects, seededBytes } = require('../support');
const { SUITES, VARIANTS, infinity, negated, signersOf, withTorsion } = require('./support');

const indicesOf = (list, isWanted) => list.flatMap((member, i) => (isWanted(member, i) ? [i] : []));

test('bls: a batch finds its bad items, whichever keys and messages repeat', async (t) => {
  const SHARING = {
    nothing: (i) => [i, i],
    messages: (i) => [i, i % 2],
    keys: (i) => [i % 2, i],
    both: (i) => [i % 3, i % 4],
  };
  for (const [n, suite] of SUITES.entries()) {
    const { scheme, pairs, itemOf } = signersOf(suite, 14);
    const parsed = scheme.parsePublicKeys(pairs.map(({ publicKey }) => publicKey));
    for (const [shared, choose] of Object.entries(SHARING)) {
      if (suite.scheme !== 'pop' && shared !== 'both') continue;
      const items = pairs.map((_, i) => ({
        ...itemOf(...choose(i)),
        ...(i % 5 === 0 && { publicKey: parsed[choose(i)[0]] }),
      }));
      const label = `${suite.variant} ${suite.scheme}, sharing ${shared}`;
      t.ok(scheme.verifyBatch(items), label);
      // Swapped signatures leave the plain sum as it was.
      const [a, b] = [n, n + 7];
      const swapped = items
        .with(a, { ...items[a], signature: items[b].signature })
        .with(b, { ...items[b], signature: items[a].signature });
      t.notOk(scheme.verifyBatch(swapped), `${label}: swapped`);
      t.deepEqual(await scheme.findInvalidAsync(swapped), [a, b], `${label}: found`);
    }
  }
});

test('bls: a batch of bad items alone, and of none', (t) => {
  const { scheme, itemOf } = signersOf({});
  const item = itemOf(0, '');
  const items = Array.from({ length: 24 }, (_, i) => ({ ...item, message: Buffer.of(i) }));
  t.deepEqual(scheme.findInvalid(items), [...items.keys()]);
  t.deepEqual([scheme.verifyBatch([]), scheme.findInvalid([])], [true, []]);
  t.end();
});

test('bls: no path accepts a point outside its subgroup, or at infinity', async (t) => {
  for (const variant of VARIANTS) {
    const { scheme, itemOf } = signersOf({ variant });
    const [item, other] = [itemOf(0, ''), itemOf(1, '')];
    const { signature, message, publicKey } = item;
    const [noSignature, noKey] = [signature, publicKey].map(({ length }) => infinity(length));
    const singles = [
      { ...item, signature: withTorsion(signature) },
      { ...item, publicKey: withTorsion(publicKey) },
      { message, signature: noSignature, publicKey: noKey },
      { message, signature: noSignature, publicKey: Buffer.alloc(0) },
      {
        message,
        signature: scheme.aggregate([signature, other.signature]),
        publicKey: Buffer.concat([publicKey, other.publicKey]),
      },
    ];
    const isRefused = (bad) =>
      !scheme.verify(bad.signature, message, bad.publicKey) &&
      !scheme.verifyAggregate(bad.signature, message, [bad.publicKey]) &&
      !scheme.verifyAggregateDistinct(bad.signature, [bad]) &&
      !scheme.verifyBatch([bad]) &&
      Array.from({ length: 12 }).every(() => !scheme.verifyBatch([other, bad]));
    holdsForAll(t, singles, isRefused, variant);

    const committees = [
      {
        signature: scheme.aggregate([signature, other.signature]),
        publicKeys: [withTorsion(publicKey), withTorsion(other.publicKey, -1)],
      },
      { signature, publicKeys: [publicKey, noKey] },
      { signature, publicKeys: [new scheme.VerifyingKey(publicKey), noKey] },
      { signature, publicKeys: [publicKey, Buffer.alloc(0)] },
      { signature: noSignature, publicKeys: [publicKey, negated(publicKey)] },
      { signature: noSignature, publicKeys: [] },
    ].map((committee) => ({ ...committee, message }));
    holdsForAll(
      t,
      committees,
      (bad) => !scheme.verifyAggregate(bad.signature, message, bad.publicKeys),
      variant,
    );
    const list = [...singles, ...committees];
    t.deepEqual(await scheme.findInvalidAsync([...list, item]), [...list.keys()], `${variant}: together`);
  }
});

test('bls: an item that takes many steps has the verdict that it has in one', async (t) => {
  const { scheme, pairs, itemOf } = signersOf({}, 2);
  const isQuick = info().backend.startsWith('avx');
  // Each is past what one step in the background may do.
  const [bytes, encoded, parsed] = isQuick ? [11e6, 450, 30_000] : [3e6, 100, 6000];
  const long = itemOf(0, seededBytes('long', bytes));
  const [first, second] = [itemOf(0, 'vote'), itemOf(1, 'vote')];
  const key = new scheme.VerifyingKey(pairs[1].publicKey);
  const opposite = new scheme.VerifyingKey(negated(pairs[1].publicKey));
  const publicKeys = [
    ...Array.from({ length: encoded + 1 }, (_, i) => (i % 2 ? negated(first.publicKey) : first.publicKey)),
    ...Array.from({ length: parsed + 1 }, (_, i) => (i < parsed / 2 ? opposite : key)),
  ];
  const committee = {
    signature: scheme.aggregate([first.signature, second.signature]),
    message: first.message,
    publicKeys,
  };
  const items = [
    long,
    { ...long, message: long.message.subarray(0, -1) },
    committee,
    { ...committee, publicKeys: publicKeys.slice(0, -1) },
    { ...committee, publicKeys: [infinity(48), ...publicKeys] },
    first,
  ];
  t.deepEqual(await scheme.findInvalidAsync(items), [1, 3, 4]);
  t.ok(scheme.verifyBatch([long, committee, first]));

  const augmented = signersOf({ scheme: 'aug' }, 1);
  const { signature, message, publicKey } = augmented.itemOf(0, long.message);
  t.ok(
    await augmented.scheme.verifyAsync(signature, message, new augmented.scheme.VerifyingKey(publicKey)),
    'aug',
  );
});

test('bls: gathered calls of several suites keep their own verdicts', async (t) => {
  const suites = [{}, { dst: 'one' }, { dst: 'two' }, { scheme: 'basic' }, { variant: 'minSig' }];
  const items = suites.map((suite) => signersOf(suite, 1).itemOf(0, ''));
  const verdicts = suites.map((suite) =>
    Promise.all(
      items.map(({ signature, message, publicKey }) => bls(suite).verifyAsync(signature, message, publicKey)),
    ),
  );
  t.deepEqual(
    (await Promise.all(verdicts)).map((row) => indicesOf(row, Boolean)),
    suites.map((_, i) => [i]),
  );
});

test('bls: threads share a batch and a list', async (t) => {
  const { scheme, itemOf } = signersOf({});
  const good = [0, 1, 2, 3].map((i) => itemOf(i, i));
  const items = Array.from({ length: 50 }, (_, i) =>
    i % 24 === 1 ? { ...good[0], message: Buffer.of(i) } : good[i % 4],
  );
  t.deepEqual(await scheme.findInvalidAsync(items, { threads: 3 }), [1, 25, 49]);
  const keys = items.map(({ publicKey }) => publicKey);
  t.deepEqual(
    (await scheme.parsePublicKeysAsync(keys, { threads: 3 })).map(({ publicKey }) => publicKey),
    keys,
  );
});

test('bls: long work stops when it is aborted', async (t) => {
  const { scheme, itemOf } = signersOf({});
  const item = itemOf(0, '');
  // Each would take seconds, on any back end.
  const many = (value) => Array(200_000).fill(value);
  for (const start of [
    (signal) => scheme.verifyBatchAsync(many(item), { signal }),
    (signal) => scheme.verifyAggregateAsync(item.signature, item.message, many(item.publicKey), { signal }),
    (signal) => scheme.parsePublicKeysAsync(many(item.publicKey), { signal }),
    (signal) => scheme.aggregateAsync(many(item.signature), { signal }),
  ]) {
    const controller = new AbortController();
    const pending = start(controller.signal);
    const reason = new Error('enough');
    setTimeout(() => controller.abort(reason), 5);
    await rejects(t, pending, reason);
  }
});
