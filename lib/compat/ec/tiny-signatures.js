'use strict';

// The functions of tiny-secp256k1 that work on signatures. Every message is 32 bytes.

const { toHex } = require('../../platform');
const { binding } = require('../../internal/binding');
const { viewOf } = require('../../internal/bytes');
const { checkStatus } = require('../../errors');
const calls = require('./calls');
const checks = require('./tiny-checks');

const { SCALAR_SIZE } = calls;
const { expected, expectExtraData, expectHash, expectPrivate, expectSignature } = checks;

const ZEROS = new Uint8Array(SCALAR_SIZE);

/** Recovery ids 2 and 3 stand for an x of r + n, which is in the field only if r is below this. */
const P_MINUS_N = 0x14551231950b75fc4402da1722fc9baeen;

const badRecoveryId = () => new TypeError('Bad Recovery Id');

/**
 * @type {(h: Uint8Array, d: Uint8Array, e?: Uint8Array) =>
 *   { signature: Uint8Array<ArrayBuffer>, recoveryId: 0 | 1 | 2 | 3 }}
 */
function signRecoverable(h, d, e) {
  expectHash(h);
  expectPrivate(d);
  expectExtraData(e);
  const signature = new Uint8Array(calls.SIGNATURE_SIZE);
  checkStatus(calls.signRecoverable(h, d, e));
  return { signature, recoveryId: /** @type {0 | 1 | 2 | 3} */ (calls.takeRecoverable(signature)) };
}

/** @type {(h: Uint8Array, d: Uint8Array, e?: Uint8Array) => Uint8Array<ArrayBuffer>} */
const sign = (h, d, e) => signRecoverable(h, d, e).signature;

/** @type {(h: Uint8Array, d: Uint8Array, e?: Uint8Array) => Uint8Array<ArrayBuffer>} */
function signSchnorr(h, d, e = ZEROS) {
  expectHash(h);
  expectPrivate(d);
  expectExtraData(e);
  return calls.take(binding.schnorrSign(d, h, e));
}

/**
 * Accepts a high s unless `strict` is true. Bytes that are no signature or no key throw.
 * @type {(h: Uint8Array, Q: Uint8Array, signature: Uint8Array, strict?: boolean) => boolean}
 */
function verify(h, Q, signature, strict) {
  expectHash(h);
  checks.expectPoint(Q);
  expectSignature(signature);
  if (calls.verify(signature, h, Q, strict === true)) return true;
  if (!calls.isPublicKey(Q)) throw expected('Point');
  return false;
}

/** @type {(h: Uint8Array, Q: Uint8Array, signature: Uint8Array) => boolean} */
function verifySchnorr(h, Q, signature) {
  expectHash(h);
  checks.expectXOnlyPoint(Q);
  expectSignature(signature);
  if (checkStatus(binding.schnorrVerify(signature, h, Q)) === 1) return true;
  if (!checks.isXOnlyPoint(Q)) throw expected('Point');
  return false;
}

/**
 * @type {(h: Uint8Array, signature: Uint8Array, recoveryId: 0 | 1 | 2 | 3, compressed?: boolean) =>
 *   Uint8Array<ArrayBuffer> | null}
 */
function recover(h, signature, recoveryId, compressed) {
  expectHash(h);
  expectSignature(signature);
  if (![0, 1, 2, 3].includes(recoveryId)) throw badRecoveryId();
  const r = viewOf(signature, 0, SCALAR_SIZE);
  const s = viewOf(signature, SCALAR_SIZE, SCALAR_SIZE);
  if (!r.some(Boolean) || !s.some(Boolean)) throw expected('Signature');
  const wraps = recoveryId >= 2;
  if (wraps && BigInt(`0x${toHex(r)}`) >= P_MINUS_N) throw badRecoveryId();
  const result = calls.recover(signature, recoveryId, h, calls.pointSize(compressed));
  const key = calls.failed(result) ? null : calls.take(result);
  // The original wants r itself to be an x, whatever the id. A key from id 0 or 1 shows that it is.
  if ((wraps || !key) && !checks.isXOnlyPoint(r)) throw expected('Signature');
  return key;
}

module.exports = { sign, signRecoverable, signSchnorr, verify, recover, verifySchnorr };
