'use strict';

// Options that a caller might believe to be in force, in places that take none.

const test = require('tape');
const { ed25519, ed25519ctx, slhDsa } = require('tricrypt');
const { rejects, seededBytes } = require('../support');

const REFUSED = { code: 'ERR_TC_OPTION' };
const { publicKey, secretKey } = ed25519.keyPair(seededBytes('key', 32));
const message = seededBytes('message', 20);

test('a key or a scheme takes no options', (t) => {
  const { SigningKey, VerifyingKey } = ed25519ctx;
  const sodium = Buffer.concat([secretKey, publicKey]);
  t.throws(() => new SigningKey(secretKey, { context: 'a' }), REFUSED);
  t.throws(() => SigningKey.fromSodium(sodium, { context: 'a' }), REFUSED);
  t.throws(() => new VerifyingKey(publicKey, { rules: 'strict' }), REFUSED);
  t.throws(() => slhDsa('SLH-DSA-SHA2-128f', { prehash: 'sha256' }), REFUSED);
  t.deepEqual([sodium].map(SigningKey.fromSodium)[0].publicKey, publicKey, "map's index is no option");
  t.end();
});

test("a batch's item has no options of its own", async (t) => {
  const options = { context: 'a' };
  const item = { signature: ed25519ctx.sign(message, secretKey, options), message, publicKey };
  for (const own of [{ context: 'b' }, { rules: 'strict' }]) {
    t.throws(() => ed25519ctx.verifyBatch([{ ...item, ...own }], options), REFUSED);
    await rejects(t, ed25519ctx.findInvalidAsync([{ ...item, ...own }], options), REFUSED.code);
  }
  t.ok(
    ed25519ctx.verifyBatch([{ ...item, ...options, fee: 1 }], options),
    'the same option, and other fields',
  );
  const plain = { signature: ed25519.sign(message, secretKey), message, publicKey, context: {} };
  t.ok(ed25519.verifyBatch([plain]), 'a name that the scheme does not have');
});
