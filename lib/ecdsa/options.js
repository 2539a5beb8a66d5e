'use strict';

// ECDSA's options, as the numbers that the binding takes.

const { algorithms } = require('../hashes/registry');
const { binding } = require('../internal/binding');
const { checkChoice, checkFlag } = require('../internal/check');
const { TricryptError } = require('../errors');

/**
 * @typedef {(typeof FORMATS)[number]} EcdsaFormat
 *
 * @typedef {object} EcdsaMessageOptions
 * @property {(data: Uint8Array) => Uint8Array} [hash] One of the library's 32-byte hashes. By default `sha256`.
 * @property {boolean} [prehashed] The message is already a digest of 32 bytes.
 * @property {boolean} [lowS] Whether `s` must be low. By default it must on secp256k1, and need not on P-256.
 *
 * @typedef {object} EcdsaKeyOptions
 * @property {boolean} [compressed] Whether a public key is returned as 33 bytes, the default, or as 65.
 *
 * @typedef {EcdsaMessageOptions & { format?: EcdsaFormat }} EcdsaVerifyOptions
 * @typedef {EcdsaMessageOptions & { format?: Exclude<EcdsaFormat, 'laxDer'>, randomness?: Uint8Array }} EcdsaSignOptions
 * @typedef {EcdsaMessageOptions & EcdsaKeyOptions & { format?: 'recoverable' | 'ethereum' }} EcdsaRecoverOptions
 * @typedef {{ from?: EcdsaFormat, to?: Exclude<EcdsaFormat, 'laxDer'> }} EcdsaConvertOptions
 *
 * @typedef {[curve: number, format: number, sRule: number, hash: number]} Mode
 * @typedef {readonly EcdsaFormat[]} Formats Those that a call takes. The first is its default.
 */

const { constants } = binding;

const FORMATS = /** @type {const} */ (['compact', 'der', 'laxDer', 'recoverable', 'ethereum']);
/** @type {Formats} */
const WRITTEN_FORMATS = ['compact', 'der', 'recoverable', 'ethereum'];
/** @type {Formats} */
const FORMATS_WITH_ID = ['recoverable', 'ethereum'];

const FORMAT_IDS = {
  compact: constants.ECDSA_COMPACT,
  der: constants.ECDSA_DER,
  laxDer: constants.ECDSA_LAX_DER,
  recoverable: constants.ECDSA_RECOVERABLE,
  ethereum: constants.ECDSA_ETHEREUM,
};

const VERIFY_OPTIONS = ['hash', 'prehashed', 'format', 'lowS'];
const DIGEST_SIZE = 32;
const COMPRESSED_SIZE = 33;
const UNCOMPRESSED_SIZE = 65;
const MAX_STRICT_SIZE = 72;

/** In a mode, the hash of a message that is a digest already. */
const PREHASHED = 0;

/** @type {(format: unknown, name: string, formats: Formats) => EcdsaFormat} */
const checkFormat = (format, name, formats) =>
  formats[format === undefined ? 0 : checkChoice(format, name, formats)];

/**
 * @param {unknown} hash
 * @param {unknown} prehashed
 * @returns {number}
 */
function toHashId(hash, prehashed) {
  if (checkFlag(prehashed, 'prehashed')) {
    if (hash === undefined) return PREHASHED;
    throw new TricryptError('ERR_TC_OPTION', 'a prehashed message takes no hash');
  }
  if (hash === undefined) return constants.ECDSA_DEFAULT_HASH;
  const algorithm = algorithms.get(hash);
  if (algorithm?.width === DIGEST_SIZE && !algorithm.needsLength) return algorithm.id;
  throw new TricryptError(
    'ERR_TC_OPTION',
    "hash must be one of tricrypt's 32-byte hash functions, such as sha256d: " +
      'for any other, pass the digest with prehashed: true',
  );
}

/** @param {unknown} lowS */
function toSRule(lowS) {
  if (lowS === undefined) return constants.ECDSA_DEFAULT_S;
  return checkFlag(lowS, 'lowS') ? constants.ECDSA_LOW_S : constants.ECDSA_ANY_S;
}

/**
 * @param {number} curve
 * @param {EcdsaVerifyOptions} options Already read.
 * @param {Formats} formats
 * @returns {Mode}
 */
function toMode(curve, { hash, prehashed, format, lowS }, formats) {
  return [
    curve,
    FORMAT_IDS[checkFormat(format, 'format', formats)],
    toSRule(lowS),
    toHashId(hash, prehashed),
  ];
}

/** @type {(compressed: unknown) => number} */
const toKeySize = (compressed) =>
  compressed === undefined || checkFlag(compressed, 'compressed') ? COMPRESSED_SIZE : UNCOMPRESSED_SIZE;

/**
 * Whether a signature and a message of these lengths could be valid. Longer bytes are spared a copy, which
 * shared memory and WebAssembly would need.
 * @param {readonly unknown[]} mode
 * @param {number} signature
 * @param {number} message
 */
const couldBeValid = (mode, signature, message) =>
  (signature <= MAX_STRICT_SIZE || mode[1] === FORMAT_IDS.laxDer) &&
  (message === DIGEST_SIZE || mode[3] !== PREHASHED);

module.exports = {
  FORMATS,
  WRITTEN_FORMATS,
  FORMATS_WITH_ID,
  FORMAT_IDS,
  VERIFY_OPTIONS,
  DIGEST_SIZE,
  COMPRESSED_SIZE,
  UNCOMPRESSED_SIZE,
  MAX_STRICT_SIZE,
  checkFormat,
  toMode,
  toKeySize,
  couldBeValid,
};
