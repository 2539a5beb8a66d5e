'use strict';

const { createPrivateKey, createPublicKey, diffieHellman } = require('node:crypto');
const fc = require('fast-check');
const test = require('tape');
const { ed25519, x25519, x448, field25519, field448 } = require('tricrypt');
const {
  hex,
  fromHex,
  holdsForAll,
  property,
  seededBytes,
  vectorTest,
  HOST_HAS_CURVE448,
} = require('../support');
const { notBytes, viewsOf } = require('../support/views');
const { bytesOf, edgyValues, iterateLadder } = require('./support/elements');

const NOBLE = {
  X25519: require('@noble/curves/ed25519.js').x25519,
  X448: require('@noble/curves/ed448.js').x448,
};

// `prefix` is the PKCS #8 header of RFC 8410. `after1000` is from RFC 7748, section 5.2.
const CURVES = {
  X25519: {
    scheme: x25519,
    size: 32,
    p: field25519.MODULUS,
    base: 9n,
    prefix: '302e020100300506032b656e04220420',
    after1000: '684cf59ba83309552800ef566f2f4d3c1c3887c49360e3875f2eb94d99532c51',
    order8: [
      325606250916557431795983626356110631294008115727848805560023387167927233504n,
      39382357235489614581723060781553021112529911719440698176882885853963445705823n,
    ],
  },
  X448: {
    scheme: x448,
    size: 56,
    p: field448.MODULUS,
    base: 5n,
    prefix: '3046020100300506032b656f043a0438',
    after1000:
      'aa3b4749d55b9daf1e5b00288826c467274ce3ebbdd5c17b975e09d4af6c67cf10d087202db88286e2b79fceea3ec353ef54faa26e219f38',
    order8: [],
  },
};

for (const [name, { scheme, size, p, base, prefix, after1000, order8 }] of Object.entries(CURVES)) {
  const { keyPair, sharedSecret } = scheme;
  const noble = NOBLE[name];
  const secret = seededBytes(`${name} secret`, size);
  const peer = seededBytes(`${name} peer`, size);
  const anyKey = fc.uint8Array({ minLength: size, maxLength: size });

  const nodeKey = (bytes) =>
    createPrivateKey({ key: Buffer.concat([fromHex(prefix), bytes]), format: 'der', type: 'pkcs8' });
  const nodePublicKey = (bytes) =>
    createPublicKey(nodeKey(bytes)).export({ format: 'der', type: 'spki' }).subarray(-size);
  const nodeShared = (secretKey, u) => {
    const key = { kty: 'OKP', crv: name, x: Buffer.from(u).toString('base64url') };
    return diffieHellman({
      privateKey: nodeKey(secretKey),
      publicKey: createPublicKey({ key, format: 'jwk' }),
    });
  };

  test(`${name}: a thousand steps match RFC 7748, section 5.2`, (t) => {
    t.equal(hex(iterateLadder(scheme, bytesOf(base, size), 1000)), after1000);
    t.end();
  });

  test(`${name}: agrees with node:crypto`, { skip: name === 'X448' && !HOST_HAS_CURVE448 }, (t) => {
    const samePublicKey = (key) => keyPair(key).publicKey.equals(nodePublicKey(key));
    const sameSecret = (key, u) => sharedSecret(key, u).equals(nodeShared(key, u));
    const edges = edgyValues(p, size).map((value) => bytesOf(value, size));
    const top = 2n ** BigInt(p.toString(2).length);
    const usable = edgyValues(p, size).filter((u) => ![0n, 1n, p - 1n].includes((u % top) % p));
    holdsForAll(t, edges, samePublicKey, 'public keys of secrets with long runs of equal bits');
    holdsForAll(
      t,
      usable,
      (u) => sameSecret(secret, bytesOf(u, size)),
      'edge values of u, p and more included',
    );
    property(t, 'public keys', [anyKey], samePublicKey);
    property(t, 'secrets, on the curve and its twist', [anyKey, fc.nat()], (key, seed) =>
      sameSecret(key, seededBytes(seed, size)),
    );
    t.end();
  });

  test(`${name}: a point of low order is refused, however it is written`, (t) => {
    const reduced = [0n, 1n, p - 1n, ...order8];
    const written = [...reduced, p, p + 1n, ...(size === 32 ? reduced.map((u) => u + 2n ** 255n) : [])];
    for (const u of written)
      t.throws(() => sharedSecret(secret, bytesOf(u, size)), { code: 'ERR_TC_LOW_ORDER' });
    t.end();
  });

  test(`${name}: key pairs are random only when asked, and own their memory`, (t) => {
    const [alice, bob, given] = [keyPair(), keyPair(), keyPair(secret)];
    const shared = sharedSecret(alice.secretKey, bob.publicKey);
    t.notEqual(hex(alice.secretKey), hex(bob.secretKey));
    t.equal(hex(shared), hex(noble.getSharedSecret(bob.secretKey, alice.publicKey)));
    t.equal(hex(given.secretKey), hex(secret), 'the secret key comes back unclamped');
    t.notEqual(given.secretKey.buffer, secret.buffer, 'as a copy');
    holdsForAll(
      t,
      [...Object.values(alice), shared],
      (result) => result.buffer.byteLength === size,
      'own memory',
    );
    t.end();
  });

  test(`${name}: reads every kind of view, and refuses all else`, (t) => {
    const expected = noble.getSharedSecret(secret, peer);
    holdsForAll(t, viewsOf(secret), (view) => sharedSecret(view, peer).equals(expected), 'secret key');
    holdsForAll(t, viewsOf(peer), (view) => sharedSecret(secret, view).equals(expected), 'public key');
    holdsForAll(
      t,
      viewsOf(secret),
      (view) => keyPair(view).publicKey.equals(noble.getPublicKey(secret)),
      'keyPair',
    );
    for (const call of [keyPair, (bad) => sharedSecret(bad, peer), (bad) => sharedSecret(secret, bad)]) {
      for (const bad of notBytes(size)) t.throws(() => call(bad), { code: 'ERR_TC_TYPE' });
      for (const length of [0, size - 1, size + 1])
        t.throws(() => call(new Uint8Array(length)), { code: 'ERR_TC_LENGTH' });
    }
    t.end();
  });
}

test('X448: the secret key 4L, a multiple of the order, gives the point at infinity', (t) => {
  const order = 2n ** 446n - 0x8335dc163bb124b65129c96fde933d8d723a70aadc873d6d54a7bb0dn;
  const secret = bytesOf(4n * order, 56);
  t.equal(hex(x448.keyPair(secret).publicKey), '00'.repeat(56));
  t.throws(() => x448.sharedSecret(secret, bytesOf(5n, 56)), { code: 'ERR_TC_LOW_ORDER' });
  t.end();
});

test('Ed25519 keys convert as noble converts them', async (t) => {
  const { ed25519: noble } = await import('@noble/curves/ed25519.js');
  const anyKey = fc.uint8Array({ minLength: 32, maxLength: 32 });
  property(
    t,
    'the converted keys are a pair',
    [anyKey],
    (seed) => {
      const secretKey = ed25519.toX25519SecretKey(seed);
      const publicKey = ed25519.toX25519PublicKey(noble.getPublicKey(seed));
      return (
        secretKey.equals(noble.utils.toMontgomerySecret(seed)) &&
        publicKey.equals(x25519.keyPair(secretKey).publicKey)
      );
    },
    40,
  );

  const expected = (bytes) => {
    const usable = noble.utils.isValidPublicKey(bytes, false) && !noble.Point.fromBytes(bytes).isSmallOrder();
    return usable ? hex(noble.utils.toMontgomery(bytes)) : 'ERR_TC_ENCODING';
  };
  const found = (bytes) => {
    try {
      return hex(ed25519.toX25519PublicKey(bytes));
    } catch (error) {
      return error.code;
    }
  };
  const { MODULUS: p } = field25519;
  const order8 = 2707385501144840649318225287225658788936804267575313519463743609750303402022n;
  const ys = [
    order8,
    p - order8,
    p - 1n,
    ...Array.from({ length: 19 }, (_, y) => [BigInt(y), p + BigInt(y)]).flat(),
  ];
  const edges = ys.flatMap((y) => [bytesOf(y, 32), bytesOf(y + 2n ** 255n, 32)]);
  const arbitrary = Array.from({ length: 60 }, (_, seed) => seededBytes(seed, 32));
  t.equal(expected(bytesOf(order8, 32)), 'ERR_TC_ENCODING');
  holdsForAll(t, edges, (bytes) => found(bytes) === expected(bytes), 'small and non-canonical keys');
  holdsForAll(t, arbitrary, (bytes) => found(bytes) === expected(bytes), 'mixed and off-curve keys');

  for (const convert of [ed25519.toX25519PublicKey, ed25519.toX25519SecretKey]) {
    for (const bad of notBytes(32)) t.throws(() => convert(bad), { code: 'ERR_TC_TYPE' });
    t.throws(() => convert(new Uint8Array(64)), { code: 'ERR_TC_LENGTH' }, 'a sodium secret key');
  }
});

vectorTest(
  'X25519 and X448',
  'curves/rfc7748.json',
  (t, { scalarMult, iterated, diffieHellman: exchanges }) => {
    const exchange = (curve, scalar, u) =>
      hex(CURVES[curve].scheme.sharedSecret(fromHex(scalar), fromHex(u)));
    const publicKey = (curve, secret) => hex(CURVES[curve].scheme.keyPair(fromHex(secret)).publicKey);
    holdsForAll(
      t,
      scalarMult,
      ({ curve, scalar, u, output }) => exchange(curve, scalar, u) === output,
      'products',
    );
    for (const { curve, start, after1, after1000 } of iterated) {
      t.equal(exchange(curve, start, start), after1);
      t.equal(hex(iterateLadder(CURVES[curve].scheme, fromHex(start), 1000)), after1000);
    }
    for (const { curve, aliceSecret, alicePublic, bobSecret, bobPublic, shared } of exchanges) {
      t.deepEqual([publicKey(curve, aliceSecret), publicKey(curve, bobSecret)], [alicePublic, bobPublic]);
      t.deepEqual(
        [exchange(curve, aliceSecret, bobPublic), exchange(curve, bobSecret, alicePublic)],
        [shared, shared],
      );
    }
  },
);
