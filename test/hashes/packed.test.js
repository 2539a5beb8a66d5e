'use strict';

// Messages and leaves that lie back to back in one Uint8Array.

const { createHash } = require('node:crypto');
const test = require('tape');
const tricrypt = require('tricrypt');
const dummy = require('tricrypt/insecure-dummy');
const { codeOf, holdsForAll, seededBytes } = require('../support');
const { VIEWS, detach } = require('../support/views');
const { NAMES, basicOptions } = require('./models');

const { blake2b, sha256, sha256d, merkle } = tricrypt;

const bytes = seededBytes('packed', 2 ** 19);
const pack = (count, itemLength) => bytes.subarray(1, 1 + count * itemLength);
const split = (packed, itemLength) =>
  Array.from({ length: packed.length / itemLength }, (_, i) =>
    packed.subarray(i * itemLength, (i + 1) * itemLength),
  );

function agreesWithSingles(hash, count, itemLength, options) {
  const packed = pack(count, itemLength);
  const singles = split(packed, itemLength).map((message) => hash(message, options));
  return hash.many(packed, { ...options, itemLength }).equals(Buffer.concat(singles));
}

test('many: packed messages have the digests that they have alone', (t) => {
  const lengths = [1, 15, 16, 17, 55, 56, 64, 65, 111, 112, 128, 129, 135, 136, 256, 300, 1025];
  for (const name of NAMES) {
    holdsForAll(t, lengths, (size) => agreesWithSingles(tricrypt[name], 35, size, basicOptions(name)), name);
  }
  const keyed = { key: seededBytes('key', 32), length: 20 };
  holdsForAll(t, lengths, (size) => agreesWithSingles(blake2b, 19, size, keyed), 'keyed');
  holdsForAll(t, [0, 1, 2, 512, 513, 1030], (count) => agreesWithSingles(blake2b, count, 256), 'any count');
  t.ok(agreesWithSingles(dummy.hash, 5, 40), 'the dummy');

  const huge = Buffer.alloc(2 ** 24 + 2, 'abc');
  const expected = split(huge, huge.length / 2).map((half) => createHash('sha256').update(half).digest());
  t.deepEqual(sha256.many(huge, { itemLength: huge.length / 2 }), Buffer.concat(expected), 'huge items');
  t.end();
});

test('many: reads packed messages from every kind of view', (t) => {
  const expected = blake2b.many(split(pack(9, 100), 100));
  const agrees = (view) => blake2b.many(view(pack(9, 100)), { itemLength: 100 }).equals(expected);
  holdsForAll(t, Object.values(VIEWS), agrees, 'views');
  t.end();
});

test('merkle: packed leaves give the root and the proofs of an array', (t) => {
  const agrees = ([count, itemLength, options]) => {
    const packed = pack(count, itemLength);
    const [leaves, index] = [split(packed, itemLength), count >> 1];
    const root = merkle.root(leaves, options);
    const proof = merkle.prove(packed, index, { ...options, itemLength });
    return (
      merkle.root(packed, { ...options, itemLength }).equals(root) &&
      merkle.verify(proof, leaves[index], root, { ...options, size: count })
    );
  };
  const cases = [1, 2, 37, 4100].flatMap((count) => [
    [count, 32, { scheme: 'bitcoin' }],
    [count, 127, {}],
    [count, 64, { hash: sha256 }],
  ]);
  holdsForAll(t, cases, agrees, 'trees');
  t.deepEqual(merkle.root(pack(0, 1), { itemLength: 1 }), merkle.root([]), 'no leaves');

  const transactions = split(pack(7, 250), 250);
  const ids = transactions.map((transaction) => sha256d(transaction));
  const root = merkle.root(sha256d.many(transactions), { scheme: 'bitcoin', itemLength: 32 });
  t.deepEqual(root, merkle.root(ids, { scheme: 'bitcoin' }), 'the digests of many are leaves');
  t.end();
});

test('itemLength: each misuse has its code', (t) => {
  for (const call of [sha256.many, merkle.root, (leaves, options) => merkle.prove(leaves, 0, options)]) {
    const codes = [
      [pack(2, 8)],
      ['text', { itemLength: 4 }],
      [pack(2, 8), { itemLength: 5 }],
      [[pack(1, 8)], { itemLength: 8 }],
      ...[0, 1.5, '8', null].map((itemLength) => [pack(2, 8), { itemLength }]),
      [Buffer.alloc(2 ** 24 + 1), { itemLength: 1 }],
    ].map((args) => codeOf(() => call(...args)).replace('ERR_TC_', ''));
    t.deepEqual(codes, ['TYPE', 'TYPE', 'LENGTH', ...Array(5).fill('OPTION'), 'LIMIT']);
  }
  const bitcoin = (count, itemLength) => () =>
    merkle.root(pack(count, itemLength), { scheme: 'bitcoin', itemLength });
  t.throws(bitcoin(2, 64), { code: 'ERR_TC_LENGTH' }, 'a Bitcoin leaf is 32 bytes');
  t.throws(bitcoin(0, 32), { code: 'ERR_TC_LENGTH' }, 'and there must be one');
  t.throws(
    () => sha256(pack(1, 8), { itemLength: 8 }),
    { code: 'ERR_TC_OPTION' },
    'one message has no items',
  );

  const doomed = new Uint8Array(64);
  const tree = {
    get fanout() {
      detach(doomed);
      return 1;
    },
  };
  t.throws(
    () => blake2b.many(doomed, { itemLength: 8, tree }),
    { code: 'ERR_TC_TYPE' },
    'a getter runs first',
  );
  t.end();
});
