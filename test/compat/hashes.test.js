'use strict';

const { createHash } = require('node:crypto');
const fs = require('node:fs');
const { pipeline } = require('node:stream/promises');
const { isDeepStrictEqual, promisify } = require('node:util');
const original = require('blakejs');
const fc = require('fast-check');
const test = require('tape');
const avon = require('tricrypt/compat/avon');
const blakejs = require('tricrypt/compat/blakejs');
const { hex, seededBytes, holdsForAll, property } = require('../support');

const bytesOf = (minLength, maxLength) => fc.uint8Array({ minLength, maxLength, size: 'max' });
const absent = fc.constantFrom(undefined, null, '', 0);

for (const [name, width] of [
  ['blake2b', 64],
  ['blake2s', 32],
]) {
  const lengths = fc.integer({ min: 1, max: width });
  const keys = fc.oneof(
    absent,
    bytesOf(1, width),
    bytesOf(1, width).map((key) => [...key]),
  );
  const labels = fc.oneof(absent, bytesOf(16, 16));
  const textLabels = fc.oneof(labels, fc.constant('sixteen é bytes'));
  const agree = (use) => isDeepStrictEqual(use(blakejs), use(original));

  test(`compat/blakejs: ${name} gives what blakejs gives, types included`, (t) => {
    const inputs = fc.oneof(bytesOf(0, 300), bytesOf(0, 9).map(Buffer.from), fc.string({ unit: 'binary' }));
    const oneShot = [inputs, keys, fc.oneof(absent, lengths), textLabels, textLabels];
    property(
      t,
      'in one call',
      oneShot,
      (...args) => agree((api) => [api[name](...args), api[`${name}Hex`](...args)]),
      300,
    );
    const pieces = fc.array(fc.oneof(bytesOf(0, 200), fc.array(fc.integer({ min: -128, max: 300 }))));
    property(t, 'in pieces', [pieces, lengths, keys, labels, labels], (parts, ...args) =>
      agree((api) => {
        const context = api[`${name}Init`](...args);
        return [
          parts.map((part) => api[`${name}Update`](context, part)),
          context.outlen,
          api[`${name}Final`](context),
        ];
      }),
    );
    t.end();
  });

  test(`compat/blakejs: ${name} throws where blakejs gives a wrong digest`, (t) => {
    const [hash, init, update, final] = ['', 'Init', 'Update', 'Final'].map(
      (suffix) => blakejs[name + suffix],
    );
    t.throws(() => hash('abc', 'secret'), { code: 'ERR_TC_TYPE' }, 'a text key');
    t.throws(() => hash('abc', 32), { code: 'ERR_TC_TYPE' }, 'a length in the place of the key');
    t.throws(() => hash('abc', new Uint8Array(0)), { code: 'ERR_TC_LENGTH' }, 'an empty key');
    t.throws(() => init(), { code: 'ERR_TC_OPTION' }, 'no length');
    for (const input of ['text', ['a'], new Array(3), new ArrayBuffer(3), 3, null]) {
      t.throws(() => update(init(32), input), { code: 'ERR_TC_TYPE' }, 'no numbers');
    }
    const context = init(32);
    final(context);
    t.throws(() => final(context), { code: 'ERR_TC_STATE' }, 'a second Final');
    const stranger = width === 64 ? blakejs.blake2sInit(32) : blakejs.blake2bInit(32);
    t.throws(() => final(stranger), { code: 'ERR_TC_TYPE' }, "the other hash's context");
    for (const args of [[[1]], ['', null, width + 1], ['', new Uint8Array(width + 1)]]) {
      for (const api of [original, blakejs]) t.throws(() => api[name](...args), Error, 'as blakejs does');
    }
    t.end();
  });
}

test('compat/avon: every algorithm, by every route', async (t) => {
  const data = fs.readFileSync(__filename);
  // The two parallel digests are those of the empty message in the BLAKE2 reference package.
  t.match(
    hex(avon.blake2SMP(Buffer.alloc(0))),
    /^b5ef811a8038f70b628fa8b294daae7492b1ebe343a80eaabbf1f6ae664dd67b/,
  );
  t.equal(
    hex(avon.blake2_32SMP(Buffer.alloc(0))),
    'dd0e891776933f43c7d032b08a917e25741f8aa9a12c12e1cac8801500f2ca4f',
  );
  t.deepEqual(avon.sumBuffer(data), createHash('blake2b512').update(data).digest());
  t.deepEqual(avon.blake2_32(data), createHash('blake2s256').update(data).digest());
  t.deepEqual(await promisify(avon.sumFile)(__filename), avon.sumBuffer(data), 'a callback in second place');
  t.deepEqual(avon.ALGORITHMS, { B: 0, BP: 1, S: 2, SP: 3 });

  for (const [name, alias] of Object.entries({
    B: 'blake2',
    BP: 'blake2SMP',
    S: 'blake2_32',
    SP: 'blake2_32SMP',
  })) {
    const number = avon.ALGORITHMS[name];
    const expected = avon[alias](data);
    const digests = [
      avon.sumBuffer(data, number),
      await avon.sumFile(__filename, number),
      await promisify(avon.sumFile)(__filename, number),
      await avon[`${alias}File`](__filename),
      await promisify(avon[`${alias}File`])(__filename),
    ];
    holdsForAll(t, digests, (digest) => isDeepStrictEqual(digest, expected), name);
    const piped = avon.sumStream(name);
    await pipeline(fs.createReadStream(__filename, { highWaterMark: 1000 }), piped);
    t.deepEqual([piped.digest(), piped.digest('base64')], [hex(expected), expected.toString('base64')]);
    const updated = new avon.sumStream.StreamingWrap(number);
    t.equal(updated.update(data.toString()), undefined);
    t.equal(updated.digest(), hex(expected));
  }
});

test('compat/avon: keeps the messages that programs match', async (t) => {
  t.throws(() => avon.sumBuffer('text'), { name: 'TypeError', message: /buffer/ });
  for (const algorithm of [4, -1, 0.5, 'length']) {
    t.throws(() => avon.sumBuffer(seededBytes(0, 1), algorithm), {
      name: 'TypeError',
      message: /Unknown hash type\./,
    });
  }
  for (const algorithm of [undefined, 17, -1, 'MD5']) {
    t.throws(() => avon.sumStream(algorithm), { code: 'ERR_ASSERTION', message: /algorithm number/ });
  }
  const notNamed = await new Promise((resolve) => avon.sumFile(Buffer.from(__filename), resolve));
  t.equal(notNamed?.message, 'You must pass a string filename as input.');
  const stream = avon.sumStream('B');
  t.throws(() => stream.update(1), { code: 'ERR_ASSERTION', message: /buffer, buddy/ });
  stream.digest();
  t.throws(() => stream.write('late'), { code: 'ERR_ASSERTION', message: /finalized/ });
  const error = await new Promise((resolve) => avon.sumFile(`${__filename}.absent`, 0, resolve));
  t.match(error.message, /Could not open file to hash./);
});

test('compat: named ES module imports work', async (t) => {
  for (const name of ['blakejs', 'avon', 'supercop', 'equihashverify']) {
    const { default: whole, ...named } = await import(`tricrypt/compat/${name}`);
    holdsForAll(t, Object.keys(whole), (key) => named[key] === whole[key], name);
  }
  t.deepEqual(Object.keys(blakejs), Object.keys(original));
});
