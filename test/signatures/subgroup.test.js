'use strict';

// A cofactorless batch tests R + [k mod 8]A for a small-order part, by a function whose zeros and poles are
// small points. Here that sum is itself each small point, though R and A are not.

const { ed25519: noble, ED25519_TORSION_SUBGROUP } = require('@noble/curves/ed25519.js');
const { bytesToNumberLE } = require('@noble/curves/utils.js');
const { sha512 } = require('@noble/hashes/sha2.js');
const test = require('tape');
const { ed25519 } = require('tricrypt');
const { seededBytes } = require('../support');
const { L, encode, judged } = require('./cases');

const SMALL = ED25519_TORSION_SUBGROUP.map((text) => noble.Point.fromHex(text));
const secret = bytesToNumberLE(seededBytes('subgroup key', 64)) % L;

/** Signs with R = small - [multiple]A, trying messages until k mod 8 is that multiple. */
function cancelling(key, multiple, small) {
  const publicKey = Buffer.from(key.toBytes());
  const r = small.subtract(key.multiplyUnsafe(multiple)).toBytes();
  for (let attempt = 0; ; attempt++) {
    const message = Buffer.from(`attempt ${attempt}`);
    const k = bytesToNumberLE(sha512(Buffer.concat([r, publicKey, message]))) % L;
    if (k % 8n !== multiple) continue;
    const signature = Buffer.concat([r, encode(((k - multiple) * secret) % L)]);
    return judged({ signature, message, publicKey });
  }
}

test('batches: judge items at the exceptional points of the subgroup test, in every lane', (t) => {
  const items = SMALL.flatMap((torsion, i) => {
    const key = noble.Point.BASE.multiply(secret).add(torsion);
    return SMALL.map((small) => cancelling(key, BigInt(1 + (i % 7)), small));
  });
  t.deepEqual(ed25519.findInvalid(items, { rules: 'zip215' }), [], 'every error is small');
  for (let skipped = 0; skipped < 8; skipped++) {
    const rest = items.slice(skipped);
    const bad = [...rest.keys()].filter((i) => !rest[i].verdicts.cofactorless);
    t.deepEqual(ed25519.findInvalid(rest, { rules: 'cofactorless' }), bad, `from item ${skipped}`);
  }
  t.end();
});
