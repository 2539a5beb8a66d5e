'use strict';

// What the tests of ECDSA and Schnorr share. @noble/curves is the oracle.

const { p256: nobleP256 } = require('@noble/curves/nist.js');
const { secp256k1: nobleSecp256k1 } = require('@noble/curves/secp256k1.js');
const { secp256k1, p256 } = require('tricrypt');
const { fromHex, hex, holdsForAll, seededBytes } = require('../support');

const describeCurve = (name, scheme, noble, namedCurve) => ({
  name,
  scheme,
  noble,
  namedCurve,
  n: noble.Point.Fn.ORDER,
  p: noble.Point.Fp.ORDER,
});

const CURVES = [
  describeCurve('secp256k1', secp256k1, nobleSecp256k1, 'secp256k1'),
  describeCurve('p256', p256, nobleP256, 'prime256v1'),
];

const toBytes = (...numbers) => fromHex(numbers.map((x) => x.toString(16).padStart(64, '0')).join(''));
const toNumber = (bytes) => BigInt(`0x${hex(bytes)}`);
const hexOrNull = (bytes) => (bytes === undefined ? null : hex(bytes));
const withLastByte = (bytes, last) => Buffer.concat([bytes, Buffer.of(last)]);

/** A copy with one bit changed. */
function flipped(bytes, bit) {
  const copy = Buffer.from(bytes);
  copy[(bit >> 3) % copy.length] ^= 1 << (bit % 8);
  return copy;
}

/** Valid items, with distinct keys and messages of 32 bytes. */
function signedItems(scheme, count, options) {
  return Array.from({ length: count }, (_, i) => {
    const { publicKey, secretKey } = scheme.keyPair(seededBytes(`key ${i}`, 32));
    const message = seededBytes(`message ${i}`, 32);
    return { signature: scheme.sign(message, secretKey, options), message, publicKey };
  });
}

const MAX_HIDING_SIZE = 40;
const MAX_LANES = 8;

/**
 * Batches in which each of `cases` meets every lane, since `fillers`, which are valid, shift it along. Then one
 * case is alone among fillers at each size up to 40. With TC_TEST_SCALE set, every case is.
 */
function* hidingBatches(cases, fillers) {
  const group = MAX_HIDING_SIZE - MAX_LANES;
  for (let first = 0; first < cases.length; first += group) {
    for (let lane = 0; lane < MAX_LANES; lane++)
      yield [...fillers.slice(0, lane), ...cases.slice(first, first + group)];
  }
  const step = process.env.TC_TEST_SCALE ? 1 : cases.length;
  for (let size = 1; size <= MAX_HIDING_SIZE; size++) {
    for (let i = size % step; i < cases.length; i += step) {
      yield fillers.slice(0, size - 1).toSpliced(i % size, 0, cases[i]);
    }
  }
}

/** Asserts each case's `valid` alone, under a VerifyingKey, by verifyAsync, and hidden in batches. */
async function checkVerdicts(t, scheme, cases, options, name) {
  const verdictOf = ({ signature, message, publicKey }, verify = scheme.verify) =>
    verify(signature, message, publicKey, options);
  holdsForAll(t, cases, (item) => verdictOf(item) === item.valid, `${name}: verify`);

  const parsed = cases.flatMap((item) => {
    try {
      return { ...item, publicKey: new scheme.VerifyingKey(item.publicKey) };
    } catch (error) {
      if (item.valid || !/^ERR_TC_(ENCODING|LENGTH)$/.test(error.code)) throw error;
      return [];
    }
  });
  holdsForAll(t, parsed, (item) => verdictOf(item) === item.valid, `${name}: VerifyingKey`);

  const later = await Promise.all(cases.map((item) => verdictOf(item, scheme.verifyAsync)));
  holdsForAll(t, cases, (item, i) => later[i] === item.valid, `${name}: verifyAsync`);

  const signing = { ...options, ...(options?.format === 'laxDer' && { format: 'der' }) };
  const fillers = signedItems(scheme, MAX_HIDING_SIZE, signing);
  const agrees = (batch) => {
    const expected = batch.flatMap(({ valid }, i) => (valid === false ? [i] : []));
    if (String(scheme.findInvalid(batch, options)) !== String(expected)) return false;
    return batch.length % 4 !== 1 || scheme.verifyBatch(batch, options) === (expected.length === 0);
  };
  holdsForAll(t, [...hidingBatches(cases, fillers), parsed], agrees, `${name}: in batches`);
}

/** Asserts each case's `publicKey`, which may be undefined, alone and hidden in batches. */
function checkRecoveries(t, scheme, cases, options, name) {
  const gives = (key, { publicKey }) => hexOrNull(key) === hexOrNull(publicKey);
  const alone = (item) => gives(scheme.recover(item.signature, item.message, options), item);
  holdsForAll(t, cases, alone, `${name}: recover`);

  const fillers = signedItems(scheme, MAX_HIDING_SIZE, { format: 'recoverable', ...options });
  const agrees = (batch) => {
    const keys = scheme.recoverMany(batch, options);
    return keys.length === batch.length && keys.every((key, i) => gives(key, batch[i]));
  };
  holdsForAll(t, [...hidingBatches(cases, fillers)], agrees, `${name}: recoverMany`);
}

module.exports = {
  CURVES,
  toBytes,
  toNumber,
  hexOrNull,
  withLastByte,
  flipped,
  signedItems,
  checkVerdicts,
  checkRecoveries,
};
