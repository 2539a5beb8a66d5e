'use strict';

// The functions of tiny-secp256k1 that work on keys. A result of zero, or the point at infinity, is null.

const { binding } = require('../../internal/binding');
const { Status } = require('../../errors');
const { packList } = require('../../internal/list');
const calls = require('./calls');
const checks = require('./tiny-checks');

const { COMPRESSED_SIZE, failed, pointSize, take } = calls;
const { expected, expectPoint, expectPrivate, expectTweak, expectXOnlyPoint } = checks;

/** @type {(result: number) => Uint8Array<ArrayBuffer> | null} */
const takeOrNull = (result) => (failed(result) ? null : take(result));

/** @type {(result: number) => number} For a call whose every argument but its points has been checked. */
function onCurve(result) {
  if (result === Status.ENCODING) throw expected('Point');
  return result;
}

/**
 * @type {(compressed: unknown, point: Uint8Array) =>
 *   number} By default, a result has the form of `point`.
 */
const sizeFor = (compressed, point) =>
  pointSize(compressed === undefined ? calls.hasSize(point, COMPRESSED_SIZE) : compressed);

/** @type {(p: Uint8Array) => boolean} */
const isPoint = (p) => calls.hasPointSize(p) && calls.isPublicKey(p);

/** @type {(p: Uint8Array) => boolean} */
const isPointCompressed = (p) => calls.hasSize(p, COMPRESSED_SIZE) && calls.isPublicKey(p);

/** @type {(p: Uint8Array) => boolean} */
const isXOnlyPoint = checks.isXOnlyPoint;

/** @type {(d: Uint8Array) => boolean} */
const isPrivate = checks.isPrivate;

/** @type {(pA: Uint8Array, pB: Uint8Array, compressed?: boolean) => Uint8Array<ArrayBuffer> | null} */
function pointAdd(pA, pB, compressed) {
  expectPoint(pA);
  expectPoint(pB);
  const points = packList([pA, pB], () => 'a point');
  return takeOrNull(onCurve(binding.k1SumPoints(sizeFor(compressed, pA), points)));
}

/**
 * @type {(call: string) => (p: Uint8Array, tweak: Uint8Array, compressed?: boolean) =>
 *   Uint8Array<ArrayBuffer> | null}
 */
const tweakingPoint = (call) => (p, tweak, compressed) => {
  expectPoint(p);
  expectTweak(tweak);
  return takeOrNull(onCurve(binding[call](sizeFor(compressed, p), p, tweak)));
};

const pointAddScalar = tweakingPoint('k1AddToPoint');
const pointMultiply = tweakingPoint('k1MultiplyPoint');

/** @type {(p: Uint8Array, compressed?: boolean) => Uint8Array<ArrayBuffer>} */
function pointCompress(p, compressed) {
  expectPoint(p);
  return take(onCurve(calls.convertPoint(p, sizeFor(compressed, p))));
}

/** @type {(d: Uint8Array, compressed?: boolean) => Uint8Array<ArrayBuffer>} */
function pointFromScalar(d, compressed = true) {
  expectPrivate(d);
  return take(calls.derivePoint(d, pointSize(compressed)));
}

/** @type {(d: Uint8Array) => Uint8Array<ArrayBuffer>} */
const xOnlyPointFromScalar = (d) => pointFromScalar(d).slice(1);

/** @type {(p: Uint8Array) => Uint8Array<ArrayBuffer>} */
const xOnlyPointFromPoint = (p) => pointCompress(p, true).slice(1);

/** @type {(call: string) => (d: Uint8Array, tweak: Uint8Array) => Uint8Array<ArrayBuffer> | null} */
const tweakingPrivate = (call) => (d, tweak) => {
  expectPrivate(d);
  expectTweak(tweak);
  return takeOrNull(binding[call](d, tweak));
};

const privateAdd = tweakingPrivate('k1AddToSecret');
const privateSub = tweakingPrivate('k1SubtractFromSecret');

/** @type {(d: Uint8Array) => Uint8Array<ArrayBuffer>} */
function privateNegate(d) {
  expectPrivate(d);
  return take(binding.k1NegateSecret(d));
}

/**
 * @type {(p: Uint8Array, tweak: Uint8Array) =>
 *   { parity: 0 | 1, xOnlyPubkey: Uint8Array<ArrayBuffer> } | null}
 */
function xOnlyPointAddTweak(p, tweak) {
  expectXOnlyPoint(p);
  const sum = pointAddScalar(checks.withEvenY(p), tweak);
  return sum && { parity: sum[0] & 1 ? 1 : 0, xOnlyPubkey: sum.slice(1) };
}

/** @type {(point: Uint8Array, tweak: Uint8Array, resultToCheck: Uint8Array, parity?: 0 | 1) => boolean} */
function xOnlyPointAddTweakCheck(point, tweak, resultToCheck, parity) {
  expectXOnlyPoint(point);
  expectXOnlyPoint(resultToCheck);
  expectTweak(tweak);
  checks.expectParity(parity);
  const sum = xOnlyPointAddTweak(point, tweak);
  if (sum?.xOnlyPubkey.every((byte, i) => byte === resultToCheck[i]))
    return (parity ?? sum.parity) === sum.parity;
  if (parity !== undefined && !isXOnlyPoint(resultToCheck)) throw expected('Point');
  return false;
}

module.exports = {
  isPoint,
  isPointCompressed,
  isXOnlyPoint,
  isPrivate,
  pointAdd,
  pointAddScalar,
  pointCompress,
  pointFromScalar,
  xOnlyPointFromScalar,
  xOnlyPointFromPoint,
  pointMultiply,
  privateAdd,
  privateSub,
  privateNegate,
  xOnlyPointAddTweak,
  xOnlyPointAddTweakCheck,
};
