'use strict';

const { fromHex } = require('../platform');
const { binding } = require('../internal/binding');
const { copyOf, wipe } = require('../internal/bytes');
const { readOptions } = require('../internal/check');
const { TricryptError } = require('../errors');
const { freezeData } = require('../internal/modules');
const {
  Point,
  BASE_WORDS,
  ZERO_WORDS,
  decode,
  defineGroup,
  msmVartime,
  takePoint,
  wordsOf,
} = require('./point');
const { toNumberBytes } = require('./scalar');
const { load, takeBytes, takeResult } = require('./slots');

/** @import { Bytes } from '../platform/types' */

const ORDER_EIGHT = fromHex('c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac037a');

/** @type {import('./point').Group<EdwardsPoint>} */
let group;

/** An immutable point of edwards25519, the curve of Ed25519. It may have a part of small order. */
class EdwardsPoint extends Point {
  static {
    const { edwardsDecode, edwardsEncode, edwardsEqual } = binding;
    group = defineGroup({
      name: 'ed25519',
      Point: this,
      decode: edwardsDecode,
      encode: edwardsEncode,
      equal: edwardsEqual,
    });
  }

  /** @readonly */
  static BASE = new EdwardsPoint(group, BASE_WORDS);

  /** @readonly */
  static ZERO = new EdwardsPoint(group, ZERO_WORDS);

  /**
   * The eight points of small order: entry `i` is `i` times entry 1.
   * @readonly
   */
  static TORSION = multiplesOf(decode(group, ORDER_EIGHT), 8);

  /**
   * Decodes a public point, in variable time.
   * @param {Uint8Array} bytes 32 bytes.
   * @returns {EdwardsPoint}
   * @throws {TricryptError} `ERR_TC_ENCODING` unless they are the canonical encoding of a point on the curve.
   */
  static fromBytes(bytes) {
    return decode(group, bytes);
  }

  /**
   * @param {{ x: Uint8Array | bigint, y: Uint8Array | bigint }} coordinates Below 2^255 - 19; bytes are little-endian.
   * @returns {EdwardsPoint}
   */
  static fromAffine(coordinates) {
    const { x, y } = /** @type {typeof coordinates} */ (readOptions(coordinates, ['x', 'y'], 'coordinates'));
    load(toNumberBytes(x, 'x'), toNumberBytes(y, 'y'));
    return takePoint(group, binding.edwardsFromAffine(), () => {
      throw new TricryptError('ERR_TC_ENCODING', 'x and y must be below 2^255 - 19 and lie on the curve');
    });
  }

  /**
   * The sum of each point times its scalar. Its timing reveals the scalars.
   * @param {readonly EdwardsPoint[]} points
   * @param {readonly import('./scalar').Scalar[]} scalars
   * @returns {EdwardsPoint}
   */
  static msmVartime(points, scalars) {
    return msmVartime(group, points, scalars);
  }

  /** @returns {{ x: Bytes, y: Bytes }} 32 little-endian bytes each. */
  toAffine() {
    load(undefined, wordsOf(group, this, 'this'));
    const both = /** @type {Bytes} */ (takeBytes(binding.edwardsToAffine(), 64));
    const coordinates = { x: copyOf(both.subarray(0, 32)), y: copyOf(both.subarray(32)) };
    wipe(both);
    return coordinates;
  }

  /** @returns {boolean} Whether this is one of `TORSION`. */
  isSmallOrder() {
    load(undefined, wordsOf(group, this, 'this'));
    return takeResult(binding.edwardsIsSmallOrder()) === 1;
  }

  /** @returns {boolean} Whether this is a multiple of `BASE`. */
  isTorsionFree() {
    load(undefined, wordsOf(group, this, 'this'));
    return takeResult(binding.edwardsIsTorsionFree()) === 1;
  }

  /** @returns {EdwardsPoint} Eight times this point. */
  clearCofactor() {
    load(undefined, wordsOf(group, this, 'this'));
    return takePoint(group, binding.edwardsClearCofactor());
  }
}

/**
 * @param {EdwardsPoint} point
 * @param {number} count
 * @returns {readonly EdwardsPoint[]}
 */
function multiplesOf(point, count) {
  const multiples = [point.subtract(point)];
  while (multiples.length < count) multiples.push(point.add(multiples[multiples.length - 1]));
  return Object.freeze(multiples);
}

freezeData(EdwardsPoint);

module.exports = { EdwardsPoint };
