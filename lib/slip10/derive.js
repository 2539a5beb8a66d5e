'use strict';

// SLIP-0010's derivation of keys from one seed.

const { binding } = require('../internal/binding');
const { allocate, dataViewOf } = require('../internal/bytes');
const { checkBytes, checkChoice, checkLimit, describe, readOptions } = require('../internal/check');
const { TricryptError, checkStatus } = require('../errors');

/** @import { Bytes } from '../platform/types' */

const HARDENED = 2 ** 31;
const MAX_DEPTH = binding.constants.SLIP10_MAX_DEPTH;
/** In the order of `tc_slip10_curve`. */
const CURVES = /** @type {const} */ (['ed25519', 'secp256k1', 'p256']);
const ED25519 = 0;

/** @typedef {{ curve?: (typeof CURVES)[number] }} Slip10Options */

/**
 * @param {unknown} path
 * @param {boolean} hardenedOnly
 * @returns {Uint8Array} The index of each step, with its hardening bit, as four big-endian bytes.
 */
function parsePath(path, hardenedOnly) {
  if (typeof path !== 'string') {
    throw new TricryptError('ERR_TC_TYPE', `path must be a string, not ${describe(path)}`);
  }
  const [root, ...steps] = path.split('/', MAX_DEPTH + 2);
  checkLimit(steps.length, 'the depth of path', MAX_DEPTH);
  const form = hardenedOnly ? /^\d{1,10}['hH]$/ : /^\d{1,10}['hH]?$/;
  const indices = steps.map((step) => (form.test(step) ? parseInt(step, 10) : NaN));
  if (root !== 'm' || !indices.every((index) => index < HARDENED)) {
    throw new TricryptError(
      'ERR_TC_ENCODING',
      hardenedOnly
        ? "path must look like m/44'/148'/0', with every index hardened and below 2^31"
        : "path must look like m/44'/60'/0'/0/0, with every index below 2^31",
    );
  }
  const bytes = new Uint8Array(4 * indices.length);
  const words = dataViewOf(bytes);
  indices.forEach((index, i) => words.setUint32(4 * i, /\d$/.test(steps[i]) ? index : index + HARDENED));
  return bytes;
}

/**
 * Derives the key at a path.
 * @param {Uint8Array} seed 16 to 64 bytes.
 * @param {string} path Such as `m/44'/148'/0'`. A `'`, `h` or `H` hardens an index, as Ed25519 needs for each.
 * @param {Slip10Options} [options] The curve is `ed25519` by default. `secp256k1` gives BIP 32's keys.
 * @returns {{ secretKey: Bytes, publicKey: Bytes, chainCode: Bytes }}
 */
function derive(seed, path, options) {
  const { curve: name = 'ed25519' } = readOptions(options, ['curve']);
  const curve = checkChoice(name, 'curve', CURVES);
  checkBytes(seed, 'seed', 16, 64);
  const indices = parsePath(path, curve === ED25519);
  const [secretKey, chainCode, publicKey] = [
    allocate(32),
    allocate(32),
    allocate(curve === ED25519 ? 32 : 33),
  ];
  checkStatus(binding.slip10Derive(curve, secretKey, chainCode, publicKey, seed, indices));
  return { publicKey, secretKey, chainCode };
}

module.exports = { derive };
