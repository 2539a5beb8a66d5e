'use strict';

const { takeScratch } = require('../edwards/key-exchange');
const { binding } = require('../internal/binding');
const { checkBytes } = require('../internal/check');
const { TricryptError, Status, checkStatus } = require('../errors');

/** @import { Bytes } from '../platform/types' */

/**
 * Gives the X25519 public key of the same point as an Ed25519 public key.
 * @param {Uint8Array} publicKey 32 bytes.
 * @returns {Bytes} 32 bytes.
 * @throws {TricryptError} `ERR_TC_ENCODING` if the key is not canonical, is off the curve or has small order.
 */
function toX25519PublicKey(publicKey) {
  checkBytes(publicKey, 'publicKey', 32);
  const status = binding.toX25519PublicKey(publicKey);
  if (status === Status.ENCODING) {
    throw new TricryptError(
      'ERR_TC_ENCODING',
      'publicKey must be the canonical encoding of a point of large order',
    );
  }
  checkStatus(status);
  return takeScratch(0, 32);
}

/**
 * Gives the X25519 secret key that goes with the converted public key.
 * @param {Uint8Array} secretKey The 32-byte Ed25519 seed.
 * @returns {Bytes} 32 bytes.
 */
function toX25519SecretKey(secretKey) {
  checkBytes(secretKey, 'secretKey', 32);
  checkStatus(binding.toX25519SecretKey(secretKey));
  return takeScratch(0, 32);
}

// In an object, since a user's declarations would otherwise name this private file as the functions' source.
module.exports = { conversions: { toX25519PublicKey, toX25519SecretKey } };
