'use strict';

// How npm's secp256k1 checks arguments and reports failures. Its users match these texts, spelling and all.

const { measureBytes } = require('../../internal/check');
const { failed, hasPointSize, isPublicKey, pointSize } = require('./calls');

const Failure = Object.freeze({
  ADD: 'The tweak was out of range or the resulted private key is invalid',
  MULTIPLY: 'The tweak was out of range or equal to zero',
  PRIVATE_KEY: 'Private Key is invalid',
  PUBLIC_KEY: 'Public Key could not be parsed',
  SUM: 'The sum of the public keys is not valid',
  SIGNATURE: 'Signature could not be parsed',
  SIGN: 'The nonce generation function failed, or the private key was invalid',
  RECOVER: 'Public key could not be recover',
  ECDH: 'Scalar was invalid (zero or overflow)',
});

/** @type {(name: string, kind: string) => Error} */
const expected = (name, kind) => new Error(`Expected ${name} to be ${kind}`);

/** @type {(value: unknown, tag: string) => boolean} So a boxed Boolean passes, and an async function does not. */
const hasTag = (value, tag) => Object.prototype.toString.call(value) === `[object ${tag}]`;

/**
 * @param {unknown} value
 * @param {string} name
 * @param {number} [size] By default any.
 */
function expectBytes(value, name, size) {
  const length = measureBytes(value);
  if (length < 0) throw expected(name, 'an Uint8Array');
  if (size !== undefined && length !== size) throw expected(name, `an Uint8Array with length ${size}`);
}

/** @param {unknown} value */
function expectPublicKey(value) {
  if (hasPointSize(value)) return;
  expectBytes(value, 'public key');
  throw expected('public key', 'an Uint8Array with length [33, 65]');
}

/** @param {unknown} options */
function expectOptions(options) {
  if (!hasTag(options, 'Object')) throw expected('options', 'an Object');
}

/** @type {(value: unknown, name: string) => void} */
function expectFunction(value, name) {
  if (!hasTag(value, 'Function')) throw expected(name, 'a Function');
}

/**
 * @template {Uint8Array} T
 * @param {T | ((size: number) => T) | undefined} output
 * @param {number} size
 * @returns {T}
 */
function toOutput(output, size) {
  if (output === undefined) return /** @type {T} */ (new Uint8Array(size));
  const bytes = typeof output === 'function' ? output(size) : output;
  expectBytes(bytes, 'output', size);
  return bytes;
}

/**
 * @param {unknown} compressed
 * @returns {number} The size of the public key to write.
 */
function toKeySize(compressed) {
  if (typeof compressed === 'boolean' || hasTag(compressed, 'Boolean')) return pointSize(compressed);
  throw expected('compressed', 'a Boolean');
}

/**
 * Passes on the result of a call, or throws if it failed.
 * @param {number} result
 * @param {string} failure
 * @param {Uint8Array} [publicKey] The call's argument. If that is at fault, it is named instead.
 */
function orThrow(result, failure, publicKey) {
  if (failed(result)) throw new Error(publicKey && !isPublicKey(publicKey) ? Failure.PUBLIC_KEY : failure);
  return result;
}

module.exports = {
  Failure,
  expected,
  hasTag,
  expectBytes,
  expectPublicKey,
  expectOptions,
  expectFunction,
  toOutput,
  toKeySize,
  orThrow,
};
