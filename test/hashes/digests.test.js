'use strict';

const { createHash } = require('node:crypto');
const fc = require('fast-check');
const test = require('tape');
const tricrypt = require('tricrypt');
const { hex, holdsForAll, property, seededBytes } = require('../support');
const { NAMES, model, basicOptions } = require('./models');

const DATA = seededBytes('hashes', 2 ** 21 + 77);

const bytesUpTo = (maxLength) => fc.uint8Array({ maxLength, size: 'max' });
const between = (min, max) => fc.integer({ min, max });
const around = (edges) => edges.flatMap((edge) => [edge - 1, edge, edge + 1]);

/** Any options that the hash called `name` takes. */
function anyOptions(name) {
  const width = /^blake2x?s/.test(name) ? 32 : 64;
  const keyed = { length: between(1, width), key: bytesUpTo(width) };
  const salted = { ...keyed, salt: bytesUpTo(width / 4), personalization: bytesUpTo(width / 4) };
  const tree = fc.record(
    {
      fanout: between(0, 255),
      depth: between(1, 255),
      leafLength: between(0, 2 ** 32 - 1),
      nodeOffset: fc.oneof(between(0, 2 ** 48 - 1), fc.bigInt(0n, 2n ** (width === 64 ? 64n : 48n) - 1n)),
      nodeDepth: between(0, 255),
      innerLength: between(0, width),
      lastNode: fc.boolean(),
    },
    { requiredKeys: [] },
  );
  if (/^blake2.$/.test(name)) return fc.record({ ...salted, tree }, { requiredKeys: [] });
  if (/^blake2.p$/.test(name)) return fc.record(keyed, { requiredKeys: [] });
  if (/^blake2x/.test(name))
    return fc.record({ ...salted, length: between(1, 300) }, { requiredKeys: ['length'] });
  return fc.record(/^(sha(256|512|3)|keccak|ripemd|hash160)/.test(name) ? {} : { length: between(1, 300) });
}

test('hashes: published values, from the library and from the models that the other tests trust', (t) => {
  const counting = (length) => Uint8Array.from({ length }, (_, i) => i);
  const published = [
    // RFC 7693, appendices A and B.
    ['blake2b', Buffer.from('abc'), 'ba80a53f981c4d0d6a2797b69f12f6e9'],
    ['blake2s', Buffer.from('abc'), '508c5e8c327c14e2e1a72ba34eeb452f'],
    // The first known answer of each in the BLAKE2 authors' reference package.
    ['blake2bp', counting(0), '9d9461073e4eb640a255357b839f394b', { key: counting(64) }],
    ['blake2sp', counting(0), '715cb13895aeb678f6124160bff21465', { key: counting(32) }],
    // Count 1 in the submissions to NIST's lightweight cryptography project.
    ['gimli', counting(0), '27ae20e95fbc2bf01e972b0015eea431'],
    ['xoodyak', counting(0), 'ea152f2b47bce24efb66c479d4adf17b'],
  ];
  for (const [name, data, start, options] of published) {
    t.equal(hex(tricrypt[name](data, options)).slice(0, 32), start, name);
    t.equal(hex(model(name, data, options)).slice(0, 32), start, `the model of ${name}`);
  }
  t.end();
});

test('hashes: agree with node:crypto at every short length, and across the slices of long inputs', (t) => {
  const sizes = [...Array(600).keys(), ...around([2 ** 17, 2 ** 18]), DATA.length];
  for (const [name, theirs] of Object.entries({
    blake2b: 'blake2b512',
    blake2s: 'blake2s256',
    sha256: 'sha256',
    sha512: 'sha512',
    sha3_256: 'sha3-256',
    ripemd160: 'ripemd160',
  })) {
    const agrees = (size) => {
      const data = DATA.subarray(DATA.length - size);
      return tricrypt[name](data).equals(createHash(theirs).update(data).digest());
    };
    holdsForAll(t, sizes, agrees, name);
  }
  t.end();
});

for (const name of NAMES) {
  const hash = tricrypt[name];

  test(`${name}: every form gives the standard's digest`, (t) => {
    const agrees = (size, options) => {
      const data = DATA.subarray(size % 7, (size % 7) + size);
      const expected = model(name, data, options);
      return [
        hash(data, options),
        hash.into(Buffer.alloc(expected.length), data, {
          ...options,
          ...(options.length && { length: undefined }),
        }),
        hash.create(options).update(data).digest(),
        hash.many([data, data, data, data, data], options).subarray(-expected.length),
      ].every((digest) => digest.equals(expected));
    };
    const sizes = fc.oneof(
      between(0, 1700),
      fc.constantFrom(0, ...around([16, 64, 128, 136, 512, 896, 960, 1024])),
    );
    property(t, 'with any options', [sizes, anyOptions(name)], agrees, 40);
    t.end();
  });

  test(`${name}: the digest does not depend on how the input is split`, (t) => {
    const edges = [
      0,
      ...around([16, 56, 64, 112, 128, 136, 256, 384, 448, 512, 896, 960, 1024, 1408, 1472, 1536]),
    ];
    const splits = edges.flatMap((first) => edges.map((second) => [first, second]));
    const keys = name.startsWith('blake2') ? [{}, { key: DATA.subarray(0, 32) }] : [{}];
    for (const options of keys.map((key) => ({ ...basicOptions(name), ...key }))) {
      const agrees = ([first, second]) => {
        const hasher = hash.create(options).update(DATA.subarray(0, first)).update(Buffer.alloc(0));
        hasher.update(DATA.subarray(first, first + second));
        return hasher.digest().equals(hash(DATA.subarray(0, first + second), options));
      };
      holdsForAll(t, splits, agrees, 'two pieces round every boundary');

      const bytewise = hash.create(options);
      const agreesSoFar = (byte, i) =>
        bytewise
          .update(Buffer.of(byte))
          .copy()
          .digest()
          .equals(hash(DATA.subarray(0, i + 1), options));
      holdsForAll(t, [...DATA.subarray(0, 1600)], agreesSoFar, 'a byte at a time, copied after each');
    }
    t.end();
  });

  test(`${name}.many: equals a loop`, (t) => {
    const agrees = (sizes, options, apart) => {
      let at = 0;
      const views = sizes.map((size) => DATA.subarray(at, (at += size)));
      const messages = apart ? views.map((view) => new Uint8Array(view)) : views;
      return hash.many(messages, options).equals(Buffer.concat(messages.map((data) => hash(data, options))));
    };
    const size = fc.oneof(between(0, 300), between(0, 3000), fc.constantFrom(0, 16, 64, 128, 136, 256));
    const sizes = fc.array(size, { maxLength: 70, size: 'max' });
    property(t, 'for mixed lengths', [sizes, anyOptions(name), fc.boolean()], agrees, 40);
    t.end();
  });
}

test('hash160.many: keeps its order over the slices that go through both hashes', (t) => {
  const agrees = (count) => {
    const keys = Array.from({ length: count }, (_, i) => DATA.subarray(33 * i, 33 * i + 33));
    const expected = Buffer.concat(keys.map((key) => model('hash160', key)));
    const { many } = tricrypt.hash160;
    return many(keys).equals(expected) && many(Buffer.concat(keys), { itemLength: 33 }).equals(expected);
  };
  holdsForAll(t, around([128, 256, 1024]), agrees, 'as a list and packed');
  t.end();
});

test('many: gives the same digests wherever the messages lie', (t) => {
  const { blake2b } = tricrypt;
  const slices = (count, size, step) =>
    Array.from({ length: count }, (_, i) => DATA.subarray(i * step, i * step + size));
  const layouts = {
    'none at all': [],
    'several groups, and one left over': slices(513, 200, 200),
    overlapping: slices(40, 500, 3),
    'far apart': slices(40, 200, 9000),
    backwards: slices(40, 200, 200).reverse(),
    'in two buffers': [...slices(20, 200, 200), new Uint8Array(DATA.subarray(9, 5000)).subarray(4000, 4200)],
    'too large for the kept copy': slices(33, 20000, 20000).reverse(),
    'too large for one group': [Buffer.alloc(3), Buffer.alloc(2 ** 24, 1), ...slices(9, 2 ** 21, 1)],
  };
  for (const [layout, messages] of Object.entries(layouts)) {
    const expected = messages.map((data) => createHash('blake2b512').update(data).digest());
    t.ok(blake2b.many(messages).equals(Buffer.concat(expected)), layout);
  }
  t.end();
});

test('hashes: the longest BLAKE2Xs output, and a long SHAKE256 one', (t) => {
  for (const [name, length] of [
    ['blake2xs', 65534],
    ['shake256', 100001],
  ]) {
    const data = DATA.subarray(0, 9);
    t.ok(tricrypt[name](data, { length }).equals(model(name, data, { length })), name);
  }
  t.end();
});
