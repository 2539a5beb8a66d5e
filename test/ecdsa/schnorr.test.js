'use strict';

// Schnorr signatures against @noble/curves. These need no outside vectors.

const crypto = require('node:crypto');
const { schnorr: noble } = require('@noble/curves/secp256k1.js');
const test = require('tape');
const { schnorr, secp256k1 } = require('tricrypt');
const { hex, holdsForAll, seededBytes } = require('../support');
const { checkVerdicts, flipped, signedItems, toBytes, toNumber, withLastByte } = require('./support');

const { BASE, Fn, Fp } = noble.Point;
const { taggedHash } = noble.utils;
const SECRETS = Array.from({ length: 6 }, (_, i) => seededBytes(`secret ${i}`, 32));

/** Every back end sums a batch of this length, whatever its count of lanes. */
const SUMMED = signedItems(schnorr, 130, { deterministic: true });

test('schnorr: signs as @noble/curves does', (t) => {
  const agrees = (secretKey, i) => {
    const [message, randomness] = [seededBytes(i, 41 * i), seededBytes(`aux ${i}`, 32)];
    const key = new schnorr.SigningKey(secretKey);
    return (
      schnorr.keyPair(secretKey).publicKey.equals(noble.getPublicKey(secretKey)) &&
      schnorr.sign(message, secretKey, { randomness }).equals(noble.sign(message, secretKey, randomness)) &&
      schnorr
        .sign(message, key, { deterministic: true })
        .equals(noble.sign(message, secretKey, Buffer.alloc(32)))
    );
  };
  holdsForAll(t, SECRETS, agrees, 'signatures');

  const [{ publicKey, secretKey }, message] = [schnorr.keyPair(), Buffer.from('hedged')];
  const signatures = [1, 2].map(() => schnorr.sign(message, secretKey));
  t.notDeepEqual(...signatures, 'by default no two are the same');
  holdsForAll(t, signatures, (signature) => noble.verify(signature, message, publicKey), 'and each is valid');
  t.end();
});

test("schnorr: Taproot's tweak is that of BIP 341", (t) => {
  const agrees = (secretKey, i) => {
    const root = i % 2 ? seededBytes(`root ${i}`, 32) : undefined;
    const internal = noble.getPublicKey(secretKey);
    const tweak = toNumber(taggedHash('TapTweak', internal, root ?? Buffer.alloc(0)));
    const point = noble.utils.lift_x(toNumber(internal)).add(BASE.multiply(tweak));
    const { publicKey, parity } = schnorr.taprootOutputKey(new schnorr.VerifyingKey(internal), root);
    const tweaked = schnorr.taprootSecretKey(new schnorr.SigningKey(secretKey), root);
    return (
      publicKey.equals(toBytes(point.x)) &&
      BigInt(parity) === point.y % 2n &&
      BASE.multiply(toNumber(tweaked)).equals(point)
    );
  };
  holdsForAll(t, SECRETS, agrees, 'keys');
  t.end();
});

test('schnorr: crafted signatures', async (t) => {
  const [message, publicKey] = [Buffer.from('crafted'), toBytes(BASE.x)];
  /** Under the secret key 1, an item whose sum is [k]G, whatever r says. */
  const itemFor = (k, r, valid) => {
    const e = toNumber(taggedHash('BIP0340/challenge', toBytes(r), publicKey, message));
    return { signature: toBytes(r, Fn.create(k + e)), message, publicKey, valid };
  };
  const good = itemFor(1n, BASE.x, true);
  const bad = (parts) => ({ ...good, ...parts, valid: false });
  const crafted = [
    good,
    itemFor(-1n, BASE.x, false), // An odd y
    itemFor(0n, 0n, false), // The identity
    itemFor(1n, BASE.x + 1n, false),
    itemFor(1n, 5n, false), // An r with no y
    itemFor(1n, Fp.ORDER + 1n, false),
    bad({ signature: toBytes(BASE.x, Fn.ORDER) }),
    // With the identity in place of a key that has no y, the sum would be [s]G.
    ...[5n, Fp.ORDER + 1n].map((x) => bad({ signature: toBytes(BASE.x, 1n), publicKey: toBytes(x) })),
  ];
  holdsForAll(
    t,
    crafted,
    (item) => noble.verify(item.signature, message, item.publicKey) === item.valid,
    'the oracle',
  );
  for (const part of ['signature', 'publicKey'])
    crafted.push(bad({ [part]: withLastByte(good[part], 0) }), bad({ [part]: good[part].subarray(0, -1) }));

  await checkVerdicts(t, schnorr, crafted, undefined, 'verdicts');
  const summed = (item, i) =>
    schnorr.verifyBatch(SUMMED.with(i, item)) === item.valid &&
    String(schnorr.findInvalid(SUMMED.with(i, item))) === (item.valid ? '' : String(i));
  holdsForAll(t, crafted, summed, 'in a sum');
});

test('schnorr: errors that would cancel in a plain sum are found', (t) => {
  const shifted = (item, by) => {
    const [r, s] = [0, 32].map((at) => toNumber(item.signature.subarray(at, at + 32)));
    return { ...item, signature: toBytes(r, Fn.create(s + by)) };
  };
  const items = SUMMED.with(3, shifted(SUMMED[3], 1n)).with(4, shifted(SUMMED[4], -1n));
  t.notOk(schnorr.verifyBatch(items));
  t.deepEqual(schnorr.findInvalid(items), [3, 4]);

  t.ok(schnorr.verifyBatch(Array(130).fill(SUMMED[0])), 'one item many times');
  const forged = SUMMED.map((item) => ({ ...item, message: flipped(item.message, 0) }));
  t.deepEqual(schnorr.findInvalid(forged), [...forged.keys()], 'all bad');
  t.end();
});

test('schnorr: keys pass to and from node:crypto', (t) => {
  for (const secretKey of SECRETS) {
    const privateKey = new secp256k1.SigningKey(secretKey).toKeyObject();
    const signing = schnorr.SigningKey.fromKeyObject(privateKey);
    const verifying = schnorr.VerifyingKey.fromKeyObject(crypto.createPublicKey(privateKey));
    t.deepEqual(
      [signing, verifying].map((key) => hex(key.publicKey)),
      Array(2).fill(hex(noble.getPublicKey(secretKey))),
    );
    t.ok(signing.toKeyObject().equals(privateKey));
    t.equal(
      hex(secp256k1.VerifyingKey.fromKeyObject(verifying.toKeyObject()).publicKey),
      `02${hex(signing.publicKey)}`,
    );
  }
  t.end();
});
