/// <reference types="node" preserve="true" />
'use strict';
// A drop-in for ed25519-supercop and supercop.js, whose 64-byte secretKey is the expanded key of RFC 8032.

const { asBuffer, fillRandom, fromUtf8, isBuffer, readHex } = require('../platform');
const { sha512 } = require('../hashes');
const { allocate } = require('../internal/bytes');
const { checkBytes } = require('../internal/check');
const { TricryptError } = require('../errors');
const { ed25519 } = require('../ed25519');

const RULES = Object.freeze(/** @type {const} */ ({ rules: 'legacy' }));

/**
 * Looks at every character alike. A regular expression would also keep the text, as `RegExp.input`.
 * @param {string} text
 */
function areHexDigits(text) {
  let strays = 0;
  for (let i = 0; i < text.length; i++) {
    const digit = text.charCodeAt(i) - 0x30;
    const letter = (text.charCodeAt(i) | 0x20) - 0x61;
    strays |= (digit | (9 - digit)) & (letter | (5 - letter));
  }
  return strays >= 0;
}

/**
 * A private copy of a key, seed or signature, outside the Buffer pool.
 * @param {Buffer | string} value
 * @param {string} name
 * @param {number} size
 */
function copyOf(value, name, size) {
  const isHex = typeof value === 'string';
  if (!isHex && !isBuffer(value)) {
    throw new TricryptError('ERR_TC_TYPE', `${name} must be a buffer or hex string`);
  }
  const room = allocate(size);
  if (isHex) {
    const text = value.trimEnd(); // A key file's last newline
    if (text.length === 2 * size && areHexDigits(text)) {
      readHex(room, text);
      return room;
    }
  } else if (checkBytes(value, name) === size) {
    room.set(value);
    return room;
  }
  throw Object.assign(new Error(`${name} must be ${size} bytes`), { code: 'EINVAL' });
}

/**
 * @template T
 * @param {Buffer} secret
 * @param {(secret: Buffer) => T} use
 */
function useAndWipe(secret, use) {
  try {
    return use(secret);
  } finally {
    secret.fill(0);
  }
}

/** @param {Buffer | string} message */
function toMessage(message) {
  if (typeof message === 'string') return fromUtf8(message);
  if (isBuffer(message)) return message;
  throw new TricryptError('ERR_TC_TYPE', 'message must be a buffer or a string');
}

/** @returns {Buffer<ArrayBuffer>} 32 random bytes. */
function createSeed() {
  return asBuffer(fillRandom(allocate(32)));
}

/**
 * @param {Buffer | string} seed
 * @returns {{ publicKey: Buffer<ArrayBuffer>, secretKey: Buffer<ArrayBuffer> }}
 */
function createKeyPair(seed) {
  return useAndWipe(copyOf(seed, 'seed', 32), (bytes) => {
    const pair = ed25519.keyPair(bytes);
    pair.secretKey.fill(0);
    // RFC 8032, section 5.1.5.
    const secretKey = sha512(bytes);
    secretKey[0] &= 248;
    secretKey[31] = (secretKey[31] & 63) | 64;
    return { publicKey: asBuffer(pair.publicKey), secretKey: asBuffer(secretKey) };
  });
}

/**
 * @param {Buffer | string} message
 * @param {Buffer | string} publicKey
 * @param {Buffer | string} secretKey
 * @returns {Buffer<ArrayBuffer>}
 * @throws {TricryptError} `ERR_TC_ENCODING` if the keys are no pair: signing under two public keys reveals the secret.
 */
function sign(message, publicKey, secretKey) {
  const bytes = toMessage(message);
  const claimed = copyOf(publicKey, 'public key', 32);
  const key = useAndWipe(copyOf(secretKey, 'secret key', 64), (secret) =>
    ed25519.SigningKey.fromExpanded(secret),
  );
  try {
    if (key.publicKey.every((byte, i) => byte === claimed[i])) return asBuffer(ed25519.sign(bytes, key));
    throw new TricryptError('ERR_TC_ENCODING', 'public key does not belong to secret key');
  } finally {
    key.destroy();
  }
}

/**
 * @param {Buffer | string} signature
 * @param {Buffer | string} message
 * @param {Buffer | string} publicKey
 * @returns {boolean} The verdict under the `legacy` rules.
 */
function verify(signature, message, publicKey) {
  return ed25519.verify(
    copyOf(signature, 'signature', 64),
    toMessage(message),
    copyOf(publicKey, 'public key', 32),
    RULES,
  );
}

module.exports = { createSeed, createKeyPair, sign, verify };
