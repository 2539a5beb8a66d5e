'use strict';

// SLH-DSA (FIPS 205), and the same scheme over Gimli and Xoodyak.

const { fillRandom } = require('../platform');
const { binding } = require('../internal/binding');
const { allocate, copyOf, lengthOf, wipe } = require('../internal/bytes');
const {
  checkBytes,
  checkChoice,
  checkFlag,
  checkLimit,
  describe,
  readOptions,
  refuseOptions,
  toLabel,
} = require('../internal/check');
const { TricryptError, Status, checkStatus } = require('../errors');
const { checkAsyncOptions, runJob, runJobSync } = require('../internal/jobs');
const { throwIfAborted } = require('../internal/signals');
const { checkPrehash, prehashed, isSlowToPrehash, prehashInBackground } = require('./prehash');
const { onFirstUse } = require('../internal/modules');

const batches = onFirstUse(() => require('../internal/batch/gather'));

/** @import { Bytes, Signal } from '../platform/types' */

/** In the order of `tc_slh_dsa_set`, from 1. */
const SETS = /** @type {const} */ ([
  'SLH-DSA-SHA2-128s',
  'SLH-DSA-SHA2-128f',
  'SLH-DSA-SHA2-192s',
  'SLH-DSA-SHA2-192f',
  'SLH-DSA-SHA2-256s',
  'SLH-DSA-SHA2-256f',
  'SLH-DSA-SHAKE-128s',
  'SLH-DSA-SHAKE-128f',
  'SLH-DSA-SHAKE-192s',
  'SLH-DSA-SHAKE-192f',
  'SLH-DSA-SHAKE-256s',
  'SLH-DSA-SHAKE-256f',
  'SPHINCS-Gimli-128s',
  'SPHINCS-Gimli-128f',
  'SPHINCS-Xoodyak-128s',
  'SPHINCS-Xoodyak-128f',
]);

const MAX_MESSAGE_BYTES = 2 ** 30;
const MAX_CONTEXT_SIZE = binding.constants.SLH_DSA_MAX_CONTEXT_SIZE;
const NO_BYTES = new Uint8Array(0);

/** @type {import('../internal/batch/run').BatchScheme} The cost is that of the slower sets. */
const BATCH = { job: 'slhDsaBatch', cost: 64 };

const VERIFY_OPTIONS = ['context', 'prehash'];
const VERIFY_ASYNC_OPTIONS = [...VERIFY_OPTIONS, 'signal'];
const SIGN_OPTIONS = [...VERIFY_OPTIONS, 'deterministic', 'randomness'];
const SIGN_ASYNC_OPTIONS = [...SIGN_OPTIONS, 'signal', 'threads'];

/**
 * @typedef {typeof SETS[number]} SlhDsaName
 *
 * @typedef {object} SlhDsaVerifyOptions
 * @property {Uint8Array | string} [context] Up to 255 bytes that say what the signature is for.
 * @property {import('./prehash').PrehashName} [prehash] Hashes the message first (HashSLH-DSA).
 *
 * @typedef {object} SlhDsaHedging
 * @property {boolean} [deterministic] Gives the same signature each time. By default signing is hedged.
 * @property {Uint8Array} [randomness] `sizes.randomness` bytes to hedge with, in place of fresh ones.
 *
 * @typedef {SlhDsaVerifyOptions & SlhDsaHedging} SlhDsaSignOptions
 * @typedef {SlhDsaSignOptions & import('../internal/jobs').AsyncOptions} SlhDsaSignAsyncOptions
 * @typedef {ReturnType<typeof createScheme>} SlhDsaScheme
 */

/**
 * @param {Uint8Array} message
 * @param {SlhDsaVerifyOptions} options
 * @param {number} maxContext
 * @returns {{ context: Uint8Array, mode: number }}
 */
function checkMessage(message, { context = NO_BYTES, prehash }, maxContext) {
  const mode = checkPrehash(prehash);
  // This much of a longer text is as surely too long, and quicker to encode.
  const cut = typeof context === 'string' ? context.slice(0, MAX_CONTEXT_SIZE + 1) : context;
  const label = toLabel(cut, 'context', 0, maxContext);
  checkLimit(checkBytes(message, 'message'), 'the length of message', MAX_MESSAGE_BYTES);
  return { context: label, mode };
}

/**
 * @param {SlhDsaName} name
 * @param {number} set
 */
function createScheme(name, set) {
  const n = binding.slhDsaRandomnessSize(set);
  /** In bytes. */
  const sizes = Object.freeze({
    seed: 3 * n,
    publicKey: 2 * n,
    secretKey: 4 * n,
    signature: /** @type {number} */ (binding.slhDsaSignatureSize(set)),
    randomness: /** @type {number} */ (n),
  });

  /**
   * @overload
   * @returns {{ publicKey: Bytes, secretKey: Bytes }} A random key pair.
   */
  /**
   * @overload
   * @param {Uint8Array} seed `sizes.seed` random bytes: `SK.seed || SK.prf || PK.seed`.
   * @returns {{ publicKey: Bytes, secretKey: Bytes }} The key pair of that seed.
   */
  /** @param {Uint8Array[]} given */
  function keyPair(...given) {
    if (given.length > 0) checkBytes(given[0], 'seed', sizes.seed);
    const publicKey = allocate(sizes.publicKey);
    const secretKey = allocate(sizes.secretKey);
    // A secret key begins with its seed, so a random one needs no copy to wipe.
    const seed = given[0] ?? fillRandom(secretKey.subarray(0, sizes.seed));
    checkStatus(binding.slhDsaKeyPair(set, publicKey, secretKey, seed));
    return { publicKey, secretKey };
  }

  /**
   * Checks the arguments of either form of signing.
   * @param {Uint8Array} message
   * @param {Uint8Array} secretKey
   * @param {SlhDsaSignOptions} options Already read.
   * @returns {{ context: Uint8Array, mode: number, randomness: Uint8Array }} `randomness` is ours, to be wiped.
   */
  function checkSigning(message, secretKey, options) {
    const { randomness } = options;
    const deterministic = checkFlag(options.deterministic, 'deterministic');
    if (randomness !== undefined) {
      if (deterministic)
        throw new TricryptError('ERR_TC_OPTION', 'deterministic signing takes no randomness');
      checkBytes(randomness, 'randomness', n);
    }
    checkBytes(secretKey, 'secretKey', sizes.secretKey);
    const checked = checkMessage(message, options, MAX_CONTEXT_SIZE);
    if (deterministic) return { ...checked, randomness: NO_BYTES };
    return { ...checked, randomness: randomness ? copyOf(randomness) : fillRandom(allocate(n)) };
  }

  /** @param {number} status */
  function checkSigned(status) {
    if (status === Status.ENCODING) {
      throw new TricryptError('ERR_TC_ENCODING', `secretKey is damaged, or is not a key of ${name}`);
    }
    checkStatus(status);
  }

  /**
   * @param {Uint8Array} message
   * @param {Uint8Array} secretKey
   * @param {SlhDsaSignOptions} [options]
   * @returns {Bytes} The signature.
   * @throws {TricryptError} `ERR_TC_ENCODING` if the key is damaged or belongs to another set.
   */
  function sign(message, secretKey, options) {
    const read = readOptions(options, SIGN_OPTIONS);
    const signature = allocate(sizes.signature);
    const { context, mode, randomness } = checkSigning(message, secretKey, read);
    try {
      const bytes = prehashed(message, mode);
      checkSigned(runJobSync('slhDsaSign', [set, signature, bytes, context, mode, secretKey, randomness]));
    } finally {
      wipe(randomness);
    }
    return signature;
  }

  /**
   * `sign`, off the main thread.
   * @param {Uint8Array} message
   * @param {Uint8Array} secretKey
   * @param {SlhDsaSignAsyncOptions} [options]
   * @returns {Promise<Bytes>} The signature.
   */
  async function signAsync(message, secretKey, options) {
    const read = readOptions(options, SIGN_ASYNC_OPTIONS);
    const background = checkAsyncOptions(read);
    const signature = allocate(sizes.signature);
    const { context, mode, randomness } = checkSigning(message, secretKey, read);
    const [label, key] = [copyOf(context), copyOf(secretKey)];
    let signing;
    try {
      const bytes = isSlowToPrehash(lengthOf(message), mode)
        ? await prehashInBackground(message, mode, background.signal)
        : prehashed(message, mode);
      signing = runJob('slhDsaSign', [set, signature, bytes, label, mode, key, randomness], background);
    } finally {
      [key, randomness].forEach(wipe);
    }
    checkSigned(await signing);
    return signature;
  }

  /**
   * Checks the arguments of either form of verifying.
   * @param {Uint8Array} signature
   * @param {Uint8Array} message
   * @param {Uint8Array} publicKey
   * @param {SlhDsaVerifyOptions} options Already read.
   * @returns {{ context: Uint8Array, mode: number } | undefined} Nothing for bytes too long to be valid.
   */
  function checkVerifying(signature, message, publicKey, options) {
    const signatureLength = checkBytes(signature, 'signature');
    const keyLength = checkBytes(publicKey, 'publicKey');
    const checked = checkMessage(message, options, Infinity);
    // Stopping here spares the binding a copy of oversized bytes that are shared, or must enter WebAssembly.
    if (signatureLength > sizes.signature || keyLength > sizes.publicKey) return undefined;
    return lengthOf(checked.context) > MAX_CONTEXT_SIZE ? undefined : checked;
  }

  /**
   * @param {Uint8Array} signature
   * @param {Uint8Array} message
   * @param {Uint8Array} publicKey
   * @param {SlhDsaVerifyOptions} [options] As they were for signing.
   * @returns {boolean} False for any wrong bytes, wrong lengths included.
   */
  function verify(signature, message, publicKey, options) {
    const checked = checkVerifying(signature, message, publicKey, readOptions(options, VERIFY_OPTIONS));
    if (!checked) return false;
    const { context, mode } = checked;
    const bytes = prehashed(message, mode);
    return checkStatus(binding.slhDsaVerify(set, signature, bytes, context, mode, publicKey)) === 1;
  }

  /**
   * `verify`, off the main thread.
   * @param {Uint8Array} signature
   * @param {Uint8Array} message
   * @param {Uint8Array} publicKey
   * @param {SlhDsaVerifyOptions & { signal?: Signal }} [options]
   * @returns {Promise<boolean>}
   */
  async function verifyAsync(signature, message, publicKey, options) {
    const read = readOptions(options, VERIFY_ASYNC_OPTIONS);
    const { signal } = checkAsyncOptions(read);
    const checked = checkVerifying(signature, message, publicKey, read);
    if (!checked) return false;
    const { context, mode } = checked;
    if (!isSlowToPrehash(lengthOf(message), mode)) {
      return batches().gather(
        BATCH,
        [set, mode, context],
        [signature, prehashed(message, mode), publicKey],
        signal,
      );
    }
    const [ownSignature, key, label] = [signature, publicKey, context].map(copyOf);
    const digest = await prehashInBackground(message, mode, signal);
    throwIfAborted(signal);
    return batches().gather(BATCH, [set, mode, label], [ownSignature, digest, key], signal);
  }

  return { name, sizes, keyPair, sign, signAsync, verify, verifyAsync };
}

/** @type {SlhDsaScheme[]} */
const schemes = [];

/**
 * The scheme of one parameter set. The `SPHINCS-*` sets are not standard and work with no other software.
 * @overload
 * @param {SlhDsaName} name Such as `SLH-DSA-SHA2-128s`.
 * @returns {SlhDsaScheme}
 * @throws {TricryptError} `ERR_TC_OPTION`, listing the sets, for an unknown name.
 */
/**
 * @param {SlhDsaName} name
 * @param {unknown} [mistake]
 */
function slhDsa(name, mistake) {
  refuseOptions(mistake);
  if (typeof name !== 'string') {
    throw new TricryptError(
      'ERR_TC_TYPE',
      `name must be a string such as '${SETS[0]}', not ${describe(name)}`,
    );
  }
  const index = checkChoice(name, 'name', SETS);
  return (schemes[index] ??= createScheme(name, index + 1));
}

module.exports = { slhDsa };
