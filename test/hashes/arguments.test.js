'use strict';

const { inspect } = require('node:util');
const fc = require('fast-check');
const test = require('tape');
const tricrypt = require('tricrypt');
const { binding } = require('../../lib/internal/binding');
const { codeOf, hex, holdsForAll, property, seededBytes } = require('../support');
const { VIEWS, detach } = require('../support/views');
const { NAMES, basicOptions } = require('./models');

const { blake2b, blake2s, blake2xb, blake2xs, sha256, shake256, merkle } = tricrypt;

const DATA = seededBytes('arguments', 1000);
const zeros = (length) => new Uint8Array(length);

/** The synchronous ways to hash `data`. */
const formsOf = (hash, length) => [
  (data, options) => hash(data, options),
  (data, options) => hash.into(Buffer.alloc(length), data, options),
  (data, options) => hash.create(options).update(data).digest(),
  (data, options) => hash.many([DATA, data, DATA], options).subarray(length, 2 * length),
];

const EVERY_FORM = NAMES.flatMap((name) => {
  const options = basicOptions(name);
  return formsOf(tricrypt[name], tricrypt[name](DATA, options).length).map((form) => ({
    name,
    form,
    options,
  }));
});

test('hashes: refuse data that is not bytes', (t) => {
  const { buffer } = zeros(8);
  const views = [new DataView(buffer), new Uint16Array(4), new Int8Array(4), detach(zeros(100))];
  const impostor = Object.create(Uint8Array.prototype);
  for (const data of ['abc', 3, undefined, null, [1, 2], { length: 2 }, buffer, ...views, impostor]) {
    const refuses = ({ form, options }) => codeOf(() => form(data, options)) === 'ERR_TC_TYPE';
    holdsForAll(t, EVERY_FORM, refuses, Object.prototype.toString.call(data));
  }
  t.throws(
    () => blake2b.many([...Array(300).fill(DATA), 'abc']),
    /messages\[300\]/,
    'many names the culprit',
  );
  t.equal(
    codeOf(() => blake2b.many(DATA)),
    'ERR_TC_TYPE',
    'bytes in place of a list',
  );
  t.equal(
    codeOf(() => blake2b.into([0], DATA)),
    'ERR_TC_TYPE',
    'an array in place of out',
  );
  t.equal(
    codeOf(() => blake2b.create().digest('hex')),
    'ERR_TC_TYPE',
    "node:crypto's encoding argument",
  );
  t.equal(
    codeOf(() => new (blake2b.create().constructor)()),
    'ERR_TC_TYPE',
    'a hasher made by hand',
  );
  t.end();
});

test('hashes: refuse every option that they lack', (t) => {
  const takers = {
    length: [32, /^(blake2|shake|gimli|xoodyak)/],
    key: [zeros(1), /^blake2/],
    salt: [zeros(1), /^blake2x?[bs]$/],
    personalization: ['a', /^blake2x?[bs]$/],
    tree: [{}, /^blake2[bs]$/],
    personal: [zeros(1), /^$/],
    signal: [new AbortController().signal, /^$/],
  };
  for (const [option, [value, taker]] of Object.entries(takers)) {
    const lacking = EVERY_FORM.filter(({ name }) => !taker.test(name));
    const refuses = ({ form, options }) =>
      codeOf(() => form(DATA, { ...options, [option]: value })) === 'ERR_TC_OPTION';
    holdsForAll(t, lacking, refuses, option);
  }
  for (const options of [32, 'hex', null, zeros(32), new Map([['length', 32]])]) {
    holdsForAll(
      t,
      EVERY_FORM,
      ({ form }) => codeOf(() => form(DATA, options)) === 'ERR_TC_TYPE',
      'not options',
    );
  }
  t.end();
});

test('hashes: refuse options out of range', (t) => {
  const badTrees = [
    ...[{ fanout: 256 }, { depth: 0 }, { depth: 256 }, { leafLength: 2 ** 32 }, { nodeDepth: 256 }],
    ...[-1, -1n, 0.5, 2 ** 53, 2n ** 64n, '1'].map((nodeOffset) => ({ nodeOffset })),
    ...[{ innerLength: 65 }, { lastNode: 1 }, { lastnode: true }],
  ];
  const refused = {
    ERR_TC_OPTION: [
      ...[0, 65, 1.5, NaN, '32', 32n, null].map((length) => [blake2b, { length }]),
      ...badTrees.map((tree) => [blake2b, { tree }]),
      ...[{ length: 33 }, { tree: { nodeOffset: 2 ** 48 } }, { tree: { innerLength: 33 } }].map((o) => [
        blake2s,
        o,
      ]),
      ...[blake2xb, blake2xs, shake256].map((hash) => [hash, undefined]),
      [blake2xs, { length: 65535 }],
    ],
    ERR_TC_LENGTH: [
      ...[{ key: zeros(65) }, { salt: zeros(17) }, { personalization: 'é'.repeat(9) }].map((o) => [
        blake2b,
        o,
      ]),
      ...[{ key: zeros(33) }, { salt: zeros(9) }, { personalization: zeros(9) }].map((o) => [blake2s, o]),
    ],
    ERR_TC_TYPE: [{ key: 'text' }, { key: null }, { salt: 'text' }, { personalization: 1 }, { tree: 1 }].map(
      (o) => [blake2b, o],
    ),
    ERR_TC_LIMIT: [blake2xb, shake256].map((hash) => [hash, { length: 2 ** 30 + 1 }]),
  };
  for (const [code, cases] of Object.entries(refused)) {
    holdsForAll(t, cases, ([hash, options]) => codeOf(() => hash(DATA, options)) === code, code);
  }
  const badOuts = [
    [blake2b, 0],
    [blake2b, 65],
    [sha256, 31],
    [shake256, 0],
    [blake2b, 64, { length: 32 }],
  ];
  const refusesOut = ([hash, size, options]) =>
    codeOf(() => hash.into(zeros(size), DATA, options)) === 'ERR_TC_LENGTH';
  holdsForAll(t, badOuts, refusesOut, 'out of the wrong size');
  t.equal(
    codeOf(() => blake2b.many(Object.assign([], { length: 2 ** 31 }))),
    'ERR_TC_LIMIT',
    'too many messages',
  );
  t.equal(
    codeOf(() => shake256.many([DATA, DATA], { length: 2 ** 30 })),
    'ERR_TC_LIMIT',
    'too much output',
  );
  t.end();
});

test('hashes: anything at all gives a result or one of our errors', (t) => {
  const junk = fc.oneof(
    fc.anything({ withTypedArray: true, withBigInt: true, maxDepth: 1 }),
    fc.uint8Array(),
  );
  const small = junk.filter((value) => !(typeof value === 'number' && value > 1e5));
  const options = fc.dictionary(fc.constantFrom('length', 'key', 'salt', 'personalization', 'tree'), small);
  const survives = ({ form }, data, given) => typeof codeOf(() => form(data, given)) === 'string';
  property(
    t,
    'never another error',
    [fc.constantFrom(...EVERY_FORM), junk, fc.oneof(junk, options)],
    survives,
    2000,
  );
  t.end();
});

test('hashes: read every kind of view', (t) => {
  for (const [kind, viewOf] of Object.entries(VIEWS)) {
    const agrees = (size) => {
      const [data, key] = [seededBytes(kind, size), DATA.subarray(0, 32)];
      const [view, expected] = [viewOf(data), blake2b(data, { key })];
      return (
        formsOf(blake2b, 64).every((form) => form(view, { key: viewOf(key) }).equals(expected)) &&
        blake2b.many([view, view], { key }).subarray(64).equals(expected) &&
        blake2b(blake2b.into(viewOf(zeros(64)), data, { key })).equals(blake2b(expected))
      );
    };
    holdsForAll(t, [5, 1000, 2 ** 17 + 1], agrees, kind);
  }
  t.end();
});

test('hashes: out may overlap the input and the key', (t) => {
  for (const [length, size] of [
    [32, 100],
    [32, 1000],
    [500, 1000],
  ]) {
    const bytes = Buffer.from(DATA);
    const [data, key] = [bytes.subarray(0, size), bytes.subarray(0, 64)];
    const expected = blake2xb(data, { key, length });
    const out = bytes.subarray(10, 10 + length);
    t.equal(blake2xb.into(out, data, { key }), out, 'returns out');
    t.equal(hex(out), hex(expected), `${length} bytes over ${size}`);
    t.equal(hex(bytes.subarray(10 + length)), hex(DATA.subarray(10 + length)), 'and writes nothing more');
  }
  t.end();
});

test('hashes: getters cannot disturb a call', (t) => {
  const key = DATA.subarray(0, 32);
  const expected = blake2b(DATA, { key, tree: { depth: 2 } });
  const meddle = (value) => blake2s.many([DATA, DATA], { key: zeros(9) }) && value;
  const meddling = {
    key,
    tree: {
      get depth() {
        return meddle(2);
      },
    },
  };
  holdsForAll(t, formsOf(blake2b, 64), (form) => form(DATA, meddling).equals(expected), 'one that hashes');
  const messages = Object.defineProperty([DATA, DATA], 1, { get: () => meddle(DATA) });
  t.equal(hex(blake2b.many(messages, meddling)), hex(expected).repeat(2), 'one in a list');

  const transferring = (victim) => ({
    get depth() {
      return detach(victim) && 2;
    },
  });
  const refuses = (form) => {
    const [data, lostKey] = [zeros(100), zeros(32)];
    return (
      codeOf(() => form(data, { tree: transferring(data) })) === 'ERR_TC_TYPE' &&
      codeOf(() => form(DATA, { key: lostKey, tree: transferring(lostKey) })) === 'ERR_TC_TYPE'
    );
  };
  holdsForAll(t, formsOf(blake2b, 64), refuses, 'one that transfers the data or the key');
  t.end();
});

test('hashes: results own their memory', (t) => {
  const results = [
    blake2b(DATA),
    blake2xb(DATA, { length: 99 }),
    sha256.create().digest(),
    sha256.many([DATA, DATA]),
  ];
  results.push(merkle.root([DATA]), ...merkle.prove([DATA, DATA, DATA], 0).path);
  const owns = (result) => Buffer.isBuffer(result) && result.buffer.byteLength === result.length;
  holdsForAll(t, results, owns, 'each is a Buffer that fills its ArrayBuffer');
  t.end();
});

test('hasher: is finished by digest, and independent of its copies', (t) => {
  const key = Buffer.from(DATA.subarray(0, 32));
  const hasher = blake2b.create({ key }).update(DATA);
  const [once, twice] = [DATA, Buffer.concat([DATA, DATA])].map((data) => hex(blake2b(data, { key })));
  key.fill(0);
  const copy = hasher.copy();
  t.equal(hex(hasher.digest()), once, 'kept its own copy of the key');
  const next = sha256.create();
  for (const use of [() => hasher.update(DATA), () => hasher.digest(), () => hasher.copy()]) {
    t.equal(codeOf(use), 'ERR_TC_STATE', 'refuses further use');
  }
  t.equal(hex(next.digest()), hex(sha256(zeros(0))), 'and does not touch the next hasher');
  t.equal(inspect(copy, { showHidden: true }) + JSON.stringify(copy), 'Hasher {}{}', 'shows no state');
  t.equal(hex(copy.update(DATA).digest()), twice, 'the copy goes on');
  t.end();
});

test('hashes: leave no key, message or digest in the scratch area', (t) => {
  const leavesNothing = (form) => {
    const [key, data] = [seededBytes('key', 64), seededBytes('message', 200)];
    const digest = form(data, { key });
    const scratch = Buffer.from(binding.scratch);
    return [key, data, digest].every(
      (secret) => !scratch.includes(secret.subarray(0, 8)) && !scratch.includes(secret.subarray(-8)),
    );
  };
  holdsForAll(t, formsOf(blake2b, 64), leavesNothing, 'in any form');
  t.end();
});

test('hashes: the binding survives any request and any state', (t) => {
  const { HASHER_SIZE, HASH_SETTINGS_AT, HASH_GROUP_AT } = binding.constants;
  const word = fc.oneof(
    fc.nat(14),
    fc.constantFrom(0, 32, 64),
    fc.nat(1100),
    fc.integer({ min: 0, max: 2 ** 32 - 1 }),
  );
  const words = fc
    .array(word, { minLength: 8, maxLength: 8 })
    .map((list) => new Uint8Array(Uint32Array.from(list).buffer));
  const survives = (request, group, header, length) => {
    const state = () => Buffer.concat([header, seededBytes('state', HASHER_SIZE)], HASHER_SIZE);
    return [
      () => binding.hash(DATA),
      () => binding.hashShort(),
      () => binding.hasherStart(zeros(HASHER_SIZE)),
      () => binding.hasherUpdate(new Uint8Array(state()), DATA),
      () => binding.hasherUpdateShort(new Uint8Array(state())),
      () => binding.hasherFinish(new Uint8Array(state()), zeros(length % 2000)),
      () => binding.hasherFinishShort(new Uint8Array(state()), length),
      () => binding.hashMany(new Uint8Array(state()), zeros(4 * (length % 2000)), length, DATA),
      () => binding.merkleHashLeaves(length, zeros(4 * 32), DATA),
      () => binding.merkleVerify(2, length, 0, 5, DATA),
    ].every((call) => {
      binding.scratch.set(request, HASH_SETTINGS_AT);
      binding.scratch.set(group, HASH_GROUP_AT);
      return call() <= 0;
    });
  };
  property(t, 'each call returns a status', [words, words, words, word], survives, 500);
  binding.scratch.fill(0);
  t.end();
});
