'use strict';
// A `.parsed` case prepares keys before the clock starts, on every side. The others are given bytes.

const { BUSY_KEYS, ED25519_VERIFIERS, MESSAGES, toSign, toVerify } = require('./signed');
const { sodiumKeyPair, sodiumSign, withParsed } = require('./signed');
const { column, eachRow, publicKeyObject, secretKeyObject } = require('./support');

// Enough distinct inputs that the branch predictor cannot learn them.
const ROWS = { ed25519: 128, ed448: 32 };

function schemeCases(curve, { signers, verifiers, signRivals, parsedSignRivals, verifyRivals }) {
  const rows = ROWS[curve];
  const sign = eachRow((library, message, key) => library[curve].sign(message, key));
  const verify = eachRow((library, signature, message, key) =>
    library[curve].verify(signature, message, key),
  );
  const nodeSign = eachRow((crypto, message, key) => crypto.sign(null, message, key));
  const nodeVerify = eachRow((crypto, signature, message, key) =>
    crypto.verify(null, message, key, signature),
  );
  const noble = `@noble/curves/${curve}.js`;
  return [
    {
      name: `${curve}.sign/32B`,
      rows,
      inputs: () => toSign(curve, rows),
      ours: sign,
      rivals: { ...signRivals, [noble]: sign },
      crates: signers,
    },
    {
      name: `${curve}.sign.parsed/32B`,
      rows,
      inputs: () => toSign(curve, rows, BUSY_KEYS),
      ours: withParsed((tricrypt, seed) => new tricrypt[curve].SigningKey(seed), sign),
      rivals: {
        ...parsedSignRivals,
        'node:crypto': withParsed((_, seed) => secretKeyObject(curve, seed), nodeSign),
      },
      crates: signers,
    },
    {
      name: `${curve}.verify/32B`,
      rows,
      inputs: () => toVerify(curve, rows),
      verifies: MESSAGES,
      ours: verify,
      rivals: { ...verifyRivals, [noble]: verify },
      ...verifiers,
    },
    {
      name: `${curve}.verify.parsed/32B`,
      rows,
      inputs: () => toVerify(curve, rows, BUSY_KEYS),
      verifies: MESSAGES,
      ours: withParsed((tricrypt, key) => new tricrypt[curve].VerifyingKey(key), verify),
      rivals: { 'node:crypto': withParsed((_, key) => publicKeyObject(curve, key), nodeVerify) },
      ...verifiers,
    },
  ];
}

const ED25519_SIGNERS = ['aws-lc-rs', 'ed25519-dalek', 'crrl'];
const sodiumSecret = (sodium, seed) => sodiumKeyPair(sodium, seed).secretKey;

module.exports = [
  {
    name: 'ed25519.keyPair',
    rows: ROWS.ed25519,
    inputs: () => [column('seed', ROWS.ed25519, 32)],
    ours:
      ({ ed25519 }, seeds) =>
      (row) =>
        ed25519.keyPair(seeds[row]).publicKey,
    rivals: { 'sodium-native': (sodium, seeds) => (row) => sodiumKeyPair(sodium, seeds[row]).publicKey },
    crates: ED25519_SIGNERS,
  },
  ...schemeCases('ed25519', {
    signers: ED25519_SIGNERS,
    verifiers: ED25519_VERIFIERS,
    signRivals: {
      'sodium-native': eachRow((sodium, message, seed) =>
        sodiumSign(sodium, message, sodiumSecret(sodium, seed)),
      ),
    },
    parsedSignRivals: { 'sodium-native': withParsed(sodiumSecret, eachRow(sodiumSign)) },
    verifyRivals: {
      'sodium-native': eachRow((sodium, ...args) => sodium.crypto_sign_verify_detached(...args)),
    },
  }),
  ...schemeCases('ed448', { signers: ['crrl'], verifiers: { crates: ['crrl'] } }),
];
