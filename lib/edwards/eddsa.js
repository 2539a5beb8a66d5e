'use strict';

const { fillRandom } = require('../platform');
const { defineBatchVerifiers } = require('../internal/batch/signatures');
const { binding } = require('../internal/binding');
const { allocate, wipe } = require('../internal/bytes');
const { checkBytes, checkChoice, readOptions, toLabel } = require('../internal/check');
const { checkStatus } = require('../errors');
const { deriveKeyPair, materialOf } = require('../internal/keys/signing-key');
const { preparedOf } = require('../internal/keys/verifying-key');
const { takeScratch } = require('../internal/scratch');
const { checkSecretKey } = require('./keys');

/** @import { Bytes } from '../platform/types' */

/**
 * @typedef {import('../internal/keys/signing-key').SigningKey} SigningKey
 * @typedef {import('../internal/keys/verifying-key').VerifyingKey} VerifyingKey
 * @typedef {(typeof RULES)[number]} Rules
 *
 * @typedef {object} ContextOption
 * @property {Uint8Array | string} [context] Up to 255 bytes that separate one use of a key from another.
 *
 * @typedef {object} RulesOption
 * @property {Rules} [rules] Which crafted signatures verify. Every node of a chain must use the same.
 *
 * @typedef {ContextOption & RulesOption} AnyOptions
 *
 * @typedef {object} Variant One scheme of a family.
 * @property {number} id Its `tc_eddsa_scheme`.
 * @property {readonly ('context' | 'rules')[]} optionNames Those of `verify`.
 * @property {boolean} [prehashed] It reads a message only once, and so signs it without a copy.
 */

/**
 * @template SignOptions, VerifyOptions
 * @typedef {object} SingleCalls
 * @property {(...secretKey: [] | [Uint8Array]) => { publicKey: Bytes, secretKey: Bytes }} keyPair
 *   Derives the public key. With no argument it first draws a random secret key.
 * @property {(message: Uint8Array, secretKey: Uint8Array | SigningKey, options?: SignOptions) => Bytes} sign
 *   Signs deterministically.
 * @property {(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array | VerifyingKey,
 *   options?: VerifyOptions) => boolean} verify False for any wrong or malformed bytes.
 */

/**
 * @template SignOptions, VerifyOptions
 * @typedef {SingleCalls<SignOptions, VerifyOptions>
 *   & import('../internal/batch/signatures').BatchVerifiers<VerifyingKey, VerifyOptions>} Scheme
 */

const RULES = /** @type {const} */ ([
  'zip215',
  'rfc8032',
  'algorand',
  'simd0376',
  'cofactorless',
  'strict',
  'legacy',
]);
const { RULES_DEFAULT } = binding.constants;
const RULE_IDS = RULES.map((name) => binding.constants[`RULES_${name.toUpperCase()}`]);
const MAX_CONTEXT_SIZE = 255;
const NO_CONTEXT = new Uint8Array(0);

/** @type {(rules: unknown) => number} A `tc_eddsa_rules`. */
const toRules = (rules) =>
  rules === undefined ? RULES_DEFAULT : RULE_IDS[checkChoice(rules, 'rules', RULES)];

/** @type {(context: unknown) => Uint8Array} */
const toContext = (context) =>
  context === undefined ? NO_CONTEXT : toLabel(context, 'context', 0, MAX_CONTEXT_SIZE);

/**
 * @param {import('./family').KeyFamily} family
 * @param {Variant} variant
 * @returns {Scheme<AnyOptions, AnyOptions>}
 */
function defineScheme(family, { id: scheme, optionNames, prehashed }) {
  const signOptions = optionNames.filter((name) => name !== 'rules');
  const [signWithSecret, signWithKey] = prehashed
    ? [binding.eddsaSignPrehashed, binding.eddsaSignPrehashedWithKey]
    : [binding.eddsaSign, binding.eddsaSignWithKey];

  /** @type {(signature: number, publicKey: number) => boolean} Of their lengths. */
  const fits = (signature, publicKey) => signature <= 2 * family.keySize && publicKey <= family.keySize;

  return {
    keyPair(...given) {
      if (given.length !== 0) return deriveKeyPair(family, given[0]);
      const random = fillRandom(allocate(family.keySize));
      const pair = deriveKeyPair(family, random);
      wipe(random);
      return pair;
    },

    sign(message, secretKey, options) {
      const context = toContext(readOptions(options, signOptions).context);
      checkBytes(message, 'message');
      const material = materialOf(secretKey, family);
      if (material) {
        checkStatus(signWithKey(material.state, message, scheme, context));
      } else {
        checkSecretKey(family, secretKey);
        checkStatus(signWithSecret(/** @type {Uint8Array} */ (secretKey), message, scheme, context));
      }
      return takeScratch(2 * family.keySize);
    },

    verify(signature, message, publicKey, options) {
      const read = readOptions(options, optionNames);
      const rules = toRules(read.rules);
      const context = toContext(read.context);
      const signatureLength = checkBytes(signature, 'signature');
      checkBytes(message, 'message');
      const prepared = preparedOf(publicKey, family);
      const keyLength = prepared ? family.keySize : checkBytes(publicKey, 'publicKey');
      // Oversized bytes are spared a copy, which shared memory and WebAssembly would need.
      if (!fits(signatureLength, keyLength)) return false;
      const verdict = prepared
        ? binding.eddsaVerifyWithKey(signature, message, prepared.state, scheme, rules, context)
        : binding.eddsaVerify(
            signature,
            message,
            /** @type {Uint8Array} */ (publicKey),
            scheme,
            rules,
            context,
          );
      return checkStatus(verdict) === 1;
    },

    ...defineBatchVerifiers({
      job: 'eddsaBatch',
      cost: family.cost,
      optionNames,
      toMode: ({ rules, context }) => [scheme, toRules(rules), toContext(context)],
      keyBytes: (publicKey) => preparedOf(publicKey, family)?.encoding ?? publicKey,
      fits,
    }),
  };
}

module.exports = { defineScheme, toRules };
