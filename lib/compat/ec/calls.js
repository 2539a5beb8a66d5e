'use strict';

// What the drop-ins for secp256k1 and tiny-secp256k1 share. Their messages are digests, and their results are
// plain Uint8Arrays. A call that gives bytes leaves them in the scratch, and returns their size or a status.

const { binding } = require('../../internal/binding');
const { putBytes, setBytes, wipe } = require('../../internal/bytes');
const { measureBytes } = require('../../internal/check');
const { Status, checkStatus } = require('../../errors');

const { SECP256K1, ECDSA_COMPACT, ECDSA_RECOVERABLE, ECDSA_LOW_S, ECDSA_ANY_S } = binding.constants;
const PREHASHED = 0;

const SCALAR_SIZE = 32;
const SIGNATURE_SIZE = 64;
const COMPRESSED_SIZE = 33;
const UNCOMPRESSED_SIZE = 65;
const NO_BYTES = new Uint8Array(0);

/** @type {(value: unknown, size: number) => value is Uint8Array} */
const hasSize = (value, size) => measureBytes(value) === size;

/** @type {(value: unknown) => value is Uint8Array} */
const hasPointSize = (value) => hasSize(value, COMPRESSED_SIZE) || hasSize(value, UNCOMPRESSED_SIZE);

/** @type {(compressed: unknown) => number} */
const pointSize = (compressed) => (compressed ? COMPRESSED_SIZE : UNCOMPRESSED_SIZE);

/**
 * Whether a call refused the numbers that it was given. Any other failure is thrown.
 * @param {number} result
 */
function failed(result) {
  if (result === Status.ENCODING || result === Status.LOW_ORDER) return true;
  checkStatus(result);
  return false;
}

/**
 * Moves a call's result out of the scratch bytes, and wipes them.
 * @template {Uint8Array} T
 * @param {T} target
 * @param {number} size
 * @returns {T}
 */
function takeInto(target, size) {
  const written = binding.scratch.subarray(0, size);
  try {
    setBytes(target, written);
    return target;
  } finally {
    wipe(written);
  }
}

/** @type {(result: number) => Uint8Array<ArrayBuffer>} Throws for a status. */
const take = (result) => takeInto(new Uint8Array(checkStatus(result)), result);

/**
 * Moves a recoverable signature out of the scratch bytes.
 * @param {Uint8Array} signature Gets r and s.
 * @returns {number} The recovery id.
 */
function takeRecoverable(signature) {
  const id = binding.scratch[SIGNATURE_SIZE];
  binding.scratch[SIGNATURE_SIZE] = 0;
  takeInto(signature, SIGNATURE_SIZE);
  return id;
}

/** @type {(bytes: Uint8Array) => boolean} For 32 bytes: whether they are below n. */
const isScalar = (bytes) => binding.k1IsScalar(bytes) === 1;

/** @type {(bytes: Uint8Array) => boolean} */
const isSecretKey = (bytes) => binding.k1IsSecretKey(bytes) === 1;

/** @type {(bytes: Uint8Array) => boolean} */
const isPublicKey = (bytes) => binding.k1IsPublicKey(bytes) === 1;

/** @type {(bytes: Uint8Array) => boolean} For 64 bytes: whether both halves are below n. */
const isSignature = (bytes) => binding.k1IsSignature(bytes) === 1;

/** @type {(secretKey: Uint8Array, size: number) => number} */
const derivePoint = (secretKey, size) => binding.ecPublicKey(SECP256K1, size, secretKey);

/** @type {(point: Uint8Array, size: number) => number} */
const convertPoint = (point, size) => binding.ecConvertPublicKey(SECP256K1, size, point);

/** @type {(digest: Uint8Array, secretKey: Uint8Array, extra?: Uint8Array) => number} */
const signRecoverable = (digest, secretKey, extra = NO_BYTES) =>
  binding.ecdsaSign(digest, secretKey, extra, SECP256K1, ECDSA_RECOVERABLE, ECDSA_LOW_S, PREHASHED);

/** @type {(signature: Uint8Array, digest: Uint8Array, point: Uint8Array, lowS: boolean) => boolean} */
function verify(signature, digest, point, lowS) {
  const rule = lowS ? ECDSA_LOW_S : ECDSA_ANY_S;
  return (
    checkStatus(binding.ecdsaVerify(signature, digest, point, SECP256K1, ECDSA_COMPACT, rule, PREHASHED)) ===
    1
  );
}

/** Kept, since new bytes cost more to pass to the binding. No caller's code runs while they are in use. */
const recoverable = new Uint8Array(SIGNATURE_SIZE + 1);

/** @type {(signature: Uint8Array, id: number, digest: Uint8Array, size: number) => number} */
function recover(signature, id, digest, size) {
  putBytes(recoverable, 0, signature, SIGNATURE_SIZE);
  recoverable[SIGNATURE_SIZE] = id;
  return binding.ecdsaRecover(
    recoverable,
    digest,
    SECP256K1,
    ECDSA_RECOVERABLE,
    ECDSA_ANY_S,
    PREHASHED,
    size,
  );
}

module.exports = {
  SCALAR_SIZE,
  SIGNATURE_SIZE,
  COMPRESSED_SIZE,
  UNCOMPRESSED_SIZE,
  NO_BYTES,
  hasSize,
  hasPointSize,
  pointSize,
  failed,
  takeInto,
  take,
  takeRecoverable,
  isScalar,
  isSecretKey,
  isPublicKey,
  isSignature,
  derivePoint,
  convertPoint,
  signRecoverable,
  verify,
  recover,
};
