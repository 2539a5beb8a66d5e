'use strict';

const { createHash } = require('node:crypto');
const { eddsa } = require('@noble/curves/abstract/edwards.js');
const { ed25519: noble } = require('@noble/curves/ed25519.js');
const { sha3_512 } = require('@noble/hashes/sha3.js');
const test = require('tape');
const { blake2b, ed25519, ed25519Blake2b, sha512 } = require('tricrypt');
const { binding } = require('../../lib/internal/binding');
const { codeOf, hex, holdsForAll, seededBytes } = require('../support');
const { RULES, craftCases } = require('./cases');

const sha3 = (data) => createHash('sha3-512').update(data).digest();
const secretKey = seededBytes('key', 32);
const message = seededBytes('message', 70);

/** RFC 8032, section 5.1.5. */
function adjustScalarBytes(bytes) {
  bytes[0] &= 248;
  bytes[31] = (bytes[31] & 127) | 64;
  return bytes;
}

test("withHash: over SHA3-512 it makes noble's keys and signatures", (t) => {
  const [ours, theirs] = [ed25519.withHash(sha3), eddsa(noble.Point, sha3_512, { adjustScalarBytes })];
  const agrees = (length) => {
    const [key, text] = [seededBytes(`key ${length}`, 32), seededBytes(length, length)];
    const [{ publicKey }, signature] = [ours.keyPair(key), ours.sign(text, key)];
    return (
      publicKey.equals(theirs.getPublicKey(key)) &&
      signature.equals(theirs.sign(text, key)) &&
      ours.verify(signature, text, publicKey) &&
      !ed25519.verify(signature, text, publicKey)
    );
  };
  holdsForAll(t, [0, 1, 8, 40, 72, 200, 5000], agrees, 'lengths');
  t.notEqual(hex(ours.keyPair().secretKey), hex(ours.keyPair().secretKey), 'random keys');
  t.end();
});

test("withHash: the library's own hashes give the built-in schemes", (t) => {
  t.equal(hex(ed25519.withHash(sha512).sign(message, secretKey)), hex(ed25519.sign(message, secretKey)));
  t.equal(
    hex(ed25519.withHash(blake2b).sign(message, secretKey)),
    hex(ed25519Blake2b.sign(message, secretKey)),
  );
  t.end();
});

test('withHash: crafted signatures get the verdict of each rule set, and by default of zip215', (t) => {
  const { verify } = ed25519.withHash(sha512);
  const cases = craftCases();
  for (const rules of [undefined, ...RULES]) {
    const isRight = (item) =>
      verify(item.signature, item.message, item.publicKey, { rules }) === item.verdicts[rules ?? 'zip215'];
    holdsForAll(t, cases, isRight, String(rules));
  }
  t.end();
});

test('withHash: a hash that changes the arguments, or reuses its result, changes nothing', (t) => {
  const [key, text, result] = [Buffer.from(secretKey), Buffer.from(message), Buffer.alloc(64)];
  const { sign } = ed25519.withHash((data) => {
    result.set(sha512(data));
    for (const bytes of [key, text]) bytes.fill(9);
    structuredClone(data, { transfer: [data.buffer] });
    return result;
  });
  t.equal(hex(sign(text, key)), hex(ed25519.sign(message, secretKey)));
  t.end();
});

test('withHash: a hash that fails at any step gives a clear error, and leaves no secret', (t) => {
  const failure = new Error('no');
  let scheme;
  const faults = [
    [
      'ERR_TC_OPTION',
      () => {
        throw failure;
      },
    ],
    ['ERR_TC_STATE', () => scheme.sign(message, secretKey)],
    ['ERR_TC_LENGTH', (digest) => digest.subarray(1)],
    ['ERR_TC_TYPE', async () => {}],
    ['ERR_TC_OPTION', (digest) => digest.fill(0)],
  ];
  const expanded = sha3(secretKey);
  const secrets = [secretKey, expanded.subarray(1, 31), expanded.subarray(32)];
  secrets.push(sha3(Buffer.concat([secrets[2], message])).subarray(1));

  for (const [code, fault] of faults) {
    for (const step of [0, 1, 2]) {
      const seen = [];
      let calls = 0;
      scheme = ed25519.withHash((data) => {
        seen.push(data);
        const result = calls++ === step ? fault(sha3(data)) : sha3(data);
        if (ArrayBuffer.isView(result)) seen.push(result);
        return result;
      });
      t.equal(
        codeOf(() => scheme.sign(message, secretKey)),
        code,
        `step ${step}`,
      );
      const kept = Buffer.concat([...seen, binding.scratch, new Uint8Array(binding.memory?.buffer)]);
      t.notOk(
        secrets.some((secret) => kept.includes(secret)),
        'no secret stays',
      );
      t.equal(
        hex(scheme.sign(message, secretKey)),
        hex(ed25519.withHash(sha3).sign(message, secretKey)),
        'it recovers',
      );
    }
  }
  t.throws(() => ed25519.withHash(faults[0][1]).keyPair(), { cause: failure });
  t.equal(
    codeOf(() => ed25519.withHash('sha512')),
    'ERR_TC_TYPE',
  );
  t.end();
});

test('withHash: a hash that caches its results never signs with a wiped one', (t) => {
  const cache = new Map();
  const { sign } = ed25519.withHash(
    (data) => cache.get(hex(data)) ?? cache.set(hex(data), sha3(data)).get(hex(data)),
  );
  sign(message, secretKey);
  t.throws(() => sign(message, secretKey), /must not cache/);
  t.end();
});
