'use strict';

const crypto = require('node:crypto');
const noble25519 = require('@noble/curves/ed25519.js');
const noble448 = require('@noble/curves/ed448.js');
const { eddsa } = require('@noble/curves/abstract/edwards.js');
const { blake2b } = require('@noble/hashes/blake2.js');
const fc = require('fast-check');
const test = require('tape');
const tricrypt = require('tricrypt');
const { fromHex, hex, holdsForAll, property, seededBytes, vectorTest } = require('../support');
const { RULES, itemFrom } = require('./cases');

const { ed25519, ed25519ctx, ed25519ph, ed25519Blake2b, slip10 } = tricrypt;

function clamp(bytes) {
  bytes[0] &= 248;
  bytes[31] = (bytes[31] & 127) | 64;
  return bytes;
}

const PEERS = {
  ed25519: noble25519.ed25519,
  ed25519ctx: noble25519.ed25519ctx,
  ed25519ph: noble25519.ed25519ph,
  ed25519Blake2b: eddsa(noble25519.ed25519.Point, blake2b, { adjustScalarBytes: clamp }),
  ed448: noble448.ed448,
  ed448ph: noble448.ed448ph,
};
const keySizeOf = (name) => (name.includes('448') ? 57 : 32);
const takesContext = (name) => /ctx|ph|448/.test(name);
const bytes = (minLength, maxLength = minLength) => fc.uint8Array({ minLength, maxLength, size: 'max' });

/** Whether every way to derive, sign and verify gives the entry's bytes. */
function reproduces(scheme, entry, options) {
  const { signature, message, publicKey } = itemFrom(entry);
  const secretKey = fromHex(entry.secretKey);
  const key = new scheme.SigningKey(secretKey);
  return (
    [scheme.keyPair(secretKey), key].every((pair) => pair.publicKey.equals(publicKey)) &&
    [secretKey, key].every((secret) => scheme.sign(message, secret, options).equals(signature)) &&
    [publicKey, new scheme.VerifyingKey(publicKey)].every((key) =>
      scheme.verify(signature, message, key, options),
    ) &&
    scheme.verifyBatch(Array(4).fill({ signature, message, publicKey }), options)
  );
}

test('ed25519: matches RFC 8032 section 7.1, test 2', (t) => {
  const entry = {
    secretKey: '4ccd089b28ff96da9db6c346ec114e0f5b8a319f35aba624da8cf6ed4fb8a6fb',
    publicKey: '3d4017c3e843895a92b70aa74d1b7ebc9c982ccf2ec4968cc0cd55f12af4660c',
    message: '72',
    signature:
      '92a009a9f0d4cab8720e820b5f642540a2b27b5416503f8fb3762223ebdb69da' +
      '085ac1e43e15996e458f3613d0f11d8c387b2eaeb4302aeeb00d291612bb0c00',
  };
  t.ok(reproduces(ed25519, entry));
  t.end();
});

for (const [name, peer] of Object.entries(PEERS)) {
  const scheme = tricrypt[name];

  test(`${name}: gives noble's keys and signatures`, (t) => {
    const agrees = (secretKey, message, context) => {
      const options = takesContext(name) ? { context } : undefined;
      const publicKey = peer.getPublicKey(secretKey);
      const signature = peer.sign(message, secretKey, options);
      const entry = Object.entries({ secretKey, message, publicKey, signature }).map(([key, value]) => [
        key,
        hex(value),
      ]);
      return reproduces(scheme, Object.fromEntries(entry), options);
    };
    property(t, 'on random input', [bytes(keySizeOf(name)), bytes(0, 400), bytes(1, 255)], agrees, 12);
    t.end();
  });

  test(`${name}: any changed bit or length is false`, (t) => {
    const { publicKey, secretKey } = scheme.keyPair(seededBytes(name, keySizeOf(name)));
    const message = Buffer.from('pay 5');
    const item = { signature: scheme.sign(message, secretKey), message, publicKey };
    const changed = Object.entries(item).flatMap(([field, value]) =>
      [
        ...Array.from(value, (_, at) => value.map((byte, i) => (i === at ? byte ^ (1 << (at % 8)) : byte))),
        value.subarray(0, -1),
        Buffer.concat([value, Buffer.of(0)]),
        Buffer.alloc(0),
      ].map((other) => ({ ...item, [field]: other })),
    );
    const key = new scheme.VerifyingKey(publicKey);
    holdsForAll(t, changed, (bad) => !scheme.verify(bad.signature, bad.message, bad.publicKey), 'singly');
    const sameKey = changed.filter((bad) => bad.publicKey === publicKey);
    holdsForAll(t, sameKey, (bad) => !scheme.verify(bad.signature, bad.message, key), 'with a VerifyingKey');
    t.deepEqual(scheme.findInvalid([...changed, item]), [...changed.keys()], 'in a batch');
    t.end();
  });
}

test('signatures: a context or a variant separates uses of one key', (t) => {
  const { publicKey, secretKey } = ed25519.keyPair(seededBytes('domains', 32));
  const message = Buffer.from('vote');
  const uses = [
    [ed25519],
    [ed25519ph],
    [ed25519ctx],
    [ed25519ctx, { context: 'a' }],
    [ed25519ctx, { context: 'b' }],
  ];
  for (const [i, [signer, options]] of uses.entries()) {
    const signature = signer.sign(message, secretKey, options);
    const accepted = uses.map(([verifier, own]) => verifier.verify(signature, message, publicKey, own));
    t.deepEqual(
      accepted,
      uses.map((_, j) => i === j),
    );
  }
  const signWith = (context) => ed25519ctx.sign(message, secretKey, { context });
  t.deepEqual(signWith('é'), signWith(Buffer.of(0xc3, 0xa9)), 'text is UTF-8');
  t.equal(signWith(Buffer.alloc(255)).length, 64);
  t.throws(() => signWith(Buffer.alloc(256)), { code: 'ERR_TC_LENGTH' });
  t.end();
});

test('slip10: matches SLIP-0010 test vector 1, and takes hardened paths only', (t) => {
  const seed = fromHex('000102030405060708090a0b0c0d0e0f');
  const node = slip10.derive(seed, "m/0'/1'");
  t.equal(hex(node.chainCode), 'a320425f77d1b5c2505a6b1b27382b37368ee640e3557c315416801243552f14');
  t.equal(hex(node.secretKey), 'b1d0bad404bf35da785a64ca1ac54b2617211d2777696fbffaf208f746ae84f2');
  t.equal(hex(node.publicKey), '1932a5270f335bed617d5b935c80aedb1a35bd9fc1e31acafd5372c30f5c1187');
  t.deepEqual(slip10.derive(seed, 'm/0h/1H'), node, 'other marks of hardening');
  t.notDeepEqual(slip10.derive(seed, "m/2147483647'"), slip10.derive(seed, "m/0'"), 'the last index');
  for (const path of ['', "0'", 'm/', 'm/0', "m/0'/", "m/-1'", "m/1.5'", "m/2147483648'", "m/0'\n", "M/0'"]) {
    t.throws(() => slip10.derive(seed, path), { code: 'ERR_TC_ENCODING' }, JSON.stringify(path));
  }
  t.equal(slip10.derive(seed, `m${"/0'".repeat(255)}`).secretKey.length, 32);
  t.throws(() => slip10.derive(seed, `m${"/0'".repeat(256)}`), { code: 'ERR_TC_LIMIT' });
  t.throws(() => slip10.derive(seed, [0]), { code: 'ERR_TC_TYPE' });
  t.throws(() => slip10.derive(hex(seed), 'm'), { code: 'ERR_TC_TYPE' });
  for (const size of [15, 65])
    t.throws(() => slip10.derive(Buffer.alloc(size), 'm'), { code: 'ERR_TC_LENGTH' });
  t.end();
});

test('ed25519: agrees with node:crypto on a long message', (t) => {
  const key = new ed25519.SigningKey(seededBytes('long', 32));
  const message = seededBytes('long', 1 << 20);
  const signature = crypto.sign(null, message, key.toKeyObject());
  t.deepEqual(ed25519.sign(message, key), signature);
  t.ok(ed25519.verify(signature, message, key.publicKey));
  t.end();
});

vectorTest('signatures: RFC 8032', 'curves/rfc8032.json', (t, { vectors }) => {
  const holds = (entry) => {
    const name = entry.algorithm.toLowerCase();
    return reproduces(
      tricrypt[name],
      entry,
      takesContext(name) ? { context: fromHex(entry.context) } : undefined,
    );
  };
  holdsForAll(t, vectors, holds, 'derive, sign and verify');
});

vectorTest("ed25519: the designers' vectors", 'curves/ed25519-sign-input.json', (t, { vectors }) => {
  holdsForAll(t, vectors, (entry) => reproduces(ed25519, entry), 'derive, sign and verify');
});

for (const [chain, scheme] of Object.entries({ stellar: ed25519, nano: ed25519Blake2b })) {
  vectorTest(`signatures: real ones from ${chain}`, `curves/chain-${chain}.json`, (t, { vectors }) => {
    const items = vectors.map(itemFrom);
    holdsForAll(t, items, (item) => scheme.verify(item.signature, item.message, item.publicKey), 'singly');
    holdsForAll(t, RULES, (rules) => scheme.verifyBatch(items, { rules }), 'as a batch, under each rule set');
  });
}

vectorTest('slip10: every node', 'curves/slip10-ed25519.json', (t, { vectors }) => {
  const nodes = vectors.flatMap(({ seed, chains }) => chains.map((node) => ({ ...node, seed })));
  const holds = (node) => {
    const derived = slip10.derive(fromHex(node.seed), node.path);
    return ['secretKey', 'publicKey', 'chainCode'].every((field) => hex(derived[field]) === node[field]);
  };
  holdsForAll(t, nodes, holds, 'keys and chain codes');
});
