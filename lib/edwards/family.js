'use strict';

const { defineScheme } = require('./eddsa');
const { signingKeyClass } = require('./signing-key');
const { verifyingKeyClass } = require('./verifying-key');

/**
 * @typedef {object} KeyFamily EdDSA schemes with the same curve and hash, which share their keys.
 * @property {string} name
 * @property {number} id The `tc_eddsa_scheme` of its plain member.
 * @property {32 | 57} keySize
 * @property {number} cost The time that verifying takes, in Ed25519 signatures.
 * @property {Uint8Array} [pkcs8Prefix] What precedes the secret key in RFC 8410's format, if node:crypto has it.
 */

/**
 * @template SignOptions, VerifyOptions, KeyClass
 * @typedef {import('./eddsa').Scheme<SignOptions, VerifyOptions>
 *   & { SigningKey: KeyClass, VerifyingKey: ReturnType<typeof verifyingKeyClass> }} Scheme
 */

/**
 * @param {KeyFamily} family
 * @returns {(variant: import('./eddsa').Variant) => Scheme<any, any, any>} Defines a member of the family.
 */
function defineFamily(family) {
  const keys = { SigningKey: signingKeyClass(family), VerifyingKey: verifyingKeyClass(family) };
  return (variant) => ({ ...defineScheme(family, variant), ...keys });
}

module.exports = { defineFamily };
