'use strict';

// SLIP-0010's derivation of Ed25519 keys from one seed.

const { createHmac } = require('node:crypto');
const { copyOf, wipe } = require('../internal/bytes');
const { checkBytes, checkLimit, describe } = require('../internal/check');
const { TricryptError } = require('../internal/errors');
const { ED25519 } = require('../edwards/families');
const { deriveKeyPair } = require('../edwards/signing-key');

/** @import { Bytes } from '../platform/types' */

const HARDENED = 2 ** 31;
/** BIP 32 stores a depth in one byte. */
const MAX_DEPTH = 255;

/**
 * @param {unknown} path
 * @returns {number[]} The index of each step, with its hardening bit.
 */
function parsePath(path) {
  if (typeof path !== 'string') {
    throw new TricryptError('ERR_TC_TYPE', `path must be a string, not ${describe(path)}`);
  }
  const [root, ...steps] = path.split('/', MAX_DEPTH + 2);
  checkLimit(steps.length, 'the depth of path', MAX_DEPTH);
  const indices = steps.map((step) => (/^\d{1,10}['hH]$/.test(step) ? parseInt(step, 10) : NaN));
  if (root !== 'm' || !indices.every((index) => index < HARDENED)) {
    throw new TricryptError(
      'ERR_TC_ENCODING',
      "path must look like m/44'/148'/0', with every index hardened and below 2^31",
    );
  }
  return indices.map((index) => index + HARDENED);
}

/**
 * Derives the Ed25519 key at a path.
 * @param {Uint8Array} seed 16 to 64 bytes.
 * @param {string} path Such as `m/44'/148'/0'`. Every index is hardened, with `'`, `h` or `H`.
 * @returns {{ secretKey: Bytes, publicKey: Bytes, chainCode: Bytes }}
 */
function derive(seed, path) {
  checkBytes(seed, 'seed', 16, 64);
  const indices = parsePath(path);
  let node = createHmac('sha512', 'ed25519 seed').update(seed).digest();
  const data = Buffer.alloc(1 + 32 + 4);
  for (const index of indices) {
    node.copy(data, 1, 0, 32);
    data.writeUInt32BE(index, 33);
    const child = createHmac('sha512', node.subarray(32)).update(data).digest();
    wipe(node);
    node = child;
  }
  const derived = { ...deriveKeyPair(ED25519, node.subarray(0, 32)), chainCode: copyOf(node.subarray(32)) };
  wipe(node);
  wipe(data);
  return derived;
}

const slip10 = { derive };

module.exports = { slip10 };
