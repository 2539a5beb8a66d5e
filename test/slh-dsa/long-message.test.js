'use strict';

const test = require('tape');
const { slhDsa } = require('tricrypt');
const { binding } = require('../../lib/internal/binding');
const { seededBytes } = require('../support');
const { nobleOf, seededKeyPair } = require('./support');

test('signAsync: a message of several pieces gets a signature that noble accepts', async (t) => {
  const message = seededBytes('long', 3 * 2 ** 16 + 5);
  for (const set of ['SLH-DSA-SHA2-128f', 'SLH-DSA-SHAKE-128f']) {
    const { publicKey, secretKey } = seededKeyPair(set);
    const expected = slhDsa(set).sign(message, secretKey, { deterministic: true });
    t.ok(nobleOf(set).verify(expected, message, publicKey), set);
    for (const threads of [1, 3]) {
      const signature = await slhDsa(set).signAsync(message, secretKey, { deterministic: true, threads });
      t.ok(signature.equals(expected), `on ${threads}`);
    }
  }
});

test('signAsync: no slice holds much of the hashing of a long message', async (t) => {
  const set = 'SPHINCS-Gimli-128f';
  const { secretKey } = seededKeyPair(set);
  const { advance } = binding.host;
  t.teardown(() => (binding.host.advance = advance));
  // Processor time, unlike the clock, does not grow when the machine is busy.
  const slices = [];
  binding.host.advance = (task, done) => {
    const before = process.cpuUsage();
    return advance.call(binding.host, task, (status) => {
      slices.push(process.cpuUsage(before).user);
      done(status);
    });
  };
  await slhDsa(set).signAsync(Buffer.alloc(2 ** 24), secretKey);
  const share = Math.max(...slices) / slices.reduce((sum, time) => sum + time);
  t.ok(share < 0.5, `the longest of ${slices.length} slices takes ${Math.round(100 * share)}% of the time`);
});
