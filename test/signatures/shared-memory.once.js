'use strict';

const { once } = require('node:events');
const { Worker } = require('node:worker_threads');
const test = require('tape');
const { ed25519 } = require('tricrypt');
const { hex, seededBytes } = require('../support');

// A nonce from one reading and a challenge from another would give a third signature, and with it the key.
test('ed25519: signs one reading of a message that another thread keeps changing', async (t) => {
  const key = new ed25519.SigningKey(seededBytes('race', 32));
  const message = new Uint8Array(new SharedArrayBuffer(64));
  const honest = [0, 1].map((first) => hex(ed25519.sign(message.with(0, first), key)));
  const flipper = new Worker(
    `const { workerData } = require('node:worker_threads');
     for (;;) Atomics.xor(workerData, 0, 1);`,
    { eval: true, workerData: message },
  );
  await once(flipper, 'online');
  const seen = new Set();
  for (let i = 0; i < 5000 || seen.size < 2; i++) seen.add(hex(ed25519.sign(message, key)));
  await flipper.terminate();
  t.deepEqual([...seen].sort(), honest.sort());
});
