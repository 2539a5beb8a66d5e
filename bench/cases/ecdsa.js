'use strict';
// ECDSA, Schnorr and ECDH. On secp256k1 every side is given a digest, since the rivals take nothing else. On P-256
// every side hashes 32 bytes.

const { LIBSECP256K1, TO_VERIFY, inputsOf, signed } = require('./ecdsa-signed');
const { BUSY_KEYS, MESSAGES, toItems, withParsed } = require('./signed');
const { column, eachRow } = require('./support');

const ROWS = 64;
const BATCH = 1024;
const TINY = 'tiny-secp256k1';
const NOBLE_K1 = '@noble/curves/secp256k1.js';
const NOBLE_P256 = '@noble/curves/nist.js';

const OPTIONS = { secp256k1: { prehashed: true } };
const NOBLE_DIGEST = { prehash: false };
const ZEROS = Buffer.alloc(32);
const NO_RANDOMNESS = { randomness: ZEROS };
// A loop over a batch takes tens of milliseconds, and needs several turns.
const LONG_CALLS = { levels: 'native', seconds: 0.8, slow: true };
const VERIFIERS = {
  secp256k1: ['libsecp256k1', 'crrl'],
  p256: ['aws-lc-rs', 'crrl'],
  schnorr: ['libsecp256k1'],
};

const jwkOf = (key) => ({
  kty: 'EC',
  crv: 'P-256',
  x: key.toString('base64url', 1, 33),
  y: key.toString('base64url', 33),
});
const nodeKey = (crypto, key) => crypto.createPublicKey({ key: jwkOf(key), format: 'jwk' });
const nodeVerify = (crypto, signature, message, key) =>
  crypto.verify('sha256', message, { key, dsaEncoding: 'ieee-p1363' }, signature);

/** Each scheme's single checks in Node, the fastest first. */
const VERIFY_RIVALS = {
  secp256k1: {
    [LIBSECP256K1]: (library, ...claim) => library.ecdsaVerify(...claim),
    [TINY]: (tiny, signature, digest, key) => tiny.verify(digest, key, signature),
    [NOBLE_K1]: ({ secp256k1 }, ...claim) => secp256k1.verify(...claim, NOBLE_DIGEST),
  },
  p256: {
    'node:crypto': (crypto, signature, message, key) =>
      nodeVerify(crypto, signature, message, nodeKey(crypto, key)),
    [NOBLE_P256]: ({ p256 }, ...claim) => p256.verify(...claim, { lowS: false }),
  },
  schnorr: {
    [TINY]: (tiny, signature, message, key) => tiny.verifySchnorr(message, key, signature),
    [NOBLE_K1]: ({ schnorr }, ...claim) => schnorr.verify(...claim),
  },
};

const rowByRow = (calls) =>
  Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, eachRow(call)]));

function verifyCases(scheme, parsedRivals) {
  const options = OPTIONS[scheme];
  const verify = eachRow((tricrypt, signature, message, key) =>
    tricrypt[scheme].verify(signature, message, key, options),
  );
  const [[fastest, theirs]] = Object.entries(VERIFY_RIVALS[scheme]);
  const shared = { verifies: MESSAGES, crates: VERIFIERS[scheme] };
  return [
    {
      name: `${scheme}.verify/32B`,
      rows: ROWS,
      inputs: inputsOf(TO_VERIFY, scheme, ROWS),
      ours: verify,
      rivals: rowByRow(VERIFY_RIVALS[scheme]),
      ...shared,
    },
    {
      name: `${scheme}.verify.parsed/32B`,
      rows: ROWS,
      inputs: inputsOf(TO_VERIFY, scheme, ROWS, BUSY_KEYS),
      ours: withParsed((tricrypt, key) => new tricrypt[scheme].VerifyingKey(key), verify),
      rivals: parsedRivals,
      levels: 'native',
      ...shared,
    },
    {
      name: `${scheme}.verifyBatch/${BATCH}`,
      items: BATCH,
      inputs: inputsOf(TO_VERIFY, scheme, BATCH),
      ours(tricrypt, ...columns) {
        const items = toItems(...columns);
        return () => tricrypt[scheme].verifyBatch(items, options);
      },
      rivals: {
        [fastest]: (library, signatures, messages, keys) => () =>
          signatures.every((signature, row) => theirs(library, signature, messages[row], keys[row])),
      },
      ...shared,
      ...LONG_CALLS,
    },
  ];
}

const libraryRecover = (library, signature, digest) =>
  library.ecdsaRecover(signature.subarray(0, 64), signature[64], digest);

const recoverMany = (scheme, rivals) => ({
  name: `${scheme}.recoverMany/${BATCH}`,
  items: BATCH,
  inputs: inputsOf(['recoverable', 'messages'], scheme, BATCH),
  check: (keys) => keys.equals(Buffer.concat(signed(scheme, BATCH).keys)),
  ours(tricrypt, signatures, messages) {
    const items = signatures.map((signature, row) => ({ signature, message: messages[row] }));
    const options = { ...OPTIONS[scheme], compressed: scheme === 'secp256k1' };
    return () => tricrypt[scheme].recoverMany(items, options);
  },
  ...rivals,
  ...LONG_CALLS,
});

const nodeExchange = (curve) => (crypto, secrets, keys) => {
  const exchanges = secrets.map(() => crypto.createECDH(curve));
  secrets.forEach((secret, row) => exchanges[row].setPrivateKey(secret));
  return (row) => exchanges[row].computeSecret(keys[row]);
};

const sharedSecret = (scheme, rivals, crates) => ({
  name: `${scheme}.sharedSecret`,
  rows: ROWS,
  inputs: () => [column('own secret', ROWS, 32), signed(scheme, ROWS).keys],
  ours: eachRow((tricrypt, secret, key) => tricrypt[scheme].sharedSecret(secret, key)),
  rivals,
  crates,
});

/** The rivals' nonces are random, so node:crypto verifies each signature. */
const judgedSigner = (parse, sign) => (library, messages, keys, secrets) => {
  const parsed = secrets.map((secret, row) => parse(library, secret, keys[row]));
  const crypto = require('node:crypto');
  return {
    run: (row) => ({ row, signature: sign(library, messages[row], parsed[row]) }),
    encode: ({ row, signature }) => nodeVerify(crypto, signature, messages[row], nodeKey(crypto, keys[row])),
  };
};

module.exports = [
  ...verifyCases('secp256k1'),
  {
    name: 'secp256k1.recover/32B',
    rows: ROWS,
    inputs: inputsOf(['recoverable', 'messages'], 'secp256k1', ROWS),
    ours: eachRow(({ secp256k1 }, signature, digest) =>
      secp256k1.recover(signature, digest, OPTIONS.secp256k1),
    ),
    rivals: rowByRow({
      [LIBSECP256K1]: libraryRecover,
      [TINY]: (tiny, signature, digest) =>
        tiny.recover(digest, signature.subarray(0, 64), signature[64], true),
    }),
    crates: ['libsecp256k1'],
  },
  recoverMany('secp256k1', {
    rivals: {
      [LIBSECP256K1]: (library, signatures, digests) => () =>
        signatures.map((signature, row) => libraryRecover(library, signature, digests[row])),
    },
    crates: ['libsecp256k1'],
  }),
  {
    name: 'secp256k1.sign/32B',
    rows: ROWS,
    inputs: inputsOf(['messages', 'secrets'], 'secp256k1', ROWS),
    ours: eachRow(({ secp256k1 }, digest, secret) => secp256k1.sign(digest, secret, OPTIONS.secp256k1)),
    rivals: rowByRow({
      [LIBSECP256K1]: (library, digest, secret) => library.ecdsaSign(digest, secret).signature,
      [TINY]: (tiny, digest, secret) => tiny.sign(digest, secret),
      [NOBLE_K1]: ({ secp256k1 }, digest, secret) => secp256k1.sign(digest, secret, NOBLE_DIGEST),
    }),
    crates: ['libsecp256k1'],
  },
  sharedSecret(
    'secp256k1',
    rowByRow({
      [LIBSECP256K1]: (library, secret, key) =>
        library.ecdh(key, secret, { hashfn: (x) => x }, new Uint8Array(32)),
      [TINY]: (tiny, secret, key) => tiny.pointMultiply(key, secret, true).subarray(1),
    }),
    ['libsecp256k1'],
  ),

  ...verifyCases('schnorr'),
  {
    name: 'schnorr.sign/32B',
    rows: ROWS,
    inputs: inputsOf(['messages', 'secrets'], 'schnorr', ROWS),
    ours: eachRow(({ schnorr }, message, secret) => schnorr.sign(message, secret, NO_RANDOMNESS)),
    rivals: rowByRow({ [TINY]: (tiny, message, secret) => tiny.signSchnorr(message, secret, ZEROS) }),
    crates: ['libsecp256k1'],
  },

  ...verifyCases('p256', { 'node:crypto': withParsed(nodeKey, eachRow(nodeVerify)) }),
  // Neither native rival recovers on P-256, so the target is set against their verifying.
  recoverMany('p256'),
  {
    name: 'p256.sign.parsed/32B',
    rows: ROWS,
    inputs: inputsOf(['messages', 'keys', 'secrets'], 'p256', ROWS, BUSY_KEYS),
    judged: true,
    ours: judgedSigner(
      ({ p256 }, secret) => new p256.SigningKey(secret),
      ({ p256 }, message, key) => p256.sign(message, key),
    ),
    rivals: {
      'node:crypto': judgedSigner(
        (crypto, secret, key) =>
          crypto.createPrivateKey({ key: { ...jwkOf(key), d: secret.toString('base64url') }, format: 'jwk' }),
        (crypto, message, key) => crypto.sign('sha256', message, { key, dsaEncoding: 'ieee-p1363' }),
      ),
    },
    crates: ['aws-lc-rs'],
  },
  sharedSecret('p256', { 'node:crypto': nodeExchange('prime256v1') }, ['aws-lc-rs']),
];
