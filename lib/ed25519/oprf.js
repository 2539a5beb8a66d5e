'use strict';
// The three protocols of RFC 9497, with the suite ristretto255-SHA512.

const { binding } = require('../internal/binding');
const { allocate, copyOf } = require('../internal/bytes');
const { checkBytes, readOptions, toLongLabel } = require('../internal/check');
const { checkStatus } = require('../errors');
const { randomScalar, toNumberBytes } = require('./scalar');
const { onFirstUse } = require('../internal/modules');

const steps = onFirstUse(() => require('./oprf-steps'));

/** @import { Bytes } from '../platform/types' */

/** @typedef {import('./scalar').Scalar} Scalar */
/** @typedef {{ publicKey: Bytes, secretKey: Bytes }} KeyPair */
/** @typedef {Uint8Array | readonly Uint8Array[]} OneOrMany */
/**
 * @template T
 * @typedef {T extends Uint8Array ? Bytes : Bytes[]} ShapedLike
 */

const Mode = Object.freeze({ PLAIN: 0, VERIFIABLE: 1, PARTIAL: 2 });

/** @param {Uint8Array | string} info */
function toInfo(info = '') {
  const bytes = toLongLabel(info, 'info', 0, binding.constants.OPRF_MAX_INPUT);
  return copyOf(bytes); // An array's getters run later
}

/**
 * @param {number} mode
 * @param {{ info?: Uint8Array | string } | undefined} options
 */
function readContext(mode, options) {
  return { mode, info: toInfo(readOptions(options, mode === Mode.PARTIAL ? ['info'] : []).info) };
}

/**
 * @param {[] | [secretKey: Scalar]} given With no argument the key is random.
 * @returns {KeyPair}
 */
function keyPair(...given) {
  return withPublicKey(given.length ? copyOf(toNumberBytes(given[0], 'secretKey')) : randomScalar());
}

/** @param {Bytes} secretKey */
function withPublicKey(secretKey) {
  const publicKey = allocate(32);
  steps().withSecret(secretKey, 'secretKey', (key) => binding.oprfPublicKey(publicKey, key));
  return { publicKey, secretKey };
}

/**
 * @template {object} Options
 * @param {number} mode
 */
function commonTo(mode) {
  return {
    keyPair,

    /**
     * @param {Uint8Array} seed 32 secret bytes.
     * @param {Uint8Array | string} [info] A public label for the key.
     * @returns {KeyPair}
     */
    deriveKeyPair(seed, info) {
      const label = toInfo(info);
      checkBytes(seed, 'seed', 32);
      const secretKey = allocate(32);
      checkStatus(binding.oprfDeriveKey(mode, secretKey, seed, label));
      return withPublicKey(secretKey);
    },

    /**
     * The client's first step. Send `blinded`; keep `blind` secret, for `finalize`.
     * @param {Uint8Array} input
     * @param {{ blind?: Scalar }} [options] A fixed blind, for test vectors.
     * @returns {{ blind: Bytes, blinded: Bytes }}
     */
    blind(input, options) {
      const fixed = readOptions(options, ['blind']).blind;
      steps().checkInput(input, 'input');
      const blind = fixed === undefined ? randomScalar() : copyOf(toNumberBytes(fixed, 'blind'));
      const blinded = allocate(32);
      steps().withSecret(blind, 'blind', (factor) => binding.oprfBlind(mode, blinded, input, factor));
      return { blind, blinded };
    },

    /**
     * The function's value, computed by one who has both the key and the input.
     * @param {Scalar} secretKey
     * @param {Uint8Array} input
     * @param {Options} [options]
     * @returns {Bytes} 64 bytes.
     */
    evaluate(secretKey, input, options) {
      const { info } = readContext(mode, options);
      steps().checkInput(input, 'input');
      const output = allocate(64);
      steps().withSecret(secretKey, 'secretKey', (key) =>
        binding.oprfEvaluate(mode, info, output, key, input),
      );
      return output;
    },
  };
}

/**
 * @template {object} Options
 * @param {number} mode
 */
function verifiable(mode) {
  return {
    .../** @type {typeof commonTo<Options>} */ (commonTo)(mode),

    /**
     * The server's step. One proof covers a whole array.
     * @template {OneOrMany} T
     * @param {Scalar} secretKey
     * @param {T} blinded
     * @param {Options} [options]
     * @returns {{ evaluated: ShapedLike<T>, proof: Bytes }}
     */
    blindEvaluate(secretKey, blinded, options) {
      const proof = allocate(64);
      const evaluated = steps().blindEvaluate(readContext(mode, options), secretKey, blinded, proof);
      return { evaluated: /** @type {ShapedLike<T>} */ (evaluated), proof };
    },

    /**
     * The client's last step. The first four arguments are all single values or all arrays.
     * @template {OneOrMany} T
     * @param {T} input
     * @param {Scalar | readonly Scalar[]} blind
     * @param {OneOrMany} evaluated
     * @param {OneOrMany} blinded
     * @param {Uint8Array} publicKey
     * @param {Uint8Array} proof
     * @param {Options} [options]
     * @returns {ShapedLike<T>} 64 bytes for each input.
     * @throws {TricryptError} `ERR_TC_PROOF` if the server used another key.
     */
    finalize(input, blind, evaluated, blinded, publicKey, proof, options) {
      const claim = { blinded, publicKey, proof };
      return /** @type {ShapedLike<T>} */ (
        steps().finalize(readContext(mode, options), input, blind, evaluated, claim)
      );
    },
  };
}

const oprf = {
  .../** @type {typeof commonTo<Record<string, never>>} */ (commonTo)(Mode.PLAIN),

  /**
   * The server's step.
   * @template {OneOrMany} T
   * @param {Scalar} secretKey
   * @param {T} blinded
   * @param {Record<string, never>} [options] There are none.
   * @returns {ShapedLike<T>}
   */
  blindEvaluate(secretKey, blinded, options) {
    return /** @type {ShapedLike<T>} */ (
      steps().blindEvaluate(readContext(Mode.PLAIN, options), secretKey, blinded)
    );
  },

  /**
   * The client's last step. The arguments are all single values or all arrays.
   * @template {OneOrMany} T
   * @param {T} input
   * @param {Scalar | readonly Scalar[]} blind
   * @param {OneOrMany} evaluated
   * @param {Record<string, never>} [options] There are none.
   * @returns {ShapedLike<T>} 64 bytes for each input.
   */
  finalize(input, blind, evaluated, options) {
    return /** @type {ShapedLike<T>} */ (
      steps().finalize(readContext(Mode.PLAIN, options), input, blind, evaluated)
    );
  },
};

const voprf = /** @type {typeof verifiable<Record<string, never>>} */ (verifiable)(Mode.VERIFIABLE);
const poprf = /** @type {typeof verifiable<{ info?: Uint8Array | string }>} */ (verifiable)(Mode.PARTIAL);

module.exports = { oprf, voprf, poprf };
