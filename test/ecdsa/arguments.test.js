'use strict';

// What ECDSA and Schnorr refuse, and with which code.

const crypto = require('node:crypto');
const test = require('tape');
const {
  blake2b,
  ed25519,
  ed25519Blake2b,
  ed448,
  p256,
  schnorr,
  secp256k1,
  sha256,
  shake256,
  slip10,
} = require('tricrypt');
const { HOST_HAS_CURVE448, codeOf, fromHex, hex, holdsForAll, seededBytes } = require('../support');
const { CURVES, signedItems, toBytes, withLastByte } = require('./support');

const secretKey = seededBytes('secret', 32);
const message = seededBytes('message', 32);

function allThrow(t, code, calls) {
  for (const call of calls) t.equal(codeOf(call), code, String(call).replace(/\s+/g, ' '));
}

for (const { name, scheme, n, p } of CURVES) {
  const { publicKey } = scheme.keyPair(secretKey);
  const signature = scheme.sign(message, secretKey);
  const offCurve = Buffer.concat([Buffer.of(2), toBytes(p)]);

  test(`${name}: a secret key is from 1 to n - 1`, (t) => {
    const calls = [
      (key) => scheme.keyPair(key),
      (key) => new scheme.SigningKey(key),
      (key) => scheme.sign(message, key),
      (key) => scheme.sharedSecret(key, publicKey),
    ];
    if (name === 'secp256k1')
      calls.push(schnorr.keyPair, schnorr.taprootSecretKey, (key) => schnorr.sign(message, key));
    const codes = (call) => [0n, 1n, n - 1n, n, 2n ** 256n - 1n].map((d) => codeOf(() => call(toBytes(d))));
    const [yes, no] = ['no error', 'ERR_TC_ENCODING'];
    holdsForAll(t, calls, (call) => String(codes(call)) === String([no, yes, yes, no, no]), 'calls');
    t.throws(() => scheme.sharedSecret(toBytes(0n), publicKey), /secretKey/);
    t.throws(() => scheme.sharedSecret(secretKey, offCurve), /publicKey/);
    t.end();
  });

  test(`${name}: a random key is drawn only when none is given`, (t) => {
    for (const given of [[], [{ compressed: false }]]) {
      const pair = scheme.keyPair(...given);
      t.deepEqual(scheme.keyPair(pair.secretKey, ...given), pair);
      t.equal(pair.publicKey.length, given.length ? 65 : 33);
      t.notDeepEqual(scheme.keyPair(...given), pair);
    }
    allThrow(t, 'ERR_TC_TYPE', [() => scheme.keyPair(undefined), () => scheme.keyPair({})]);
    t.end();
  });

  test(`${name}: bad options and bytes`, (t) => {
    const verify = (options) => scheme.verify(signature, message, publicKey, options);
    allThrow(t, 'ERR_TC_OPTION', [
      () => verify({ hash: sha256, prehashed: true }),
      () => verify({ hash: 'sha256' }),
      () => verify({ hash: (data) => sha256(data) }),
      () => verify({ hash: blake2b }),
      () => verify({ hash: shake256 }),
      () => verify({ format: 'DER' }),
      () => verify({ lowS: 0 }),
      () => verify({ prehashed: 'yes' }),
      () => verify({ randomness: message }),
      () => scheme.sign(message, secretKey, { format: 'laxDer' }),
      () => scheme.recover(signature, message, { format: 'compact' }),
      () => scheme.recoverMany([], { format: 'der' }),
      () => scheme.recoverMany([{ signature, message, format: 'ethereum' }]),
      () => scheme.verifyBatch([{ signature, message, publicKey, prehashed: true }]),
      () => scheme.convertPublicKey(publicKey, { compressed: 1 }),
      () => scheme.convertSignature(signature, { from: 'compact', to: 'laxDer' }),
      () => scheme.convertSignature(signature, { from: 'compact', to: 'recoverable' }),
    ]);
    allThrow(t, 'ERR_TC_LENGTH', [
      () => scheme.sign(message.subarray(1), secretKey, { prehashed: true }),
      () => scheme.sign(message, secretKey, { randomness: Buffer.alloc(0) }),
      () => scheme.sharedSecret(secretKey, publicKey.subarray(1)),
      () => new scheme.VerifyingKey(Buffer.alloc(64)),
      () => scheme.convertSignature(signature.subarray(1), { to: 'der' }),
    ]);
    allThrow(t, 'ERR_TC_ENCODING', [
      () => new scheme.VerifyingKey(offCurve),
      () => scheme.convertPublicKey(offCurve),
      () => scheme.convertSignature(toBytes(1n, n), { to: 'der' }),
      () => scheme.convertSignature(toBytes(0n, 1n), { to: 'der' }),
      () => scheme.convertSignature(Buffer.alloc(73), { from: 'der' }),
      () => scheme.convertSignature(withLastByte(signature, 2), { from: 'recoverable', to: 'ethereum' }),
    ]);
    t.deepEqual([scheme.recoverMany([]), scheme.findInvalid([]), scheme.verifyBatch([])], [[], [], true]);
    t.end();
  });

  test(`${name}: background batches, on threads and with long messages, agree with single calls`, async (t) => {
    const format = 'recoverable';
    const items = signedItems(scheme, 70, { format });
    const long = Buffer.alloc(11 * 2 ** 20, 1);
    items[20] = { signature: scheme.sign(long, secretKey, { format }), message: long, publicKey };
    for (const i of [0, 41, 69]) items[i].signature = Buffer.alloc(65);
    const expected = items.map((item, i) => ([0, 41, 69].includes(i) ? undefined : item.publicKey));
    t.deepEqual(await scheme.recoverManyAsync(items, { threads: 3 }), expected);
    t.deepEqual(await scheme.findInvalidAsync(items, { format, threads: 2 }), [0, 41, 69]);
    t.deepEqual(await scheme.findInvalidAsync([items[20]], { format, prehashed: true }), [0]);
  });
}

test('DER: the lax reader takes what the strict one refuses', (t) => {
  const read = (der, from) => {
    const convert = () => hex(secp256k1.convertSignature(fromHex(der), { from }));
    return codeOf(convert) === 'ERR_TC_ENCODING' ? undefined : convert();
  };
  const pair = hex(toBytes(1n, 0x80n));
  t.equal(read('300702010102020080', 'der'), pair);
  const laxOnly = [
    '3006020101020180', // Negative
    '30080202000102020080', // Padded
    '300002010102020080', // A wrong length
    '30810702010102020080', // A long length
    '30070201010202008000', // A byte after
    `3007028a${'00'.repeat(9)}010102020080`,
    `30070284000f4240${'00'.repeat(999_999)}0102020080`,
  ];
  holdsForAll(t, laxOnly, (der) => read(der, 'laxDer') === pair && !read(der, 'der'), 'lax only');
  const neither = [
    ...Array.from({ length: 9 }, (_, length) => '300702010102020080'.slice(0, 2 * length)),
    '310702010102020080',
    '300703010102020080',
    '300702010103020080',
    '30ff02010102020080',
    '30050300020101',
    `3007028901${'00'.repeat(7)}010102020080`, // A length of 2^64 + 1
  ];
  holdsForAll(t, neither, (der) => !read(der, 'laxDer') && !read(der, 'der'), 'neither');
  t.equal(read(`3026022101${'00'.repeat(31)}01020101`, 'laxDer'), '00'.repeat(64), 'r = 2^256 + 1');
  t.end();
});

test('schnorr and slip10: bad options and bytes', (t) => {
  const { publicKey } = schnorr.keyPair(secretKey);
  allThrow(t, 'ERR_TC_OPTION', [
    () => schnorr.sign(message, secretKey, { deterministic: true, randomness: message }),
    () => schnorr.verify(message, message, publicKey, { prehashed: true }),
    () => slip10.derive(secretKey, 'm', { curve: 'P-256' }),
  ]);
  allThrow(t, 'ERR_TC_LENGTH', [
    () => schnorr.sign(message, secretKey, { randomness: Buffer.alloc(16) }),
    () => schnorr.taprootOutputKey(publicKey, Buffer.alloc(0)),
    () => new schnorr.VerifyingKey(secp256k1.keyPair(secretKey).publicKey),
  ]);
  allThrow(t, 'ERR_TC_ENCODING', [
    () => new schnorr.VerifyingKey(toBytes(5n)),
    () => schnorr.taprootOutputKey(toBytes(5n)),
    () => slip10.derive(secretKey, 'm/0'),
    () => slip10.derive(secretKey, `m/${2 ** 31}`, { curve: 'secp256k1' }),
    () => slip10.derive(secretKey, 'm/', { curve: 'p256' }),
  ]);
  t.end();
});

test('schnorr: a long message is hashed in steps', async (t) => {
  const long = Buffer.alloc(11 * 2 ** 20, 1);
  const item = { ...schnorr.keyPair(secretKey), signature: schnorr.sign(long, secretKey), message: long };
  t.deepEqual(await schnorr.findInvalidAsync([{ ...item, signature: Buffer.alloc(0) }, item]), [0]);
});

test('a key object belongs to one scheme, and to one kind of key', (t) => {
  const key = new secp256k1.SigningKey(secretKey);
  const parsed = new secp256k1.VerifyingKey(key.publicKey);
  const signature = secp256k1.sign(message, key);
  allThrow(t, 'ERR_TC_TYPE', [
    () => p256.sign(message, key),
    () => schnorr.sign(message, key),
    () => ed25519.sign(message, key),
    () => p256.verify(signature, message, parsed),
    () => schnorr.verifyBatch([{ signature, message, publicKey: parsed }]),
    () => p256.SigningKey.fromKeyObject(key.toKeyObject()),
    () => p256.VerifyingKey.fromKeyObject(parsed.toKeyObject()),
    () => ed25519.VerifyingKey.fromKeyObject(parsed.toKeyObject()),
    () => secp256k1.SigningKey.fromKeyObject(parsed.toKeyObject()),
    () => secp256k1.VerifyingKey.fromKeyObject(key.toKeyObject()),
    () => secp256k1.VerifyingKey.fromKeyObject(key.publicKey),
  ]);
  key.destroy();
  allThrow(t, 'ERR_TC_STATE', [
    () => secp256k1.sign(message, key),
    () => secp256k1.sharedSecret(key, parsed),
    () => key.toKeyObject(),
  ]);
  t.end();
});

test("EdDSA's public keys pass to and from node:crypto too", (t) => {
  for (const [type, scheme] of Object.entries({ ed25519, ...(HOST_HAS_CURVE448 && { ed448 }) })) {
    const { publicKey, privateKey } = crypto.generateKeyPairSync(type);
    const key = scheme.VerifyingKey.fromKeyObject(publicKey);
    t.ok(scheme.verify(crypto.sign(null, message, privateKey), message, key), type);
    t.ok(key.toKeyObject().equals(publicKey), type);
  }
  t.equal(ed25519Blake2b.VerifyingKey.fromKeyObject, undefined);
  t.end();
});
