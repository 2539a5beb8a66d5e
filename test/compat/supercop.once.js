'use strict';
// The original is an addon with binaries for x86 alone.

const { isDeepStrictEqual } = require('node:util');
const fc = require('fast-check');
const test = require('tape');
const supercop = require('tricrypt/compat/supercop');
const { hex, fromHex, vectorTest, holdsForAll, property } = require('../support');

const agree = (use) => isDeepStrictEqual(use(supercop), use(require('ed25519-supercop')));

if (process.arch === 'x64') {
  test('compat/supercop: gives what ed25519-supercop gives', (t) => {
    const seeds = fc.uint8Array({ minLength: 32, maxLength: 32 }).map((seed) => Buffer.from(seed));
    const messages = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    );
    const spellings = fc.constantFrom(
      (bytes) => bytes,
      hex,
      (bytes) => `${hex(bytes).toUpperCase()}\n`,
    );
    property(
      t,
      'keys, signatures and verdicts',
      [seeds, messages, spellings, fc.nat(511)],
      (seed, message, spell, bit) =>
        agree((api) => {
          const keys = api.createKeyPair(spell(seed));
          const signature = api.sign(message, spell(keys.publicKey), spell(keys.secretKey));
          const damaged = Buffer.from(signature);
          damaged[bit >> 3] ^= 1 << (bit & 7);
          return [
            keys,
            signature,
            [signature, damaged].map((s) => api.verify(spell(s), message, spell(keys.publicKey))),
          ];
        }),
    );
    t.end();
  });

  vectorTest(
    'compat/supercop: judges edge cases as ed25519-supercop does',
    'curves/ed25519-rules.json',
    (t, { cases }) => {
      holdsForAll(
        t,
        cases,
        ({ signature, message, publicKey }) =>
          agree((api) => api.verify(signature, fromHex(message), publicKey)),
        'verdicts',
      );
    },
  );
} else {
  test.skip('compat/supercop: agrees with ed25519-supercop');
}
