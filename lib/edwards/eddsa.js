'use strict';

const { fillRandom } = require('#platform');
const { binding } = require('../internal/binding');
const { allocate, copyOf, wipe } = require('../internal/bytes');
const { checkBytes, checkChoice, readOptions, toLabel } = require('../internal/check');
const { checkStatus } = require('../internal/errors');
const { checkAsyncOptions } = require('../internal/jobs');
const { allValid, invalidIndices, judge, judgeAsync, readItems } = require('./batch');
const { checkSecretKey, deriveKeyPair, materialOf } = require('./signing-key');
const { preparedOf } = require('./verifying-key');

/** @import { Bytes } from '../platform/types' */

/**
 * @typedef {import('./batch').BatchItem} BatchItem
 * @typedef {import('./signing-key').SigningKey} SigningKey
 * @typedef {import('./verifying-key').VerifyingKey} VerifyingKey
 * @typedef {import('../internal/jobs').AsyncOptions} AsyncOptions
 * @typedef {(typeof RULES)[number]} Rules
 *
 * @typedef {object} ContextOption
 * @property {Uint8Array | string} [context] Up to 255 bytes that separate one use of a key from another.
 *
 * @typedef {object} RulesOption
 * @property {Rules} [rules] Which crafted signatures verify. Every node of a chain must use the same.
 *
 * @typedef {ContextOption & RulesOption & AsyncOptions} AnyOptions
 */

/**
 * @template SignOptions, VerifyOptions
 * @typedef {object} Scheme
 * @property {(...secretKey: [] | [Uint8Array]) => { publicKey: Bytes, secretKey: Bytes }} keyPair
 *   Derives the public key. With no argument it first draws a random secret key.
 * @property {(message: Uint8Array, secretKey: Uint8Array | SigningKey, options?: SignOptions) => Bytes} sign
 *   Signs deterministically.
 * @property {(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array | VerifyingKey,
 *   options?: VerifyOptions) => boolean} verify False for any wrong or malformed bytes.
 * @property {(items: readonly BatchItem[], options?: VerifyOptions) => boolean} verifyBatch
 *   Whether every item verifies.
 * @property {(items: readonly BatchItem[], options?: VerifyOptions) => number[]} findInvalid
 *   The indices, rising, of the items that do not verify.
 * @property {(items: readonly BatchItem[], options?: VerifyOptions & AsyncOptions) => Promise<boolean>}
 *   verifyBatchAsync `verifyBatch`, off the main thread.
 * @property {(items: readonly BatchItem[], options?: VerifyOptions & AsyncOptions) => Promise<number[]>}
 *   findInvalidAsync `findInvalid`, off the main thread.
 */

/** In the order of `tc_eddsa_rules`, whose 0 is the scheme's default. */
const RULES = /** @type {const} */ ([
  'zip215',
  'rfc8032',
  'algorand',
  'simd0376',
  'cofactorless',
  'strict',
  'legacy',
]);
const MAX_CONTEXT_SIZE = 255;
/** The schemes that read a message only once, and so sign it without a copy. */
const PREHASHED = [2, 5];
const NO_CONTEXT = new Uint8Array(0);

/**
 * @param {number} scheme A `tc_eddsa_scheme`.
 * @param {import('./families').KeyFamily} family
 * @param {readonly ('context' | 'rules')[]} verifyOptions
 * @returns {Scheme<AnyOptions, AnyOptions>}
 */
function defineScheme(scheme, family, verifyOptions) {
  const signOptions = verifyOptions.filter((name) => name !== 'rules');
  const asyncOptions = [...verifyOptions, 'signal', 'threads'];
  const [signWithSecret, signWithKey] = PREHASHED.includes(scheme)
    ? [binding.eddsaSignPrehashed, binding.eddsaSignPrehashedWithKey]
    : [binding.eddsaSign, binding.eddsaSignWithKey];

  /** @param {AnyOptions} options Already read. */
  const toMode = ({ rules, context }) => ({
    scheme,
    rules: rules === undefined ? 0 : 1 + checkChoice(rules, 'rules', RULES),
    context: context === undefined ? NO_CONTEXT : toLabel(context, 'context', 0, MAX_CONTEXT_SIZE),
  });

  /**
   * @param {readonly BatchItem[]} items
   * @param {AnyOptions | undefined} options
   * @param {boolean} each
   */
  function check(items, options, each) {
    const read = readOptions(options, verifyOptions);
    const parts = readItems(items, family, read, verifyOptions);
    return judge({ family, mode: toMode(read), parts, each });
  }

  /**
   * @param {readonly BatchItem[]} items
   * @param {AnyOptions | undefined} options
   * @param {boolean} each
   */
  async function checkAsync(items, options, each) {
    const read = readOptions(options, asyncOptions);
    const background = checkAsyncOptions(read);
    const parts = readItems(items, family, read, verifyOptions);
    return judgeAsync({ family, mode: toMode(read), parts, each }, background);
  }

  return {
    keyPair(...given) {
      if (given.length !== 0) return deriveKeyPair(family, given[0]);
      const random = fillRandom(allocate(family.keySize));
      const pair = deriveKeyPair(family, random);
      wipe(random);
      return pair;
    },

    sign(message, secretKey, options) {
      const { context } = toMode(readOptions(options, signOptions));
      checkBytes(message, 'message');
      const material = materialOf(secretKey, family);
      if (material) {
        checkStatus(signWithKey(material.state, message, scheme, context));
      } else {
        checkSecretKey(family, secretKey);
        checkStatus(signWithSecret(/** @type {Uint8Array} */ (secretKey), message, scheme, context));
      }
      const written = binding.scratch.subarray(0, 2 * family.keySize);
      const signature = copyOf(written);
      wipe(written);
      return signature;
    },

    verify(signature, message, publicKey, options) {
      const { rules, context } = toMode(readOptions(options, verifyOptions));
      const signatureLength = checkBytes(signature, 'signature');
      checkBytes(message, 'message');
      const prepared = preparedOf(publicKey, family);
      const keyLength = prepared ? family.keySize : checkBytes(publicKey, 'publicKey');
      // Oversized bytes are spared a copy, which shared memory and WebAssembly would need.
      if (signatureLength > 2 * family.keySize || keyLength > family.keySize) return false;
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

    verifyBatch: (items, options) => allValid(check(items, options, false)),
    findInvalid: (items, options) => invalidIndices(check(items, options, true)),
    verifyBatchAsync: (items, options) => checkAsync(items, options, false).then(allValid),
    findInvalidAsync: (items, options) => checkAsync(items, options, true).then(invalidIndices),
  };
}

module.exports = { defineScheme };
