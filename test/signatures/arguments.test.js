'use strict';

const test = require('tape');
const { ed25519, ed25519ctx, ed448 } = require('tricrypt');
const { codeOf, hex, holdsForAll, rejects, seededBytes } = require('../support');
const { VIEWS, detach, notBytes } = require('../support/views');

const { publicKey, secretKey } = ed25519.keyPair(seededBytes('arguments', 32));
const message = seededBytes('message', 50);
const signature = ed25519.sign(message, secretKey);
const item = { signature, message, publicKey };

const mapFields = (change) =>
  Object.fromEntries(Object.entries(item).map(([name, bytes]) => [name, change(bytes)]));
const verifyItem = (given, options) =>
  ed25519.verify(given.signature, given.message, given.publicKey, options);

/** Asserts that all four batch functions fail alike, the async ones by rejecting. */
async function batchesFail(t, items, options, code) {
  for (const check of [ed25519.verifyBatch, ed25519.findInvalid])
    t.throws(() => check(items, options), { code });
  for (const check of [ed25519.verifyBatchAsync, ed25519.findInvalidAsync])
    await rejects(t, check(items, options), code);
}

test('signatures: nothing but bytes is read as bytes', async (t) => {
  const wrong = [hex(secretKey), new Uint16Array(32), ...notBytes(32)];
  const calls = wrong.flatMap((value) => [
    () => ed25519.keyPair(value),
    () => ed25519.sign(value, secretKey),
    () => ed25519.sign(message, value),
    () => new ed25519.SigningKey(value),
    () => new ed25519.VerifyingKey(value),
    () => ed25519.SigningKey.fromSodium(value),
    () => ed25519.SigningKey.fromExpanded(value),
    () => ed25519.verifyBatch([item, value]),
    ...Object.keys(item).flatMap((field) => [
      () => verifyItem({ ...item, [field]: value }),
      () => ed25519.findInvalid([item, { ...item, [field]: value }]),
    ]),
  ]);
  holdsForAll(t, calls, (call) => codeOf(call) === 'ERR_TC_TYPE', 'ERR_TC_TYPE');
  t.throws(() => ed25519.verifyBatch([item, { ...item, message: 'text' }]), /items\[1\]\.message/);
  t.throws(
    () => ed25519.sign(message, hex(secretKey)),
    (error) => !error.message.includes(hex(secretKey)),
  );
  for (const items of [item, new Set([item]), [item, { signature }], Array(2)]) {
    await batchesFail(t, items, undefined, 'ERR_TC_TYPE');
  }
  await batchesFail(t, Array(2 ** 22 + 1), undefined, 'ERR_TC_LIMIT');
});

test('signatures: a misspelt or misplaced option throws', async (t) => {
  const calls = [
    () => ed25519.sign(message, secretKey, { context: 'a' }),
    () => ed25519ctx.sign(message, secretKey, { rules: 'strict' }),
    () => ed448.verify(signature, message, publicKey, { rules: 'zip215' }),
    () => verifyItem(item, { rule: 'strict' }),
    () => verifyItem(item, { rules: 'Strict' }),
    () => verifyItem(item, { rules: null }),
    () => ed25519.verifyBatch([], { threads: 2 }),
    () => ed25519.findInvalid([], { signal: AbortSignal.abort() }),
  ];
  holdsForAll(t, calls, (call) => codeOf(call) === 'ERR_TC_OPTION', 'ERR_TC_OPTION');
  t.throws(() => verifyItem(item, 'strict'), { code: 'ERR_TC_TYPE' });
  t.throws(() => ed25519.sign(message, secretKey, publicKey), { code: 'ERR_TC_TYPE' });
  t.ok(verifyItem(item, { rules: undefined }));
  await batchesFail(t, [], { rules: 'none' }, 'ERR_TC_OPTION');
  await batchesFail(t, [], { threads: 0 }, 'ERR_TC_OPTION');
});

test('signatures: every kind of view is read rightly', async (t) => {
  for (const [name, view] of Object.entries(VIEWS)) {
    const items = Array(4).fill(mapFields(view));
    t.deepEqual(ed25519.sign(view(message), view(secretKey)), signature, name);
    t.deepEqual(ed25519.keyPair(view(secretKey)), { publicKey, secretKey });
    t.ok(
      verifyItem(items[0]) &&
        verifyItem({ ...items[0], publicKey: new ed25519.VerifyingKey(view(publicKey)) }),
    );
    t.ok(ed25519.verifyBatch(items) && (await ed25519.verifyBatchAsync(items)));
  }
});

test('signatures: results own their memory', (t) => {
  const results = [signature, publicKey, secretKey, ed448.sign(message, ed448.keyPair().secretKey)];
  const owns = (bytes) =>
    Buffer.isBuffer(bytes) && bytes.byteOffset === 0 && bytes.buffer.byteLength === bytes.length;
  holdsForAll(t, results, owns, 'nothing else is in their buffers');
  t.end();
});

test('signatures: arguments that change during a call do no harm', async (t) => {
  const doomed = Uint8Array.from(message);
  const detaching = {
    get context() {
      detach(doomed);
      return 'a';
    },
  };
  t.throws(
    () => ed25519ctx.sign(doomed, secretKey, detaching),
    { code: 'ERR_TC_TYPE' },
    'not signed as empty',
  );

  let reads = 0;
  const calling = {
    ...item,
    get message() {
      reads++;
      ed25519.findInvalid([item, item, { ...item, message: signature }]);
      return message;
    },
  };
  t.ok(ed25519.verifyBatch([item, calling, item]), 'a getter may call back');
  t.equal(reads, 1);

  const items = Array.from({ length: 6 }, () => mapFields((bytes) => Uint8Array.from(bytes)));
  const pending = ed25519.findInvalidAsync(items);
  items[0].signature.fill(0);
  detach(items[1].message);
  items.length = 0;
  t.deepEqual(await pending, [], 'a promise has its own copy');
});
