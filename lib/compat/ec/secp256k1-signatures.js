'use strict';

// The functions of npm's secp256k1 that work on signatures.

const { binding } = require('../../internal/binding');
const { setBytes } = require('../../internal/bytes');
const calls = require('./calls');
const { readMinimalDer } = require('./minimal-der');
const checks = require('./secp256k1-checks');

const { SCALAR_SIZE, SIGNATURE_SIZE, failed, hasSize, takeInto } = calls;
const { Failure, expectBytes, orThrow, toOutput } = checks;

/**
 * @import { Output } from './secp256k1-keys'
 *
 * @typedef {(message: Uint8Array, privateKey: Uint8Array, algorithm: null, data: Uint8Array | null,
 *   attempt: number) => Uint8Array | null} NonceFunction
 *
 * @typedef {object} SignOptions
 * @property {Uint8Array} [data] RFC 6979's additional data, of 32 bytes, or any bytes for `noncefn`.
 * @property {NonceFunction} [noncefn] A nonce that is known, biased or used twice reveals the key.
 */

const MAX_DER_SIZE = 72;

/** A sound nonce function fails with a chance of 2^-128 each time. A broken one must not hang the process. */
const MAX_NONCE_ATTEMPTS = 1024;

/**
 * @template {Uint8Array} T
 * @param {T} signature Changed in place, to have a low s.
 * @returns {T}
 */
function signatureNormalize(signature) {
  expectBytes(signature, 'signature', SIGNATURE_SIZE);
  return takeInto(signature, orThrow(binding.k1NormalizeSignature(signature), Failure.SIGNATURE));
}

/**
 * @template {Uint8Array} [T=Uint8Array<ArrayBuffer>]
 * @param {Uint8Array} signature
 * @param {Output<T>} [output] 72 bytes.
 * @returns {NoInfer<T>} DER: the output's own `slice`, which is a view of a Buffer and a copy of anything else.
 */
function signatureExport(signature, output) {
  expectBytes(signature, 'signature', SIGNATURE_SIZE);
  const target = toOutput(output, MAX_DER_SIZE);
  const size = orThrow(binding.k1ExportSignature(signature), Failure.SIGNATURE);
  return /** @type {T} */ (takeInto(target, size).slice(0, size));
}

/**
 * @template {Uint8Array} [T=Uint8Array<ArrayBuffer>]
 * @param {Uint8Array} signature DER.
 * @param {Output<T>} [output]
 * @returns {NoInfer<T>}
 */
function signatureImport(signature, output) {
  expectBytes(signature, 'signature');
  const target = toOutput(output, SIGNATURE_SIZE);
  const compact = readMinimalDer(signature);
  if (!compact) throw new Error(Failure.SIGNATURE);
  setBytes(target, compact);
  return target;
}

/**
 * @param {Uint8Array} message
 * @param {Uint8Array} privateKey
 * @param {Uint8Array | null} data
 * @param {NonceFunction} noncefn
 */
function signWithNonces(message, privateKey, data, noncefn) {
  for (let attempt = 0; attempt < MAX_NONCE_ATTEMPTS && calls.isSecretKey(privateKey); attempt++) {
    const nonce = noncefn(message, privateKey, null, data, attempt);
    if (!hasSize(nonce, SCALAR_SIZE)) break;
    if (!failed(binding.k1SignWithNonce(message, privateKey, nonce))) return;
  }
  throw new Error(Failure.SIGN);
}

/**
 * @template {Uint8Array} [T=Uint8Array<ArrayBuffer>]
 * @param {Uint8Array} message A digest of 32 bytes.
 * @param {Uint8Array} privateKey
 * @param {SignOptions} [options]
 * @param {Output<T>} [output]
 * @returns {{ signature: NoInfer<T>, recid: number }}
 */
function ecdsaSign(message, privateKey, options = {}, output) {
  expectBytes(message, 'message', SCALAR_SIZE);
  expectBytes(privateKey, 'private key', SCALAR_SIZE);
  checks.expectOptions(options);
  const { data, noncefn } = options;
  if (noncefn !== undefined) checks.expectFunction(noncefn, 'options.noncefn');
  if (data !== undefined) expectBytes(data, 'options.data', noncefn ? undefined : SCALAR_SIZE);
  const signature = toOutput(output, SIGNATURE_SIZE);
  if (noncefn) signWithNonces(message, privateKey, data ?? null, noncefn);
  else orThrow(binding.k1SignUnreduced(message, privateKey, data ?? calls.NO_BYTES), Failure.SIGN);
  return { signature, recid: calls.takeRecoverable(signature) };
}

/**
 * @param {Uint8Array} signature
 * @param {Uint8Array} message A digest of 32 bytes.
 * @param {Uint8Array} publicKey
 * @returns {boolean} False for a high s. Bytes that are no signature or no key throw.
 */
function ecdsaVerify(signature, message, publicKey) {
  expectBytes(signature, 'signature', SIGNATURE_SIZE);
  expectBytes(message, 'message', SCALAR_SIZE);
  checks.expectPublicKey(publicKey);
  if (calls.verify(signature, message, publicKey, true)) return true;
  if (!calls.isSignature(signature)) throw new Error(Failure.SIGNATURE);
  if (!calls.isPublicKey(publicKey)) throw new Error(Failure.PUBLIC_KEY);
  return false;
}

/**
 * @template {Uint8Array} [T=Uint8Array<ArrayBuffer>]
 * @param {Uint8Array} signature
 * @param {number} recid
 * @param {Uint8Array} message A digest of 32 bytes.
 * @param {boolean} [compressed]
 * @param {Output<T>} [output]
 * @returns {NoInfer<T>}
 */
function ecdsaRecover(signature, recid, message, compressed = true, output) {
  expectBytes(signature, 'signature', SIGNATURE_SIZE);
  const id = checks.hasTag(recid, 'Number') ? Number(recid) : NaN;
  if (!(id >= 0 && id <= 3)) throw checks.expected('recovery id', 'a Number within interval [0, 3]');
  expectBytes(message, 'message', SCALAR_SIZE);
  const size = checks.toKeySize(compressed);
  const target = toOutput(output, size);
  if (!failed(calls.recover(signature, Math.trunc(id), message, size))) return takeInto(target, size);
  throw new Error(calls.isSignature(signature) ? Failure.RECOVER : Failure.SIGNATURE);
}

module.exports = {
  signatureNormalize,
  signatureExport,
  signatureImport,
  ecdsaSign,
  ecdsaVerify,
  ecdsaRecover,
};
