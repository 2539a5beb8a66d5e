'use strict';

// Memory need not be shared to change during a call: libuv's threads write to any Buffer that a read was given.

const { pbkdf2 } = require('node:crypto');
const fs = require('node:fs');
const { promisify } = require('node:util');
const test = require('tape');
const { ed25519 } = require('tricrypt');
const { hex, seededBytes } = require('../support');

const SIGNATURES = 40;

// A nonce from one reading and a challenge from another would give a third signature, and with it the key.
test('ed25519: signs one reading of a Buffer that file reads keep changing', async (t) => {
  const secretKey = seededBytes('race', 32);
  const message = Buffer.alloc(2 ** 19);
  const source = fs.readFileSync(__filename);
  const honest = [0, 1].map((at) => hex(ed25519.sign(message.fill(source[at], 0, 1), secretKey)));

  const file = fs.openSync(__filename);
  t.teardown(() => fs.closeSync(file));
  for (const key of [secretKey, new ed25519.SigningKey(secretKey)]) {
    // The key derivations only spread the reads over time.
    const pending = Array.from({ length: 200 }, (_, i) => [
      promisify(pbkdf2)('', '', 500, 32, 'sha512'),
      promisify(fs.read)(file, message, 0, 1, i % 2),
    ]);
    const signatures = Array.from({ length: SIGNATURES }, () => hex(ed25519.sign(message, key)));
    await Promise.all(pending.flat());
    t.equal(signatures.filter((signature) => !honest.includes(signature)).length, 0);
  }
});
