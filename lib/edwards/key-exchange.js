'use strict';

const { fillRandom } = require('#platform');
const { binding } = require('../internal/binding');
const { allocate, wipe } = require('../internal/bytes');
const { checkBytes } = require('../internal/check');
const { TricryptError, Status, checkStatus } = require('../internal/errors');

/** @import { Bytes } from '../platform/types' */

/**
 * @typedef {object} KeyExchange
 * @property {(...secretKey: [] | [Uint8Array]) => { publicKey: Bytes, secretKey: Bytes }} keyPair
 *   Derives the public key. With no argument it first draws a random secret key.
 * @property {(secretKey: Uint8Array, publicKey: Uint8Array) => Bytes} sharedSecret
 *   Pass the result through a KDF before use. Throws `ERR_TC_LOW_ORDER` if it would be all zero.
 */

/**
 * Moves a result out of the scratch area, leaving zeros.
 * @param {number} start
 * @param {number} size
 * @returns {Bytes}
 */
function takeScratch(start, size) {
  const result = allocate(size);
  const { scratch } = binding;
  for (let i = 0; i < size; i++) {
    result[i] = scratch[start + i];
    scratch[start + i] = 0;
  }
  return result;
}

/**
 * @param {'x25519' | 'x448'} name
 * @param {number} size Of every key and secret.
 * @returns {Readonly<KeyExchange>}
 */
function keyExchange(name, size) {
  const derive = binding[`${name}KeyPair`];
  const exchange = binding[name];

  /** @param {Uint8Array} secretKey */
  function deriveKeyPair(secretKey) {
    checkBytes(secretKey, 'secretKey', size);
    checkStatus(derive(secretKey));
    return { publicKey: takeScratch(size, size), secretKey: takeScratch(0, size) };
  }

  return Object.freeze({
    keyPair(...given) {
      if (given.length !== 0) return deriveKeyPair(given[0]);
      const random = fillRandom(allocate(size));
      const pair = deriveKeyPair(random);
      wipe(random);
      return pair;
    },

    sharedSecret(secretKey, publicKey) {
      checkBytes(secretKey, 'secretKey', size);
      checkBytes(publicKey, 'publicKey', size);
      const status = exchange(secretKey, publicKey);
      if (status === Status.LOW_ORDER) throw new TricryptError('ERR_TC_LOW_ORDER', 'publicKey has low order');
      checkStatus(status);
      return takeScratch(0, size);
    },
  });
}

/** Key exchange on Curve25519 (RFC 7748). Keys and secrets are 32 bytes. */
const x25519 = keyExchange('x25519', 32);

/** Key exchange on Curve448 (RFC 7748). Keys and secrets are 56 bytes. */
const x448 = keyExchange('x448', 56);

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

module.exports = { x25519, x448, toX25519PublicKey, toX25519SecretKey };
