'use strict';

const { defineBatchVerifiers } = require('../internal/batch/signatures');
const { binding } = require('../internal/binding');
const { isBytes } = require('../internal/bytes');
const { checkBytes, readOptions } = require('../internal/check');
const { Status, checkStatus } = require('../errors');
const { materialOf, signingKeyClass } = require('../internal/keys/signing-key');
const { preparedOf, verifyingKeyClass } = require('../internal/keys/verifying-key');
const { takeScratch } = require('../internal/scratch');
const { convertSignature } = require('./convert');
const { SECRET_KEY_SIZE, checkPublicKey, checkPublicStatus, checkSecretStatus } = require('./keys');
const { convertPublicKey, deriveKeyPair, ecdsaKeys, randomKeyPair } = require('./keys');
const { DIGEST_SIZE, FORMATS, UNCOMPRESSED_SIZE, VERIFY_OPTIONS, WRITTEN_FORMATS } = require('./options');
const { couldBeValid, toKeySize, toMode } = require('./options');
const { defineRecovery } = require('./recover');

/**
 * @import { Bytes } from '../platform/types'
 * @import { BatchVerifiers } from '../internal/batch/signatures'
 * @import { PortableSigningKeyClass, SigningKey } from '../internal/keys/signing-key'
 * @import { PortableVerifyingKeyClass, VerifyingKey } from '../internal/keys/verifying-key'
 * @import { Curve, EcKeyPair } from './keys'
 * @import { EcdsaConvertOptions, EcdsaKeyOptions, EcdsaSignOptions, EcdsaVerifyOptions } from './options'
 */

/**
 * @typedef {object} EcdsaCalls
 * @property {(...given: [] | [{ compressed: boolean }] | [secretKey: Uint8Array, options?: EcdsaKeyOptions]) => EcKeyPair} keyPair
 *   Derives the public key. With no secret key it first draws a random one.
 * @property {(message: Uint8Array, secretKey: Uint8Array | SigningKey, options?: EcdsaSignOptions) => Bytes} sign
 *   Signs by RFC 6979, which is deterministic unless it is given `randomness`.
 * @property {(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array | VerifyingKey,
 *   options?: EcdsaVerifyOptions) => boolean} verify False for any wrong or malformed bytes.
 * @property {(secretKey: Uint8Array | SigningKey, publicKey: Uint8Array | VerifyingKey) => Bytes} sharedSecret
 *   ECDH: the 32 bytes of x. Pass them through a KDF before use.
 * @property {(publicKey: Uint8Array | VerifyingKey, options?: EcdsaKeyOptions) => Bytes} convertPublicKey
 *   The same key, compressed or not.
 * @property {(signature: Uint8Array, options: EcdsaConvertOptions) => Bytes} convertSignature
 *   The same signature in another format.
 * @property {PortableSigningKeyClass} SigningKey
 * @property {PortableVerifyingKeyClass} VerifyingKey
 *
 * @typedef {EcdsaCalls & BatchVerifiers<VerifyingKey, EcdsaVerifyOptions> & import('./recover').EcdsaRecovery} Ecdsa
 */

const SIGN_OPTIONS = [...VERIFY_OPTIONS, 'randomness'];
const RANDOMNESS_SIZE = 32;
const NO_RANDOMNESS = new Uint8Array(0);

/** @type {(options: EcdsaKeyOptions | undefined) => number} */
const readKeySize = (options) => toKeySize(readOptions(options, ['compressed']).compressed);

/** @type {(value: unknown) => value is EcdsaKeyOptions} Anything else in a secret key's place is refused as one. */
const isKeyOptions = (value) =>
  typeof value === 'object' && value !== null && !isBytes(value) && 'compressed' in value;

/** @type {import('../internal/batch/signatures').SignatureParts['fits']} */
const fits = (signature, publicKey, message, mode) =>
  publicKey <= UNCOMPRESSED_SIZE && couldBeValid(mode, signature, message);

/**
 * @param {Curve} curve
 * @returns {Ecdsa}
 */
function defineEcdsa(curve) {
  const family = ecdsaKeys(curve);

  /** @type {(publicKey: any) => Uint8Array} Not yet checked. */
  const keyBytes = (publicKey) => preparedOf(publicKey, family)?.encoding ?? publicKey;

  /** @type {(secretKey: any) => Uint8Array} */
  function secretBytes(secretKey) {
    const bytes = materialOf(secretKey, family)?.state ?? secretKey;
    checkBytes(bytes, 'secretKey', SECRET_KEY_SIZE);
    return bytes;
  }

  return {
    keyPair(...given) {
      const [first, options] = given;
      if (given.length === 0) return randomKeyPair(curve, toKeySize(undefined));
      if (given.length === 1 && isKeyOptions(first)) return randomKeyPair(curve, readKeySize(first));
      return deriveKeyPair(curve, /** @type {Uint8Array} */ (first), readKeySize(options));
    },

    sign(message, secretKey, options) {
      const read = readOptions(options, SIGN_OPTIONS);
      const mode = toMode(curve.id, read, WRITTEN_FORMATS);
      const { randomness = NO_RANDOMNESS } = read;
      if (randomness !== NO_RANDOMNESS) checkBytes(randomness, 'randomness', RANDOMNESS_SIZE);
      checkBytes(message, 'message', read.prehashed ? DIGEST_SIZE : undefined);
      return takeScratch(
        checkSecretStatus(binding.ecdsaSign(message, secretBytes(secretKey), randomness, ...mode)),
      );
    },

    verify(signature, message, publicKey, options) {
      const mode = toMode(curve.id, readOptions(options, VERIFY_OPTIONS), FORMATS);
      const signatureLength = checkBytes(signature, 'signature');
      const messageLength = checkBytes(message, 'message');
      const prepared = preparedOf(publicKey, family);
      const keyLength = prepared ? UNCOMPRESSED_SIZE : checkBytes(publicKey, 'publicKey');
      if (!fits(signatureLength, keyLength, messageLength, mode)) return false;
      const verdict = prepared
        ? binding.ecdsaVerifyWithKey(signature, message, prepared.state, ...mode)
        : binding.ecdsaVerify(signature, message, /** @type {Uint8Array} */ (publicKey), ...mode);
      return checkStatus(verdict) === 1;
    },

    ...defineBatchVerifiers({
      job: 'ecdsaBatch',
      cost: curve.cost,
      optionNames: VERIFY_OPTIONS,
      toMode: (options) => toMode(curve.id, options, FORMATS),
      keyBytes,
      fits,
    }),

    ...defineRecovery(curve),

    sharedSecret(secretKey, publicKey) {
      const [secret, peer] = [secretBytes(secretKey), keyBytes(publicKey)];
      checkPublicKey(peer);
      const result = binding.ecSharedSecret(curve.id, secret, peer);
      // This finds which of the two keys is at fault.
      if (result === Status.ENCODING) {
        checkPublicStatus(binding.ecConvertPublicKey(curve.id, UNCOMPRESSED_SIZE, peer));
      }
      return takeScratch(checkSecretStatus(result));
    },

    convertPublicKey: (publicKey, options) =>
      convertPublicKey(curve, keyBytes(publicKey), readKeySize(options)),
    convertSignature: (signature, options) => convertSignature(curve, signature, options),

    SigningKey: signingKeyClass(family),
    VerifyingKey: verifyingKeyClass(family),
  };
}

module.exports = { defineEcdsa };
