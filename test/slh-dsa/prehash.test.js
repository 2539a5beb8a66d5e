'use strict';

const { createHash } = require('node:crypto');
const { setImmediate } = require('node:timers/promises');
const test = require('tape');
const { slhDsa } = require('tricrypt');
const { binding } = require('../../lib/internal/binding');
const { checkPrehash, prehashed } = require('../../lib/slh-dsa/prehash');
const { holdsForAll, rejects, seededBytes } = require('../support');

const { keyPair, sign, signAsync } = slhDsa('SLH-DSA-SHA2-128f');
const { secretKey } = keyPair(seededBytes('seed', 48));
const message = seededBytes('long', 2 ** 21 + 1);

test('signAsync: prehashes a copy of a long message, and gives the bytes of sign', async (t) => {
  const given = [message, secretKey, seededBytes('context', 9), seededBytes('randomness', 16)];
  const call = (form, [bytes, key, context, randomness]) =>
    form(bytes, key, { prehash: 'shake128', context, randomness });
  const copies = given.map((bytes) => Buffer.from(bytes));
  const pending = call(signAsync, copies);
  for (const copy of copies) copy.fill(0);
  t.ok((await pending).equals(call(sign, given)));
});

test('signAsync: the event loop turns during a long prehash, and an abort ends it', async (t) => {
  const { open, jobs } = binding.host;
  t.teardown(() => (binding.host.open = open));
  binding.host.open = (job, ...rest) =>
    job === jobs.slhDsaSign.id ? t.fail('the prehash ran to its end') : open.call(binding.host, job, ...rest);
  const controller = new AbortController();
  const pending = signAsync(Buffer.alloc(2 ** 25), secretKey, {
    prehash: 'sha3-512',
    signal: controller.signal,
  });
  await setImmediate();
  controller.abort();
  await rejects(t, pending, controller.signal.reason);
});

test('prehash: each of the twelve digests is that of node:crypto, around every size of block', (t) => {
  const sha2 = ['sha224', 'sha256', 'sha384', 'sha512', 'sha512-224', 'sha512-256'];
  const sha3 = ['sha3-224', 'sha3-256', 'sha3-384', 'sha3-512', 'shake128', 'shake256'];
  const inputs = [...Array(340).keys(), 2 ** 17 + 1].map((size) => message.subarray(0, size));
  for (const name of [...sha2, ...sha3]) {
    const outputLength = { shake128: 32, shake256: 64 }[name];
    const expected = (input) => createHash(name, { outputLength }).update(input).digest();
    holdsForAll(t, inputs, (input) => expected(input).equals(prehashed(input, checkPrehash(name))), name);
  }
  t.end();
});
