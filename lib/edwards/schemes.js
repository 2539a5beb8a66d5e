'use strict';

const { defineScheme } = require('./eddsa');
const { ED25519, ED25519_BLAKE2B, ED448 } = require('./families');
const { signingKeyClass } = require('./signing-key');
const { verifyingKeyClass } = require('./verifying-key');

/**
 * @typedef {import('./eddsa').ContextOption} ContextOption
 * @typedef {import('./eddsa').RulesOption} RulesOption
 * @typedef {Record<string, never>} NoOptions
 * @typedef {import('./signing-key').Ed25519SigningKeyClass} Ed25519Key
 * @typedef {import('./signing-key').Blake2bSigningKeyClass} Blake2bKey
 * @typedef {import('./signing-key').Ed448SigningKeyClass} Ed448Key
 */

/**
 * @template SignOptions, VerifyOptions, KeyClass
 * @typedef {import('./eddsa').Scheme<SignOptions, VerifyOptions>
 *   & { SigningKey: KeyClass, VerifyingKey: ReturnType<typeof verifyingKeyClass> }} Scheme
 */

/**
 * @param {import('./families').KeyFamily} family
 * @returns {{ SigningKey: any, VerifyingKey: ReturnType<typeof verifyingKeyClass> }}
 */
const keyClasses = (family) => ({
  SigningKey: signingKeyClass(family),
  VerifyingKey: verifyingKeyClass(family),
});

const ed25519Keys = keyClasses(ED25519);
const ed448Keys = keyClasses(ED448);

// The numbers are those of `tc_eddsa_scheme`.

/**
 * Ed25519 (RFC 8032), verified by ZIP 215's rules unless told otherwise.
 * @type {Scheme<NoOptions, RulesOption, Ed25519Key>}
 */
const ed25519 = { ...defineScheme(0, ED25519, ['rules']), ...ed25519Keys };

/**
 * Ed25519 with a context.
 * @type {Scheme<ContextOption, ContextOption & RulesOption, Ed25519Key>}
 */
const ed25519ctx = { ...defineScheme(1, ED25519, ['context', 'rules']), ...ed25519Keys };

/**
 * Ed25519 over the SHA-512 of the message. Pass the message itself.
 * @type {Scheme<ContextOption, ContextOption & RulesOption, Ed25519Key>}
 */
const ed25519ph = { ...defineScheme(2, ED25519, ['context', 'rules']), ...ed25519Keys };

/**
 * Nano's Ed25519, with BLAKE2b in place of SHA-512, verified by the `legacy` rules unless told otherwise.
 * @type {Scheme<NoOptions, RulesOption, Blake2bKey>}
 */
const ed25519Blake2b = { ...defineScheme(3, ED25519_BLAKE2B, ['rules']), ...keyClasses(ED25519_BLAKE2B) };

/**
 * Ed448 (RFC 8032).
 * @type {Scheme<ContextOption, ContextOption, Ed448Key>}
 */
const ed448 = { ...defineScheme(4, ED448, ['context']), ...ed448Keys };

/**
 * Ed448 over the SHAKE256 of the message. Pass the message itself.
 * @type {Scheme<ContextOption, ContextOption, Ed448Key>}
 */
const ed448ph = { ...defineScheme(5, ED448, ['context']), ...ed448Keys };

module.exports = { ed25519, ed25519ctx, ed25519ph, ed25519Blake2b, ed448, ed448ph };
