'use strict';

const { signingKeyClass } = require('../internal/keys/signing-key');
const { verifyingKeyClass } = require('../internal/keys/verifying-key');
const { defineScheme } = require('./eddsa');
const { loadSecret, longKeyLoaders, prepare } = require('./keys');

/**
 * @import { PortableSigningKey, PortableSigningKeyClass, SecretKeys, SigningKey } from '../internal/keys/signing-key'
 * @import { PortableVerifyingKeyClass, PublicKeys } from '../internal/keys/verifying-key'
 */

/**
 * @typedef {object} Curve A curve with a hash. EdDSA schemes that have both in common share their keys.
 * @property {string} name
 * @property {number} id The `tc_eddsa_scheme` of its plain member.
 * @property {32 | 57} keySize
 * @property {number} cost The time that verifying takes, in Ed25519 signatures.
 * @property {import('../internal/keys/key-objects').KeyObjectFormat} [keyObjects] If node:crypto has it.
 *
 * @typedef {Curve & SecretKeys & PublicKeys} KeyFamily
 */

/**
 * @template Key
 * @typedef {object} ReadsLongKeys
 * @property {(bytes: Uint8Array) => Key} fromSodium Reads a secret key followed by its public key.
 * @property {(bytes: Uint8Array) => Key} fromExpanded Reads a scalar followed by the secret for nonces.
 */

/**
 * @typedef {PortableSigningKeyClass} Ed448SigningKeyClass
 * @typedef {PortableSigningKeyClass & ReadsLongKeys<PortableSigningKey>} Ed25519SigningKeyClass
 * @typedef {(new (secretKey: Uint8Array) => SigningKey) & ReadsLongKeys<SigningKey>} Blake2bSigningKeyClass
 */

/**
 * @template SignOptions, VerifyOptions, KeyClass
 * @template [PublicKeyClass=PortableVerifyingKeyClass]
 * @typedef {import('./eddsa').Scheme<SignOptions, VerifyOptions>
 *   & { SigningKey: KeyClass, VerifyingKey: PublicKeyClass }} Scheme
 */

/**
 * @param {Curve} curve
 * @returns {(variant: import('./eddsa').Variant) => Scheme<any, any, any, any>} Defines a member of its family.
 */
function defineFamily(curve) {
  /** @type {KeyFamily} */
  const family = {
    ...curve,
    loadSecret: (secretKey) => loadSecret(curve, secretKey),
    prepare: (publicKey) => prepare(curve, publicKey),
  };
  const SigningKey = signingKeyClass(family, longKeyLoaders(curve));
  const VerifyingKey = verifyingKeyClass(family);
  return (variant) => ({ ...defineScheme(family, variant), SigningKey, VerifyingKey });
}

module.exports = { defineFamily };
