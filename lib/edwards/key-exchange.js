'use strict';

const { fillRandom } = require('../platform');
const { binding } = require('../internal/binding');
const { allocate, wipe } = require('../internal/bytes');
const { checkBytes } = require('../internal/check');
const { TricryptError, Status, checkStatus } = require('../errors');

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
 * @returns {KeyExchange}
 */
function defineKeyExchange(name, size) {
  const derive = binding[`${name}KeyPair`];
  const exchange = binding[name];

  /** @param {Uint8Array} secretKey */
  function deriveKeyPair(secretKey) {
    checkBytes(secretKey, 'secretKey', size);
    checkStatus(derive(secretKey));
    return { publicKey: takeScratch(size, size), secretKey: takeScratch(0, size) };
  }

  return {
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
  };
}

module.exports = { defineKeyExchange, takeScratch };
