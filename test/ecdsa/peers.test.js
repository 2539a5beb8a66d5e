'use strict';

// ECDSA, ECDH and key derivation against @noble/curves and node:crypto. These need no outside vectors.

const crypto = require('node:crypto');
const test = require('tape');
const tricrypt = require('tricrypt');
const { hex, holdsForAll, seededBytes } = require('../support');
const { CURVES, checkRecoveries, checkVerdicts, toBytes, toNumber, withLastByte } = require('./support');

const ROUNDS = Array.from({ length: 8 }, (_, i) => ({
  secretKey: seededBytes(`secret ${i}`, 32),
  message: seededBytes(`message ${i}`, 37 * i),
}));

for (const { name, scheme, noble, namedCurve, n, p } of CURVES) {
  const { BASE, Fn } = noble.Point;

  test(`${name}: signs as @noble/curves does, in every format`, (t) => {
    const agrees = ({ secretKey, message }, i) => {
      const [lowS, randomness] = [i % 2 === 0, i % 3 === 0 ? seededBytes(i, 32) : undefined];
      const theirs = noble.sign(message, secretKey, { lowS, extraEntropy: randomness, format: 'recovered' });
      const [id, compact] = [theirs[0], theirs.subarray(1)];
      const expected = {
        compact,
        der: noble.Signature.fromBytes(compact).toBytes('der'),
        recoverable: withLastByte(compact, id),
        ethereum: withLastByte(compact, 27 + id),
      };
      const key = new scheme.SigningKey(secretKey);
      return Object.entries(expected).every(([format, signature]) => {
        const options = { format, lowS };
        return (
          scheme.sign(message, i % 2 ? key : secretKey, { ...options, randomness }).equals(signature) &&
          scheme.verify(signature, message, key.publicKey, options) &&
          scheme.convertSignature(expected.ethereum, { from: 'ethereum', to: format }).equals(signature)
        );
      });
    };
    holdsForAll(t, ROUNDS, agrees, 'signatures');
    const [{ secretKey }] = ROUNDS;
    const large = toBytes(n + 1n);
    t.equal(
      hex(scheme.sign(large, secretKey, { prehashed: true, lowS: true })),
      hex(noble.sign(large, secretKey, { prehash: false })),
      'a digest above n',
    );
    t.end();
  });

  test(`${name}: applies the hash that it is given`, (t) => {
    const [{ secretKey }, { message }] = ROUNDS;
    const { publicKey } = scheme.keyPair(secretKey);
    const applies = (hashName) => {
      const hash = tricrypt[hashName];
      const signature = scheme.sign(message, secretKey, { hash, format: 'recoverable' });
      const items = Array(9).fill({ signature, message, publicKey });
      return (
        noble.verify(signature.subarray(0, 64), hash(message), publicKey, { prehash: false, lowS: false }) &&
        scheme.verifyBatch(items, { hash, format: 'recoverable' }) &&
        scheme.recover(signature, message, { hash }).equals(publicKey) &&
        scheme.recoverMany(items, { hash }).every((key) => key.equals(publicKey))
      );
    };
    holdsForAll(t, ['sha256', 'sha256d', 'sha3_256', 'blake2s', 'blake2sp', 'gimli'], applies, 'hashes');
    t.end();
  });

  test(`${name}: keys, signatures and ECDH pass to and from node:crypto`, (t) => {
    const { privateKey, publicKey } = crypto.generateKeyPairSync('ec', { namedCurve });
    const [ours, theirs] = [
      scheme.SigningKey.fromKeyObject(privateKey),
      scheme.VerifyingKey.fromKeyObject(publicKey),
    ];
    const { message, secretKey } = ROUNDS[1];
    t.deepEqual(theirs.publicKey, ours.publicKey);
    t.ok(
      scheme.verify(crypto.sign('sha256', message, privateKey), message, theirs, {
        format: 'der',
        lowS: false,
      }),
    );
    t.ok(
      crypto.verify('sha256', message, theirs.toKeyObject(), scheme.sign(message, ours, { format: 'der' })),
    );
    t.deepEqual(ours.toKeyObject().export({ format: 'jwk' }), privateKey.export({ format: 'jwk' }));

    const ecdh = crypto.createECDH(namedCurve);
    ecdh.setPrivateKey(secretKey);
    t.deepEqual(scheme.keyPair(secretKey, { compressed: false }).publicKey, ecdh.getPublicKey());
    t.deepEqual(scheme.convertPublicKey(ecdh.getPublicKey()), ecdh.getPublicKey(null, 'compressed'));
    t.deepEqual(scheme.sharedSecret(ours, ecdh.getPublicKey()), ecdh.computeSecret(ours.publicKey));
    t.deepEqual(scheme.sharedSecret(secretKey, theirs), ecdh.computeSecret(ours.publicKey));

    const explicit = crypto.generateKeyPairSync('ec', { namedCurve, paramEncoding: 'explicit' });
    t.deepEqual(
      scheme.SigningKey.fromKeyObject(explicit.privateKey).publicKey,
      scheme.VerifyingKey.fromKeyObject(explicit.publicKey).publicKey,
      'a key that spells out its curve',
    );
    t.end();
  });

  /** The point with the least x from `start` up, and an even y. */
  function pointFrom(start) {
    for (let x = start; ; x++) {
      try {
        return noble.Point.fromBytes(Buffer.concat([Buffer.of(2), toBytes(x)]));
      } catch {
        // Half of all x have no y.
      }
    }
  }

  /** The item whose sum is R, with the recovery id that says so. Its key is whatever makes that true. */
  function itemFor(R, s, z, r = R.x % n) {
    const times = (point, k) => point.multiplyUnsafe(Fn.div(k, Fn.create(r)));
    const key = times(R, s).subtract(times(BASE, z));
    const signature = withLastByte(toBytes(r, s), Number(R.y % 2n) + (R.x >= n ? 2 : 0));
    return { signature, message: toBytes(z), publicKey: key.is0() ? undefined : key.toBytes(), valid: true };
  }

  test(`${name}: crafted signatures`, async (t) => {
    const [small, wrapped, R] = [pointFrom(1n), pointFrom(n + 1n), BASE.multiply(6n)];
    const anyS = { prehashed: true, lowS: false };
    const good = [
      itemFor(small, 5n, 7n),
      itemFor(wrapped, 5n, 7n),
      itemFor(wrapped.negate(), n - 1n, 0n),
      itemFor(R, 1n, 3n), // Verifying adds [3]G to itself,
      itemFor(R, 1n, n - 6n), // and here recovering adds [6/r]G to itself.
      itemFor(R, n / 2n, 1n),
      itemFor(R, n / 2n + 1n, 1n),
    ];
    const [plain] = good;
    const changed = (r, s, id = 0) => ({
      ...plain,
      signature: withLastByte(toBytes(r, s), id),
      valid: false,
    });
    const outOfRange = [
      changed(small.x + n, 5n),
      changed(small.x, 5n + n),
      changed(0n, 5n),
      changed(small.x, 0n),
    ];
    const infinite = { ...plain, message: toBytes(n - small.x), publicKey: BASE.toBytes(), valid: false };
    // Here r + n is the x of R only modulo p, and then only modulo 2^256.
    const overflowing = [p, 2n ** 256n].map((modulus) => {
      const item = itemFor(small, 5n, 7n, small.x + modulus - n);
      return { ...item, signature: item.signature.fill(2, 64), valid: false };
    });
    // With the identity in place of a key that is no point, the sum would be G.
    const noPoint = {
      ...changed(BASE.x, 7n, Number(BASE.y % 2n)),
      publicKey: Buffer.concat([Buffer.of(2), toBytes(p)]),
    };
    const otherR = { ...itemFor(R, 1n, 3n, 9n), valid: false };
    const all = [...good, ...outOfRange, infinite, noPoint, otherR, ...overflowing];

    const compact = all.map((item) => ({ ...item, signature: item.signature.subarray(0, 64) }));
    const nobleAgrees = ({ signature, message, publicKey, valid }) =>
      noble.verify(signature, message, publicKey, { prehash: false, lowS: false }) === valid;
    holdsForAll(t, compact, nobleAgrees, 'the oracle');
    await checkVerdicts(t, scheme, compact, anyS, 'any s');
    const isLow = ({ signature }) => toNumber(signature.subarray(32, 64)) <= n / 2n;
    const lowS = compact.map((item) => ({ ...item, valid: item.valid && isLow(item) }));
    await checkVerdicts(t, scheme, lowS, { prehashed: true, lowS: true }, 'low s');
    const byDefault = ({ signature, message, publicKey }, i) =>
      scheme.verify(signature, message, publicKey, { prehashed: true }) ===
      (name === 'p256' ? compact : lowS)[i].valid;
    holdsForAll(t, compact, byDefault, "the curve's own rule");

    const wrongIds = good.flatMap((item) =>
      [1, 2, 4].map((bit) => ({
        ...item,
        signature: withLastByte(item.signature.subarray(0, 64), item.signature[64] ^ bit),
        valid: false,
      })),
    );
    await checkVerdicts(t, scheme, [...all, ...wrongIds], { ...anyS, format: 'recoverable' }, 'with ids');

    const keyless = [...outOfRange, ...overflowing, itemFor(R, 1n, 6n), changed(small.x, 5n, 4)];
    keyless.push({ ...plain, message: withLastByte(plain.message, 0) });
    const recoveries = [...good, ...keyless.map((item) => ({ ...item, publicKey: undefined }))];
    checkRecoveries(t, scheme, recoveries, anyS, 'recoverable');
    const ethereum = good.map(({ signature, message, publicKey }) => ({
      signature: withLastByte(signature.subarray(0, 64), signature[64] + 27),
      message,
      publicKey: signature[64] < 2 ? publicKey : undefined,
    }));
    ethereum.push({ ...plain, publicKey: undefined });
    checkRecoveries(t, scheme, ethereum, { ...anyS, format: 'ethereum' }, 'ethereum');
  });

  test(`${name}: crafted keys and lengths`, async (t) => {
    const [{ secretKey }, message] = [ROUNDS[0], seededBytes('digest', 32)];
    const signature = scheme.sign(message, secretKey, { prehashed: true });
    const [short, long] = [true, false].map((compressed) => noble.getPublicKey(secretKey, compressed));
    const odd = long[64] % 2;
    const item = (publicKey, valid, parts) => ({ signature, message, publicKey, valid, ...parts });
    const opening = (key, first) => Buffer.from(key).fill(first, 0, 1);
    const items = [0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((first) => [
      item(opening(short, first), first === 2 + odd),
      item(opening(long, first), first === 4 || (name === 'secp256k1' && first === 6 + odd)),
    ]);
    for (const [part, bytes] of Object.entries({ signature, message, publicKey: long })) {
      for (const resized of [bytes.subarray(0, 0), bytes.subarray(0, -1), withLastByte(bytes, 0)])
        items.push(item(short, false, { [part]: resized }));
    }
    items.push(
      item(withLastByte(long.subarray(0, 64), long[64] ^ 2), false),
      item(toBytes(p, p).subarray(31), false),
    );
    await checkVerdicts(t, scheme, items, { prehashed: true }, 'verdicts');
  });

  test(`${name}: slip10 derives a normal and a hardened child as BIP 32 says`, (t) => {
    const seed = seededBytes('seed', 32);
    const hmac = (key, ...parts) => crypto.createHmac('sha512', key).update(Buffer.concat(parts)).digest();
    const master = hmac(name === 'p256' ? 'Nist256p1 seed' : 'Bitcoin seed', seed);
    const secret = master.subarray(0, 32);
    for (const [path, ...data] of [
      ['m/7', noble.getPublicKey(secret), Buffer.of(0, 0, 0, 7)],
      ['m/7h', Buffer.of(0), secret, Buffer.of(0x80, 0, 0, 7)],
    ]) {
      const tag = hmac(master.subarray(32), ...data);
      const secretKey = toBytes((toNumber(secret) + toNumber(tag.subarray(0, 32))) % n);
      const publicKey = Buffer.from(noble.getPublicKey(secretKey));
      t.deepEqual(tricrypt.slip10.derive(seed, path, { curve: name }), {
        publicKey,
        secretKey,
        chainCode: tag.subarray(32),
      });
    }
    t.end();
  });
}
