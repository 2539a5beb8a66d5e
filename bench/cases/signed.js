'use strict';
// Signatures to verify, made by other libraries than the one being measured.

const crypto = require('node:crypto');
const { column, rawPublicKey, secretKeyObject } = require('./support');

const SEED_BYTES = { ed25519: 32, ed448: 57 };

function sodiumKeyPair(sodium, seed) {
  const [publicKey, secretKey] = [Buffer.allocUnsafe(32), Buffer.allocUnsafe(64)];
  sodium.crypto_sign_seed_keypair(publicKey, secretKey, seed);
  return { publicKey, secretKey };
}

function sodiumSign(sodium, message, secretKey) {
  const signature = Buffer.allocUnsafe(64);
  sodium.crypto_sign_detached(signature, message, secretKey);
  return signature;
}

const SIGNERS = {
  // node:crypto takes too long to import ten thousand keys.
  ed25519(message, seed) {
    const sodium = require('sodium-native');
    const { publicKey, secretKey } = sodiumKeyPair(sodium, seed);
    return { signature: sodiumSign(sodium, message, secretKey), publicKey };
  },
  ed448(message, seed) {
    const key = secretKeyObject('ed448', seed);
    return { signature: crypto.sign(null, message, key), publicKey: rawPublicKey(key) };
  },
};

/** The columns of a signing case: messages and seeds. Rows take turns among `keys` distinct seeds. */
function toSign(curve, count, keys = count) {
  const seeds = column('seed', keys, SEED_BYTES[curve]);
  const messages = column('message', count, 32);
  return [messages, messages.map((_, row) => seeds[row % keys])];
}

const made = new Map();

/** The columns of a verifying case: signatures, messages and public keys. */
function toVerify(curve, count, keys = count) {
  const id = `${curve} ${count} ${keys}`;
  if (!made.has(id)) {
    const [messages, seeds] = toSign(curve, count, keys);
    const signed = messages.map((message, row) => SIGNERS[curve](message, seeds[row]));
    made.set(id, [
      signed.map(({ signature }) => signature),
      messages,
      signed.map(({ publicKey }) => publicKey),
    ]);
  }
  return made.get(id);
}

/** The column of toVerify that a forgery changes. */
const MESSAGES = 1;

const toItems = (signatures, messages, keys) =>
  signatures.map((signature, row) => ({ signature, message: messages[row], publicKey: keys[row] }));

// A parsed key is for a signer that is seen often, such as a validator.
const BUSY_KEYS = 16;

/** Parses each distinct value once. */
function parseEach(values, parse) {
  const parsed = new Map(values.slice(0, BUSY_KEYS).map((value) => [value.toString('hex'), parse(value)]));
  return values.map((value) => parsed.get(value.toString('hex')));
}

/** Turns a contestant's last column into parsed keys. */
const withParsed =
  (parse, prepare) =>
  (library, ...columns) =>
    prepare(
      library,
      ...columns.with(
        -1,
        parseEach(columns.at(-1), (key) => parse(library, key)),
      ),
    );

/** Each verifies one signature, and by a loop any number. */
const ED25519_VERIFIERS = {
  crates: ['aws-lc-rs', 'ed25519-dalek', 'crrl', 'solana-ed25519'],
  avx512Crates: ['ed25519-simd'],
};

module.exports = {
  BUSY_KEYS,
  ED25519_VERIFIERS,
  MESSAGES,
  sodiumKeyPair,
  sodiumSign,
  toItems,
  toSign,
  toVerify,
  withParsed,
};
