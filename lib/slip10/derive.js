'use strict';

// SLIP-0010's derivation of Ed25519 keys from one seed.

const { binding } = require('../internal/binding');
const { allocate, dataViewOf } = require('../internal/bytes');
const { checkBytes, checkLimit, describe } = require('../internal/check');
const { TricryptError, checkStatus } = require('../internal/errors');

/** @import { Bytes } from '../platform/types' */

const HARDENED = 2 ** 31;
const MAX_DEPTH = binding.constants.SLIP10_MAX_DEPTH;
/** Its `tc_slip10_curve`, and the size of its public keys. */
const ED25519 = { id: 0, publicKeySize: 32 };

/**
 * @param {unknown} path
 * @returns {Uint8Array} The index of each step, with its hardening bit, as four big-endian bytes.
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
  const bytes = new Uint8Array(4 * indices.length);
  const words = dataViewOf(bytes);
  indices.forEach((index, i) => words.setUint32(4 * i, index + HARDENED));
  return bytes;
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
  const [secretKey, chainCode, publicKey] = [allocate(32), allocate(32), allocate(ED25519.publicKeySize)];
  checkStatus(binding.slip10Derive(ED25519.id, secretKey, chainCode, publicKey, seed, indices));
  return { publicKey, secretKey, chainCode };
}

module.exports = { derive };
