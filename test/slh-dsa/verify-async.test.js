'use strict';

const test = require('tape');
const { slhDsa } = require('tricrypt');
const { seededBytes } = require('../support');

const SETS = ['SLH-DSA-SHA2-128f', 'SLH-DSA-SHAKE-128f'].map((name) => slhDsa(name));
const [scheme] = SETS;
const { publicKey, secretKey } = scheme.keyPair(seededBytes('seed', 48));
const short = seededBytes('message', 100);

test('verifyAsync: calls made together each get their own verdict', async (t) => {
  const options = { context: 'vote' };
  const signature = scheme.sign(short, secretKey, options);
  const flipped = (bytes) => Buffer.from(bytes).fill(bytes.at(-1) ^ 1, bytes.length - 1);
  // In the batch, the key that is cut short is followed by the byte that it lost.
  const calls = [
    [true, scheme, signature, short, publicKey, options],
    [false, scheme, flipped(signature), short, publicKey, options],
    [false, scheme, signature, flipped(short), publicKey, options],
    [false, scheme, signature, short, publicKey.subarray(0, -1), options],
    [false, scheme, publicKey.subarray(-1), short, publicKey, options],
    [true, scheme, signature, short, publicKey, options],
    [false, scheme, signature, short, publicKey, {}],
    [false, scheme, signature, short, publicKey, { context: Buffer.alloc(256) }],
    [false, scheme, signature, short, publicKey, { ...options, prehash: 'sha256' }],
    [false, SETS[1], signature, short, publicKey, options],
  ];
  t.deepEqual(
    await Promise.all(calls.map(([, set, ...args]) => set.verifyAsync(...args))),
    calls.map(([valid]) => valid),
  );
});

test('verifyAsync: a signature that is cut short does not borrow from the message after it', async (t) => {
  const message = Buffer.from([4, 3]);
  const signature = scheme.sign(message, secretKey, { deterministic: true });
  t.equal(signature.at(-1), message[0], 'this message starts with the byte that is cut');
  t.equal(await scheme.verifyAsync(signature.subarray(0, -1), message, publicKey), false);
});

test('verifyAsync: copies a long message, and hashes it in steps, with or without a prehash', async (t) => {
  const long = Buffer.alloc(11 * 2 ** 20, seededBytes('long', 251));
  for (const options of [{}, { prehash: 'sha512' }]) {
    const signature = scheme.sign(long, secretKey, options);
    const copies = [signature, long, publicKey].map((bytes) => Buffer.from(bytes));
    const calls = [
      scheme.verifyAsync(...copies, options),
      scheme.verifyAsync(signature, long.subarray(0, -1), publicKey, options),
    ];
    for (const copy of copies) copy.fill(0);
    t.deepEqual(await Promise.all(calls), [true, false]);
  }
});
