'use strict';

// Reads EdDSA's keys, in each of their forms, for the key classes.

const { binding } = require('../internal/binding');
const { allocate, copyOf, wipe } = require('../internal/bytes');
const { checkBytes, measureBytes } = require('../internal/check');
const { TricryptError, Status, checkStatus } = require('../errors');

/**
 * @import { KeyMaterial } from '../internal/keys/signing-key'
 * @import { PreparedKey } from '../internal/keys/verifying-key'
 * @import { Curve } from './family'
 */

const LONG_KEY_SIZE = 64;

/** A `tc_eddsa_signing_key`, which begins with the public key. */
const allocateState = () => allocate(binding.constants.EDDSA_SIGNING_KEY_SIZE);

/** @type {(curve: Curve, state: Uint8Array) => KeyMaterial['publicKey']} */
const publicKeyIn = (curve, state) => copyOf(state.subarray(0, curve.keySize));

/**
 * @param {Curve} curve
 * @param {unknown} secretKey
 */
function checkSecretKey(curve, secretKey) {
  if (curve.keySize === 32 && measureBytes(secretKey) === LONG_KEY_SIZE) {
    throw new TricryptError(
      'ERR_TC_LENGTH',
      'secretKey must be 32 bytes, not 64: use SigningKey.fromSodium or SigningKey.fromExpanded, ' +
        'whichever is its format',
    );
  }
  checkBytes(secretKey, 'secretKey', curve.keySize);
}

/**
 * @param {Curve} curve
 * @param {Uint8Array} bytes
 * @returns {Required<KeyMaterial>}
 */
function loadSecret(curve, bytes) {
  checkSecretKey(curve, bytes);
  const [state, secretKey] = [allocateState(), copyOf(bytes)];
  checkStatus(binding.eddsaKeyFromSecret(state, curve.id, secretKey));
  return { publicKey: publicKeyIn(curve, state), state, secretKey };
}

/**
 * @param {Curve} curve
 * @param {Uint8Array} bytes
 * @returns {KeyMaterial}
 */
function loadSodium(curve, bytes) {
  checkBytes(bytes, 'bytes', LONG_KEY_SIZE);
  const state = allocateState();
  const copy = copyOf(bytes);
  try {
    const status = binding.eddsaKeyFromSodium(state, curve.id, copy);
    if (status === Status.ENCODING) {
      throw new TricryptError(
        'ERR_TC_ENCODING',
        'the second half of bytes is not the public key of the first',
      );
    }
    checkStatus(status);
    return {
      publicKey: publicKeyIn(curve, state),
      state,
      secretKey: copyOf(copy.subarray(0, curve.keySize)),
    };
  } finally {
    wipe(copy);
  }
}

/**
 * @param {Curve} curve
 * @param {Uint8Array} bytes
 * @returns {KeyMaterial}
 */
function loadExpanded(curve, bytes) {
  checkBytes(bytes, 'bytes', LONG_KEY_SIZE);
  const state = allocateState();
  const status = binding.eddsaKeyFromExpanded(state, curve.id, bytes);
  if (status === Status.ENCODING) {
    throw new TricryptError('ERR_TC_ENCODING', "bytes is a key in libsodium's format: use fromSodium");
  }
  checkStatus(status);
  return { publicKey: publicKeyIn(curve, state), state };
}

/** @type {(curve: Curve) => Record<string, (bytes: Uint8Array) => KeyMaterial>} */
const longKeyLoaders = (curve) =>
  curve.keySize === 32
    ? { fromSodium: (bytes) => loadSodium(curve, bytes), fromExpanded: (bytes) => loadExpanded(curve, bytes) }
    : {};

/**
 * @param {Curve} curve
 * @param {Uint8Array} publicKey
 * @returns {PreparedKey}
 */
function prepare(curve, publicKey) {
  checkBytes(publicKey, 'publicKey', curve.keySize);
  const encoding = copyOf(publicKey);
  const state = allocate(binding.eddsaVerifyingKeySize(curve.id));
  const status = binding.eddsaVerifyingKeyInit(state, curve.id, encoding);
  if (status === Status.ENCODING) throw new TricryptError('ERR_TC_ENCODING', 'publicKey is not on the curve');
  checkStatus(status);
  return { given: encoding, encoding, state };
}

module.exports = { checkSecretKey, loadSecret, longKeyLoaders, prepare };
