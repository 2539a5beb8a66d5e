'use strict';

// Keys on secp256k1 and P-256.

const { fillRandom, fromHex } = require('../platform');
const { binding } = require('../internal/binding');
const { allocate, copyOf, wipe } = require('../internal/bytes');
const { checkBytes } = require('../internal/check');
const { TricryptError, Status, checkStatus } = require('../errors');
const { takeScratch } = require('../internal/scratch');
const { COMPRESSED_SIZE, UNCOMPRESSED_SIZE } = require('./options');

/**
 * @import { Bytes } from '../platform/types'
 * @import { KeyObjectFormat } from '../internal/keys/key-objects'
 * @import { SecretKeys } from '../internal/keys/signing-key'
 * @import { PreparedKey, PublicKeys } from '../internal/keys/verifying-key'
 *
 * @typedef {object} Curve
 * @property {string} name
 * @property {number} id Its `tc_ec_curve`.
 * @property {number} cost The time that verifying takes, in Ed25519 signatures.
 * @property {KeyObjectFormat} keyObjects
 *
 * @typedef {Curve & SecretKeys & PublicKeys} KeyFamily
 * @typedef {{ publicKey: Bytes, secretKey: Bytes }} EcKeyPair
 */

const SECRET_KEY_SIZE = 32;

/** @type {Curve} */
const SECP256K1 = {
  name: 'secp256k1',
  id: binding.constants.SECP256K1,
  cost: 2,
  keyObjects: {
    type: 'ec',
    namedCurve: 'secp256k1',
    pkcs8Prefix: fromHex('303e020100301006072a8648ce3d020106052b8104000a042730250201010420'),
    spkiPrefix: fromHex('3056301006072a8648ce3d020106052b8104000a034200'),
  },
};

/** @type {Curve} */
const P256 = {
  name: 'p256',
  id: binding.constants.P256,
  cost: 3,
  keyObjects: {
    type: 'ec',
    namedCurve: 'prime256v1',
    pkcs8Prefix: fromHex('3041020100301306072a8648ce3d020106082a8648ce3d030107042730250201010420'),
    spkiPrefix: fromHex('3059301306072a8648ce3d020106082a8648ce3d030107034200'),
  },
};

/** @param {number} result Of a call whose only encoded argument is a secret key. */
function checkSecretStatus(result) {
  if (result !== Status.ENCODING) return checkStatus(result);
  throw new TricryptError('ERR_TC_ENCODING', "secretKey must be at least 1 and below the curve's order");
}

/** @param {number} result Of a call whose only encoded argument is a public key. */
function checkPublicStatus(result) {
  if (result !== Status.ENCODING) return checkStatus(result);
  throw new TricryptError('ERR_TC_ENCODING', 'publicKey is not the encoding of a point on the curve');
}

/** @param {unknown} publicKey */
function checkPublicKey(publicKey) {
  const length = checkBytes(publicKey, 'publicKey');
  if (length === COMPRESSED_SIZE || length === UNCOMPRESSED_SIZE) return;
  throw new TricryptError('ERR_TC_LENGTH', `publicKey must be 33 or 65 bytes, not ${length}`);
}

/**
 * @param {Curve} curve
 * @param {Uint8Array} publicKey
 * @param {number} size Of the result.
 */
function convertPublicKey(curve, publicKey, size) {
  checkPublicKey(publicKey);
  return takeScratch(checkPublicStatus(binding.ecConvertPublicKey(curve.id, size, publicKey)));
}

/**
 * @param {Curve} curve
 * @param {Uint8Array} bytes
 * @param {number} size Of the public key.
 * @returns {EcKeyPair}
 */
function deriveKeyPair(curve, bytes, size) {
  checkBytes(bytes, 'secretKey', SECRET_KEY_SIZE);
  const secretKey = copyOf(bytes);
  const result = binding.ecPublicKey(curve.id, size, secretKey);
  if (result < 0) wipe(secretKey);
  return { publicKey: takeScratch(checkSecretStatus(result)), secretKey };
}

/**
 * @param {Curve} curve
 * @param {number} size Of the public key.
 * @returns {EcKeyPair}
 */
function randomKeyPair(curve, size) {
  const secretKey = allocate(SECRET_KEY_SIZE);
  for (;;) {
    const result = binding.ecPublicKey(curve.id, size, fillRandom(secretKey));
    if (result !== Status.ENCODING) return { publicKey: takeScratch(checkStatus(result)), secretKey };
  }
}

/**
 * @param {Curve} curve
 * @param {Uint8Array} point Already checked.
 * @returns {Bytes} A `tc_ec_verifying_key`.
 */
function makeTable(curve, point) {
  const state = allocate(binding.ecVerifyingKeySize());
  checkStatus(binding.ecVerifyingKeyInit(state, curve.id, point));
  return state;
}

/**
 * A batch gets the key uncompressed, which saves it a square root.
 * @param {Curve} curve
 * @param {Uint8Array} publicKey
 * @returns {PreparedKey}
 */
function prepare(curve, publicKey) {
  checkPublicKey(publicKey);
  const given = copyOf(publicKey);
  const encoding = convertPublicKey(curve, given, UNCOMPRESSED_SIZE);
  return { given, encoding, state: makeTable(curve, encoding) };
}

/** @type {(curve: Curve) => KeyFamily} */
const ecdsaKeys = (curve) => ({
  ...curve,
  keyObjects: { ...curve.keyObjects, fromPoint: (point) => convertPublicKey(curve, point, COMPRESSED_SIZE) },
  prepare: (publicKey) => prepare(curve, publicKey),
  loadSecret(bytes) {
    const pair = deriveKeyPair(curve, bytes, COMPRESSED_SIZE);
    return { ...pair, state: copyOf(pair.secretKey) };
  },
});

module.exports = {
  SECRET_KEY_SIZE,
  SECP256K1,
  P256,
  checkSecretStatus,
  checkPublicStatus,
  checkPublicKey,
  convertPublicKey,
  deriveKeyPair,
  randomKeyPair,
  makeTable,
  ecdsaKeys,
};
