'use strict';

// Random and mutated signatures against libsecp256k1, through npm secp256k1's addon. There are 20,000 of them, times
// TC_TEST_SCALE.

const test = require('tape');
const oracle = require('secp256k1/bindings');
const { secp256k1 } = require('tricrypt');
const { hex, seededBytes } = require('../support');
const { flipped, hexOrNull } = require('./support');

const BATCHES = 20 * Number(process.env.TC_TEST_SCALE ?? 1);
const [SIGNED, VARIANTS] = [50, 20];
const OPTIONS = { prehashed: true };

/** The oracle throws for bytes that it cannot parse. */
function orNothing(call) {
  try {
    return call();
  } catch {
    return undefined;
  }
}

/** A valid item, and then damaged and random ones. Each signature ends with a recovery id. */
function variantsOf(seed) {
  const [secretKey, message] = ['key', 'digest'].map((part) => seededBytes(`${part} ${seed}`, 32));
  const { publicKey } = secp256k1.keyPair(secretKey, { compressed: message[0] < 128 });
  const signature = secp256k1.sign(message, secretKey, { ...OPTIONS, format: 'recoverable' });
  const item = { signature, message, publicKey };
  const noise = seededBytes(`noise ${seed}`, VARIANTS + 65);
  const damage = [
    (at) => ({ signature: flipped(signature, 2 * at + (at & 1)) }),
    (at) => ({ message: flipped(message, at) }),
    (at) => ({ publicKey: flipped(publicKey, 2 * at + (at & 1)) }),
    (at) => ({
      signature: Buffer.from(signature).fill(at & 1 ? 0xff : 0, at & 32, (at & 32) + 1 + (at >> 3)),
    }),
    (at, i) => ({ signature: Buffer.from(noise.subarray(i, i + 65)).fill(at % 4, 64) }),
  ];
  const variants = Array.from({ length: VARIANTS - 1 }, (_, i) => ({
    ...item,
    ...damage[i % 5](noise[i], i),
  }));
  return { secretKey, items: [item, ...variants] };
}

const compactOf = (item) => ({ ...item, signature: item.signature.subarray(0, 64) });

function compareVerdicts(items, report) {
  const invalid = new Set(secp256k1.findInvalid(items, OPTIONS));
  items.forEach(({ signature, message, publicKey }, i) => {
    const expected = orNothing(() => oracle.ecdsaVerify(signature, message, publicKey)) ?? false;
    const alone = i % 7 === 0 ? secp256k1.verify(signature, message, publicKey, OPTIONS) : expected;
    if (invalid.has(i) === expected || alone !== expected) report('verify', signature);
  });
}

/** The oracle's verifier refuses a high s, and its recovery does not. */
function compareKeys(items, report) {
  const options = { ...OPTIONS, lowS: false };
  const keys = secp256k1.recoverMany(items, options);
  items.forEach(({ signature, message }, i) => {
    const expected = hexOrNull(
      orNothing(() => oracle.ecdsaRecover(signature.subarray(0, 64), signature[64], message)),
    );
    const alone = i % 7 === 0 ? hexOrNull(secp256k1.recover(signature, message, options)) : expected;
    if (hexOrNull(keys[i]) !== expected || alone !== expected) report('recover', signature);
  });
}

test('secp256k1: signs, verifies and recovers as libsecp256k1 does', (t) => {
  const faults = [];
  const report = (call, signature) => faults.push(`${call} ${hex(signature)}`);
  for (let batch = 0; batch < BATCHES; batch++) {
    const signed = Array.from({ length: SIGNED }, (_, i) => variantsOf(`${batch} ${i}`));
    for (const { secretKey, items } of signed) {
      const [{ signature, message }] = items;
      const theirs = oracle.ecdsaSign(message, secretKey);
      if (!signature.equals(Buffer.of(...theirs.signature, theirs.recid))) report('sign', signature);
    }
    const items = signed.flatMap((entry) => entry.items);
    if (batch % 2 === 0) compareVerdicts(items.map(compactOf), report);
    else compareKeys(items, report);
  }
  t.deepEqual(faults, [], `${BATCHES * SIGNED * VARIANTS} signatures`);
  t.end();
});
