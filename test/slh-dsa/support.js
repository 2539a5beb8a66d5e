'use strict';

// What the SLH-DSA tests share.

const { createHash } = require('node:crypto');
const noble = require('@noble/post-quantum/slh-dsa.js');
const { slhDsa, info } = require('tricrypt');
const { binding } = require('../../lib/internal/binding');
const { checkStatus } = require('../../lib/errors');
const { runJobSync } = require('../../lib/internal/jobs');
const { fromHex, hex, holdsForAll, seededBytes, vectorTest } = require('../support');

const SHAPES = ['128s', '128f', '192s', '192f', '256s', '256f'];
const STANDARD_SETS = ['SHA2', 'SHAKE'].flatMap((hash) => SHAPES.map((shape) => `SLH-DSA-${hash}-${shape}`));
const OTHER_SETS = ['Gimli', 'Xoodyak'].flatMap((hash) => [`SPHINCS-${hash}-128s`, `SPHINCS-${hash}-128f`]);
/** In the order of `tc_slh_dsa_set`, from 1. */
const SETS = [...STANDARD_SETS, ...OTHER_SETS];
/** Whether the `s` sets are quick enough for `npm test`. */
const VECTORISED = info().backend.startsWith('avx');
const INTERNAL_MODE = 255;
const NO_BYTES = Buffer.alloc(0);

const numberOf = (set) => SETS.indexOf(set) + 1;
const signsFast = (set) => set.endsWith('f');
const nobleOf = (set) => noble[set.toLowerCase().replaceAll('-', '_')];
const seededKeyPair = (set, seed = set) => slhDsa(set).keyPair(seededBytes(seed, slhDsa(set).sizes.seed));

function flipBit(bytes, bit) {
  const copy = Buffer.from(bytes);
  copy[bit >> 3] ^= 1 << (bit & 7);
  return copy;
}

const optionsOf = ({ context, hashAlg }) => ({ context: fromHex(context), prehash: hashAlg ?? undefined });

/** The public API has no internal mode, so those cases go straight to the C library. */
function signCase(entry) {
  const [message, secretKey, randomness] = [entry.message, entry.sk, entry.addrnd ?? ''].map(fromHex);
  if (entry.mode !== 'internal') {
    const hedging = entry.addrnd === null ? { deterministic: true } : { randomness };
    return slhDsa(entry.set).sign(message, secretKey, { ...optionsOf(entry), ...hedging });
  }
  const signature = Buffer.alloc(entry.sigLen);
  const args = [numberOf(entry.set), signature, message, NO_BYTES, INTERNAL_MODE, secretKey, randomness];
  checkStatus(runJobSync('slhDsaSign', args));
  return signature;
}

function verifyCase(entry, signature) {
  const [message, publicKey] = [entry.message, entry.pk].map(fromHex);
  if (entry.mode !== 'internal')
    return slhDsa(entry.set).verify(signature, message, publicKey, optionsOf(entry));
  const verdict = binding.slhDsaVerify(
    numberOf(entry.set),
    signature,
    message,
    NO_BYTES,
    INTERNAL_MODE,
    publicKey,
  );
  return checkStatus(verdict) === 1;
}

function signsAsExpected(entry) {
  const signature = signCase(entry);
  return (
    signature.length === entry.sigLen &&
    hex(signature).startsWith(entry.r) &&
    createHash('sha256').update(signature).digest('hex') === entry.sigSha256 &&
    verifyCase(entry, signature)
  );
}

function derivesAsExpected({ set, skSeed, skPrf, pkSeed, sk, pk }) {
  const { publicKey, secretKey } = slhDsa(set).keyPair(fromHex(skSeed + skPrf + pkSeed));
  return hex(publicKey) === pk && hex(secretKey) === sk;
}

/**
 * Tests NIST's key and signature cases. The `s` sets take minutes without wide vectors, so there `npm test` has
 * one key of each and one signature, and `--slow` has the rest.
 * @param {boolean} slow
 */
function testGenerationVectors(slow) {
  const pick = (cases, isSample) => {
    const isQuick = (entry) =>
      signsFast(entry.set) || (isSample(entry) && entry === cases.find(({ set }) => set === entry.set));
    return slow
      ? cases.filter((entry) => !isQuick(entry))
      : cases.filter((entry) => VECTORISED || isQuick(entry));
  };
  vectorTest('slhDsa: derives the keys of NIST', 'slh-dsa/keygen.json', (t, { cases }) => {
    holdsForAll(
      t,
      pick(cases, () => true),
      derivesAsExpected,
      'same keys',
    );
  });
  vectorTest('slhDsa: makes the signatures of NIST', 'slh-dsa/siggen.json.gz', (t, { cases }) => {
    holdsForAll(
      t,
      pick(cases, ({ set }) => set === 'SLH-DSA-SHA2-128s'),
      signsAsExpected,
      'same signatures, which verify',
    );
  });
}

module.exports = {
  STANDARD_SETS,
  OTHER_SETS,
  SETS,
  VECTORISED,
  numberOf,
  signsFast,
  nobleOf,
  seededKeyPair,
  flipBit,
  verifyCase,
  signsAsExpected,
  testGenerationVectors,
};
