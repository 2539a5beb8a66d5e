'use strict';

// The DER that npm's secp256k1 imports. It is neither strict nor lax: every length and integer must have its
// shortest form (X.690, sections 8.3 and 10.1), but an integer may be negative or of any size.

const { lengthOf, viewOf } = require('../../internal/bytes');
const { SCALAR_SIZE, SIGNATURE_SIZE, isScalar } = require('./calls');

const SEQUENCE = 0x30;
const INTEGER = 0x02;
const TOP_BIT = 0x80;

/** @typedef {{ start: number, end: number }} Range */

/**
 * @param {Uint8Array} der
 * @param {number} offset
 * @param {number} tag
 * @returns {Range | undefined} The contents of the element at `offset`, if it has this tag and fits.
 */
function readElement(der, offset, tag) {
  const total = lengthOf(der);
  let start = offset + 2;
  if (start > total || der[offset] !== tag) return undefined;
  let length = der[offset + 1];
  if (length >= TOP_BIT) {
    const digits = length - TOP_BIT;
    if (start + digits > total || der[start] === 0) return undefined;
    length = 0;
    for (let i = 0; i < digits; i++) length = length * 256 + der[start++];
    if (length < TOP_BIT) return undefined;
  }
  return start + length <= total ? { start, end: start + length } : undefined;
}

/**
 * @param {Uint8Array} der
 * @param {number} offset
 * @returns {Range | undefined}
 */
function readInteger(der, offset) {
  const range = readElement(der, offset, INTEGER);
  if (!range || range.start === range.end) return undefined;
  if (range.end - range.start === 1) return range;
  const signOfRest = der[range.start + 1] >= TOP_BIT ? 0xff : 0;
  return der[range.start] === signOfRest ? undefined : range;
}

/**
 * @param {Uint8Array} der
 * @param {Range} integer
 * @returns {Uint8Array} 32 bytes, which are zeros if the integer is negative, or n or more.
 */
function toScalar(der, { start, end }) {
  const scalar = new Uint8Array(SCALAR_SIZE);
  const first = der[start] === 0 ? start + 1 : start;
  const size = end - first;
  if (der[start] >= TOP_BIT || size > SCALAR_SIZE) return scalar;
  scalar.set(viewOf(der, first, size), SCALAR_SIZE - size);
  return isScalar(scalar) ? scalar : scalar.fill(0);
}

/**
 * @param {Uint8Array} der
 * @returns {Uint8Array | undefined} The compact signature.
 */
function readMinimalDer(der) {
  const sequence = readElement(der, 0, SEQUENCE);
  const r = sequence && readInteger(der, sequence.start);
  const s = r && readInteger(der, r.end);
  if (!s || s.end !== sequence.end || s.end !== lengthOf(der)) return undefined;
  const compact = new Uint8Array(SIGNATURE_SIZE);
  compact.set(toScalar(der, r));
  compact.set(toScalar(der, s), SCALAR_SIZE);
  return compact;
}

module.exports = { readMinimalDer };
