'use strict';

const { bytesToNumberLE } = require('@noble/curves/utils.js');
const fc = require('fast-check');
const test = require('tape');
const { ed25519, ed25519ph, ed448ph } = require('tricrypt');
const { property, rejects } = require('../support');
const { L, encode, honestItems, spoiled } = require('./cases');

const honest = honestItems(ed25519, 300, { keys: 200 });
const repeated = (count) => Array.from({ length: count }, (_, i) => honest[i % honest.length]);
const spoilAt = (items, bad) => items.map((item, i) => (bad.includes(i) ? spoiled(item) : item));

test('batches: none is valid', async (t) => {
  t.deepEqual([ed25519.verifyBatch([]), await ed25519.verifyBatchAsync([], { threads: 2 })], [true, true]);
  t.deepEqual([ed25519.findInvalid([]), await ed25519.findInvalidAsync([])], [[], []]);
});

test('batches: name exactly the bad items, however many and wherever', (t) => {
  const finds = (count, places, rules) => {
    const bad = [...new Set(places.map((place) => place % count))].sort((a, b) => a - b);
    const items = spoilAt(honest.slice(-count), bad);
    return (
      String(ed25519.findInvalid(items, { rules })) === String(bad) &&
      ed25519.verifyBatch(items, { rules }) === (bad.length === 0)
    );
  };
  const inputs = [fc.integer({ min: 1, max: 300 }), fc.array(fc.nat()), fc.constantFrom('zip215', 'strict')];
  property(t, 'at random', inputs, finds, 25);
  t.deepEqual(ed25519.findInvalid(honest.map(spoiled)), [...honest.keys()], 'all of them');
  t.end();
});

test('batches: errors that cancel under equal weights are caught', (t) => {
  const shifted = ({ signature, ...rest }, by) => {
    const s = (bytesToNumberLE(signature.subarray(32)) + by) % L;
    return { ...rest, signature: Buffer.concat([signature.subarray(0, 32), encode(s)]) };
  };
  for (const [i, j] of [
    [0, 1],
    [1, 2],
    [0, 7],
    [3, 7],
  ]) {
    const items = honest
      .slice(0, 8)
      .with(i, shifted(honest[i], 1n))
      .with(j, shifted(honest[j], L - 1n));
    t.notOk(ed25519.verifyBatch(items));
    t.deepEqual(ed25519.findInvalid(items), [i, j]);
  }
  t.end();
});

test('batches: repeated keys, prepared keys and contexts', (t) => {
  for (const scheme of [ed25519ph, ed448ph]) {
    const options = { context: 'block 7' };
    const items = honestItems(scheme, 70, { keys: 3, options });
    items[5].publicKey = new scheme.VerifyingKey(items[5].publicKey);
    t.ok(scheme.verifyBatch(items, options));
    t.notOk(scheme.verifyBatch(items, { context: 'block 8' }));
    t.deepEqual(scheme.findInvalid(spoilAt(items, [5, 69]), options), [5, 69]);
  }
  t.end();
});

test('batches: keys that differ only in sign are not merged', (t) => {
  const message = Buffer.from('twins');
  const twins = [5n, L - 5n].map((scalar) => {
    const key = ed25519.SigningKey.fromExpanded(Buffer.concat([encode(scalar), Buffer.alloc(32, 1)]));
    return { signature: ed25519.sign(message, key), message, publicKey: key.publicKey };
  });
  t.ok(ed25519.verifyBatch([...twins, ...twins]));
  t.end();
});

test('batches: long ones give the same answers in every form', async (t) => {
  const items = repeated(4100);
  const bad = [0, 2049, 2050, 4099];
  t.ok(ed25519.verifyBatch(items));
  t.deepEqual(ed25519.findInvalid(spoilAt(items, bad)), bad);
  for (const place of [0, 4099]) t.notOk(ed25519.verifyBatch(spoilAt(items, [place])));
  for (const threads of [1, 3]) {
    t.ok(await ed25519.verifyBatchAsync(items, { threads }));
    t.notOk(await ed25519.verifyBatchAsync(spoilAt(items, [4099]), { threads }));
    t.deepEqual(await ed25519.findInvalidAsync(spoilAt(items, bad), { threads }), bad);
  }
  t.deepEqual(
    await ed25519.findInvalidAsync(spoilAt(repeated(5), [3]), { threads: 64 }),
    [3],
    'idle threads',
  );
});

test('batches: one that takes several jobs keeps its places, its context and its limit', async (t) => {
  const context = Buffer.from('epoch 1');
  const [good] = honestItems(ed25519ph, 1, { options: { context } });
  const items = Array(2 ** 15 + 3).fill({ ...good, signature: Buffer.alloc(0) });
  const valid = [1, 2 ** 15 - 1, 2 ** 15, 2 ** 15 + 2];
  for (const place of valid) items[place] = good;
  const pending = ed25519ph.findInvalidAsync(items, { context });
  context.fill(0);
  t.equal(String(await pending), String([...items.keys()].filter((place) => !valid.includes(place))));
  t.notOk(await ed25519ph.verifyBatchAsync(items));

  const mistyped = await ed25519
    .findInvalidAsync([...items, { ...good, message: 1 }])
    .catch((error) => error);
  t.match(mistyped.message, /^items\[32771\]\.message/);
  const tooLarge = Array(2 ** 16).fill({ ...good, message: Buffer.alloc(2 ** 15) });
  await rejects(t, ed25519.verifyBatchAsync(tooLarge), 'ERR_TC_LIMIT');
  t.throws(() => ed25519.verifyBatch(tooLarge), { code: 'ERR_TC_LIMIT' });
});

test('batches: concurrent calls share nothing', async (t) => {
  const places = [...Array(12).keys()];
  const calls = places.map((i) =>
    ed25519.findInvalidAsync(spoilAt(repeated(40 + i), [i]), { threads: 1 + (i % 2) }),
  );
  t.ok(ed25519.verifyBatch(honest));
  t.deepEqual((await Promise.all(calls)).flat(), places);
});

test('batches: an abort rejects with its reason', async (t) => {
  const reason = new Error('a better block arrived');
  await rejects(t, ed25519.verifyBatchAsync([], { signal: AbortSignal.abort(reason) }), reason, 'beforehand');
  for (const threads of [1, 2]) {
    const controller = new AbortController();
    const pending = ed25519.findInvalidAsync(repeated(50000), { signal: controller.signal, threads });
    setImmediate(() => controller.abort(reason));
    await rejects(t, pending, reason, `under way on ${threads}`);
  }
});
