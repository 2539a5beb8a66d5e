'use strict';

const { setImmediate } = require('node:timers/promises');
const test = require('tape');
const { slhDsa } = require('tricrypt');
const { binding } = require('../../lib/internal/binding');
const { rejects, seededBytes } = require('../support');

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
  const { open } = binding.host;
  t.teardown(() => (binding.host.open = open));
  binding.host.open = () => t.fail('the prehash ran to its end');
  const controller = new AbortController();
  const pending = signAsync(message, secretKey, { prehash: 'sha512', signal: controller.signal });
  await setImmediate();
  controller.abort();
  await rejects(t, pending, controller.signal.reason);
});
