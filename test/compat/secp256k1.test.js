'use strict';

// Both drop-ins against @noble/curves, and where they part from their originals.

const { createHash } = require('node:crypto');
const { schnorr, secp256k1: noble } = require('@noble/curves/secp256k1.js');
const test = require('tape');
const secp256k1 = require('tricrypt/compat/secp256k1');
const tiny = require('tricrypt/compat/tiny-secp256k1');
const { binding } = require('../../lib/internal/binding');
const { hex, holdsForAll, seededBytes } = require('../support');
const { VIEWS, detach } = require('../support/views');
const { N, mapBytes, outcomeOf, toBytes, toNumber } = require('./secp256k1-support');

const [key, tweak, digest] = ['key', 'tweak', 'digest'].map((seed) => seededBytes(seed, 32));
const [d, k] = [key, tweak].map(toNumber);
const pointOf = (scalar, compressed = true) => noble.Point.BASE.multiply(scalar % N).toBytes(compressed);

const point = pointOf(d);
const x = point.slice(1);
const evenD = point[0] === 2 ? d : N - d;
const tweaked = pointOf(evenD + k);
const recovered = noble.sign(digest, key, { prehash: false, format: 'recovered' });
const [id, signature] = [recovered[0], recovered.slice(1)];
const highS = Buffer.concat([signature.subarray(0, 32), toBytes(N - toNumber(signature.subarray(32)))]);
const der = noble.Signature.fromBytes(signature).toBytes('der');
const hedged = noble.sign(digest, key, { prehash: false, extraEntropy: tweak });
const bip340 = schnorr.sign(digest, key, tweak);

/** Each row is a function, its arguments and its result. */
const CALLS = [
  ...[
    ['privateKeyVerify', [key], true],
    ['privateKeyNegate', [key], toBytes(N - d)],
    ['privateKeyTweakAdd', [key, tweak], toBytes((d + k) % N)],
    ['privateKeyTweakMul', [key, tweak], toBytes((d * k) % N)],
    ['publicKeyVerify', [point], true],
    ['publicKeyCreate', [key], point],
    ['publicKeyConvert', [point, false], pointOf(d, false)],
    ['publicKeyNegate', [point], pointOf(N - d)],
    ['publicKeyCombine', [[point, pointOf(k, false)]], pointOf(d + k)],
    ['publicKeyTweakAdd', [point, tweak], pointOf(d + k)],
    ['publicKeyTweakMul', [point, tweak], pointOf(d * k)],
    ['signatureNormalize', [highS], signature],
    ['signatureExport', [signature], der],
    ['signatureImport', [der], signature],
    ['ecdsaSign', [digest, key], { signature, recid: id }],
    ['ecdsaVerify', [signature, digest, point], true],
    ['ecdsaVerify', [highS, digest, point], false],
    ['ecdsaRecover', [signature, id, digest], point],
    [
      'ecdh',
      [point, tweak],
      createHash('sha256')
        .update(pointOf(d * k))
        .digest(),
    ],
    ['ecdh', [point, tweak, { hashfn: (_, y) => y }, Buffer.alloc(32)], pointOf(d * k, false).slice(33)],
  ].map((row) => [secp256k1, ...row]),
  ...[
    ['isPoint', [point], true],
    ['isPointCompressed', [pointOf(d, false)], false],
    ['isXOnlyPoint', [x], true],
    ['isPrivate', [key], true],
    ['pointAdd', [pointOf(d, false), pointOf(k)], pointOf(d + k, false)],
    ['pointAdd', [point, pointOf(N - d)], null],
    ['pointAddScalar', [point, tweak], pointOf(d + k)],
    ['pointCompress', [point, false], pointOf(d, false)],
    ['pointFromScalar', [key], point],
    ['pointMultiply', [point, tweak], pointOf(d * k)],
    ['xOnlyPointFromScalar', [key], x],
    ['xOnlyPointFromPoint', [point], x],
    ['xOnlyPointAddTweak', [x, tweak], { parity: tweaked[0] & 1, xOnlyPubkey: tweaked.slice(1) }],
    ['xOnlyPointAddTweakCheck', [x, tweak, tweaked.slice(1), tweaked[0] & 1], true],
    ['privateAdd', [key, tweak], toBytes((d + k) % N)],
    ['privateSub', [key, tweak], toBytes((d + N - k) % N)],
    ['privateNegate', [key], toBytes(N - d)],
    ['sign', [digest, key, tweak], hedged],
    ['signRecoverable', [digest, key], { signature, recoveryId: id }],
    ['signSchnorr', [digest, key, tweak], bip340],
    ['verify', [digest, point, highS], true],
    ['verify', [digest, point, highS, true], false],
    ['verifySchnorr', [digest, x, bip340], true],
    ['recover', [digest, signature, id], pointOf(d, false)],
  ].map((row) => [tiny, ...row]),
];

/** Reads bytes without their own members. */
const show = (bytes) => hex(new Uint8Array(bytes));

test('the secp256k1 drop-ins: agree with noble on every kind of view, and wipe the scratch', (t) => {
  binding.scratch.fill(0); // A hash leaves its public settings there.
  for (const [kind, view] of Object.entries({ plain: (bytes) => new Uint8Array(bytes), ...VIEWS })) {
    const agrees = ([dropIn, name, args, expected]) => {
      const result = dropIn[name](...mapBytes(args, view));
      const shown = ArrayBuffer.isView(result) ? show(result) : mapBytes(result, show);
      return (
        JSON.stringify(shown) === JSON.stringify(mapBytes(expected, show)) && !binding.scratch.some(Boolean)
      );
    };
    holdsForAll(t, CALLS, agrees, kind);
  }
  t.end();
});

test('the secp256k1 drop-ins: refuse bytes that have lost their memory', (t) => {
  const refuses = ([dropIn, name, args]) => {
    const { result, error } = outcomeOf(
      dropIn[name],
      mapBytes(args, (bytes) => detach(new Uint8Array(bytes))),
    );
    return name.startsWith('is') ? result === false : /Error: Expected/.test(error);
  };
  holdsForAll(t, CALLS, refuses, 'from the start');

  const lost = new Uint8Array(key);
  const output = (size) => (detach(lost), new Uint8Array(size));
  t.throws(() => secp256k1.publicKeyCreate(lost, true, output), { name: 'TricryptError' }, 'in a callback');
  const signed = new Uint8Array(64);
  const noncefn = () => (detach(signed), tweak);
  t.throws(() => secp256k1.ecdsaSign(digest, key, { noncefn }, signed), TypeError, 'an output');
  t.notOk(binding.scratch.some(Boolean), 'which leaves nothing in the scratch');
  t.end();
});

test('compat/secp256k1: combines any number of keys, through the point at infinity too', (t) => {
  const negated = pointOf(N - d);
  const sums = (count) =>
    hex(secp256k1.publicKeyCombine(Array(count).fill(point))) === hex(pointOf(BigInt(count) * d));
  holdsForAll(t, [1, 63, 64, 65, 127, 128, 200], sums, 'multiples');
  const cancelling = Array(32).fill([point, negated]).flat();
  t.equal(hex(secp256k1.publicKeyCombine([...cancelling, point])), hex(point));
  t.throws(() => secp256k1.publicKeyCombine([...cancelling, ...cancelling]), /sum of the public keys/);
  const bad = Buffer.alloc(33);
  t.throws(() => secp256k1.publicKeyCombine([bad, ...cancelling, point]), /could not be parsed/);
  t.throws(() => secp256k1.publicKeyCombine([...cancelling, bad]), /could not be parsed/);
  t.throws(() => secp256k1.publicKeyCombine(Array(2 ** 24 + 1)), { code: 'ERR_TC_LIMIT' });
  t.end();
});

test('compat/secp256k1: callbacks may call back in, throw, or never give a nonce', (t) => {
  const busy = (result) => () => (secp256k1.ecdsaSign(tweak, tweak), result);
  t.equal(hex(secp256k1.publicKeyCreate(key, true, busy(Buffer.alloc(33)))), hex(point));
  const hashfn = (x) => busy(x)();
  t.equal(hex(secp256k1.ecdh(point, tweak, { hashfn }, Buffer.alloc(32))), hex(pointOf(d * k).slice(1)));
  const signed = secp256k1.ecdsaSign(digest, key, { noncefn: busy(tweak) }).signature;
  t.equal(hex(signed.subarray(0, 32)), hex(pointOf(k).slice(1)), 'r comes from the nonce');
  t.ok(noble.verify(signed, digest, point, { prehash: false }));

  const throwing = () => {
    throw new RangeError('mine');
  };
  t.throws(() => secp256k1.ecdsaSign(digest, key, { noncefn: throwing }), /mine/);
  t.throws(() => secp256k1.ecdh(point, key, { hashfn: throwing }, Buffer.alloc(32)), /mine/);
  t.notOk(binding.scratch.some(Boolean), 'the shared point is wiped');

  let attempts = 0;
  const noncefn = () => (attempts++, toBytes(N));
  t.throws(() => secp256k1.ecdsaSign(digest, key, { noncefn }), /nonce generation function failed/);
  t.equal(attempts, 1024);
  t.end();
});
