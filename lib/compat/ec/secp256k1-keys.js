'use strict';

// The functions of npm's secp256k1 that work on keys.

const { binding } = require('../../internal/binding');
const { lengthOf, setBytes, wipe } = require('../../internal/bytes');
const { measureBytes, readArray } = require('../../internal/check');
const { Status } = require('../../errors');
const { packList } = require('../../internal/list');
const calls = require('./calls');
const checks = require('./secp256k1-checks');

const { SCALAR_SIZE, UNCOMPRESSED_SIZE, failed, hasSize, takeInto } = calls;
const { Failure, expected, expectBytes, expectPublicKey, orThrow, toKeySize, toOutput } = checks;

/**
 * @template {Uint8Array} T
 * @typedef {T | ((size: number) => T)} Output Bytes of the result's exact size, or a function that makes them.
 */

/**
 * @typedef {object} EcdhOptions
 * @property {Uint8Array} [data] Passed to `hashfn`.
 * @property {(x: Uint8Array, y: Uint8Array, data: Uint8Array | null) => Uint8Array} [hashfn]
 *   Gives as many bytes as the output has. By default the result is SHA-256 of the compressed point.
 * @property {Uint8Array} [xbuf] The 32 bytes that `hashfn` gets as `x`.
 * @property {Uint8Array} [ybuf]
 */

const MAX_COMBINED_KEYS = 2 ** 24;

/**
 * Checks its argument and does nothing, since the library has no context to blind.
 * @param {Uint8Array | null} seed
 * @returns {void}
 */
function contextRandomize(seed) {
  if (seed === null) return;
  if (measureBytes(seed) < 0) throw expected('seed', 'an Uint8Array or null');
  expectBytes(seed, 'seed', SCALAR_SIZE);
}

/**
 * @param {Uint8Array} privateKey
 * @returns {boolean}
 */
function privateKeyVerify(privateKey) {
  expectBytes(privateKey, 'private key', SCALAR_SIZE);
  return calls.isSecretKey(privateKey);
}

/**
 * @template {Uint8Array} T
 * @param {T} privateKey Changed in place.
 * @returns {T}
 */
function privateKeyNegate(privateKey) {
  expectBytes(privateKey, 'private key', SCALAR_SIZE);
  return takeInto(privateKey, orThrow(binding.k1NegateSecret(privateKey), Failure.PRIVATE_KEY));
}

/**
 * @param {string} call
 * @param {string} failure
 * @returns {<T extends Uint8Array>(privateKey: T, tweak: Uint8Array) => T}
 */
const tweakingPrivateKey = (call, failure) => (privateKey, tweak) => {
  expectBytes(privateKey, 'private key', SCALAR_SIZE);
  expectBytes(tweak, 'tweak', SCALAR_SIZE);
  const result = binding[call](privateKey, tweak);
  if (failed(result)) wipe(privateKey);
  return takeInto(privateKey, orThrow(result, failure));
};

/** Changes the key in place. A failure leaves zeros there. */
const privateKeyTweakAdd = tweakingPrivateKey('k1AddToSecret', Failure.ADD);
/** Changes the key in place. A failure leaves zeros there. */
const privateKeyTweakMul = tweakingPrivateKey('k1MultiplySecret', Failure.MULTIPLY);

/**
 * @param {Uint8Array} publicKey
 * @returns {boolean}
 */
function publicKeyVerify(publicKey) {
  expectPublicKey(publicKey);
  return calls.isPublicKey(publicKey);
}

/**
 * @template {Uint8Array} [T=Uint8Array<ArrayBuffer>]
 * @param {Uint8Array} privateKey
 * @param {boolean} [compressed]
 * @param {Output<T>} [output]
 * @returns {NoInfer<T>}
 */
function publicKeyCreate(privateKey, compressed = true, output) {
  expectBytes(privateKey, 'private key', SCALAR_SIZE);
  const size = toKeySize(compressed);
  return takeInto(toOutput(output, size), orThrow(calls.derivePoint(privateKey, size), Failure.PRIVATE_KEY));
}

/**
 * @param {(publicKey: Uint8Array, size: number) => number} call
 * @returns {<T extends Uint8Array = Uint8Array<ArrayBuffer>>(publicKey: Uint8Array, compressed?: boolean,
 *   output?: T | ((size: number) => T)) => NoInfer<T>}
 */
const rewritingPublicKey =
  (call) =>
  (publicKey, compressed = true, output) => {
    expectPublicKey(publicKey);
    const size = toKeySize(compressed);
    return takeInto(toOutput(output, size), orThrow(call(publicKey, size), Failure.PUBLIC_KEY));
  };

const publicKeyConvert = rewritingPublicKey(calls.convertPoint);
const publicKeyNegate = rewritingPublicKey((publicKey, size) => binding.k1NegatePoint(size, publicKey));

/**
 * @template {Uint8Array} [T=Uint8Array<ArrayBuffer>]
 * @param {readonly Uint8Array[]} publicKeys
 * @param {boolean} [compressed]
 * @param {Output<T>} [output]
 * @returns {NoInfer<T>}
 */
function publicKeyCombine(publicKeys, compressed = true, output) {
  if (!Array.isArray(publicKeys)) throw expected('public keys', 'an Array');
  const keys = readArray(publicKeys, 'public keys', MAX_COMBINED_KEYS);
  if (keys.length === 0) throw new Error('Expected public keys array will have more than zero items');
  for (const key of keys) expectPublicKey(key);
  const size = toKeySize(compressed);
  const target = toOutput(output, size);
  const result = binding.k1SumPoints(
    size,
    packList(keys, () => 'public key'),
  );
  return takeInto(target, orThrow(result, result === Status.ENCODING ? Failure.PUBLIC_KEY : Failure.SUM));
}

/**
 * @param {string} call
 * @param {string} failure
 * @returns {<T extends Uint8Array = Uint8Array<ArrayBuffer>>(publicKey: Uint8Array, tweak: Uint8Array,
 *   compressed?: boolean, output?: T | ((size: number) => T)) => NoInfer<T>}
 */
const tweakingPublicKey =
  (call, failure) =>
  (publicKey, tweak, compressed = true, output) => {
    expectPublicKey(publicKey);
    expectBytes(tweak, 'tweak', SCALAR_SIZE);
    const size = toKeySize(compressed);
    return takeInto(
      toOutput(output, size),
      orThrow(binding[call](size, publicKey, tweak), failure, publicKey),
    );
  };

const publicKeyTweakAdd = tweakingPublicKey('k1AddToPoint', Failure.ADD);
const publicKeyTweakMul = tweakingPublicKey('k1MultiplyPoint', Failure.MULTIPLY);

/**
 * Writes the coordinates of the shared point.
 * @param {Uint8Array} x
 * @param {Uint8Array} y
 * @param {Uint8Array} publicKey
 * @param {Uint8Array} privateKey
 */
function writeSharedPoint(x, y, publicKey, privateKey) {
  orThrow(binding.k1MultiplyPoint(UNCOMPRESSED_SIZE, publicKey, privateKey), Failure.ECDH, publicKey);
  const point = binding.scratch.subarray(0, UNCOMPRESSED_SIZE);
  try {
    setBytes(x, point.subarray(1, 1 + SCALAR_SIZE));
    setBytes(y, point.subarray(1 + SCALAR_SIZE));
  } finally {
    wipe(point);
  }
}

/**
 * @template {Uint8Array} [T=Uint8Array<ArrayBuffer>]
 * @param {Uint8Array} publicKey
 * @param {Uint8Array} privateKey
 * @param {EcdhOptions} [options]
 * @param {Output<T>} [output] With `hashfn` it is required, and cannot be a function.
 * @returns {NoInfer<T>}
 */
function ecdh(publicKey, privateKey, options = {}, output) {
  expectPublicKey(publicKey);
  expectBytes(privateKey, 'private key', SCALAR_SIZE);
  checks.expectOptions(options);
  const { data, hashfn } = options;
  if (data !== undefined) expectBytes(data, 'options.data');
  if (hashfn === undefined) {
    const target = toOutput(output, SCALAR_SIZE);
    return takeInto(target, orThrow(binding.k1HashedSecret(publicKey, privateKey), Failure.ECDH, publicKey));
  }

  checks.expectFunction(hashfn, 'options.hashfn');
  const { xbuf: x = new Uint8Array(SCALAR_SIZE), ybuf: y = new Uint8Array(SCALAR_SIZE) } = options;
  expectBytes(x, 'options.xbuf', SCALAR_SIZE);
  expectBytes(y, 'options.ybuf', SCALAR_SIZE);
  expectBytes(output, 'output');
  const target = /** @type {T} */ (output);
  writeSharedPoint(x, y, publicKey, privateKey);
  const digest = hashfn(x, y, data ?? null);
  if (!hasSize(digest, lengthOf(target))) throw new Error(Failure.ECDH);
  setBytes(target, digest);
  return target;
}

module.exports = {
  contextRandomize,
  privateKeyVerify,
  privateKeyNegate,
  privateKeyTweakAdd,
  privateKeyTweakMul,
  publicKeyVerify,
  publicKeyCreate,
  publicKeyConvert,
  publicKeyNegate,
  publicKeyCombine,
  publicKeyTweakAdd,
  publicKeyTweakMul,
  ecdh,
};
