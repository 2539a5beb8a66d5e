'use strict';
// What the points of edwards25519 and ristretto255 share.

const { binding } = require('../internal/binding');
const { allocate, putBytes } = require('../internal/bytes');
const { checkBytes, describe, readArray } = require('../internal/check');
const { TricryptError, Status, checkStatus } = require('../errors');
const { isReduced, refuseScalar, toNumberBytes } = require('./scalar');
const { SLOT_WORDS, copyWords, load, takeBytes, takeResult, takeWords } = require('./slots');
const { onFirstUse } = require('../internal/modules');

const jobs = onFirstUse(() => require('../internal/jobs'));

/** @import { Bytes } from '../platform/types' */

/** @typedef {import('./slots').Words} Words */
/** @typedef {import('./scalar').Scalar} Scalar */
/**
 * @template [P=any]
 * @typedef {object} Group
 * @property {string} name
 * @property {new (group: Group, words: Words) => P} Point
 * @property {() => number} decode
 * @property {() => number} encode
 * @property {() => number} equal
 */

const MAX_TERMS = 2 ** 20;
const ZERO_WORDS = /** @type {Words} */ (takeWords(binding.pointZero()));
const BASE_WORDS = /** @type {Words} */ (takeWords(binding.pointBase()));

/** Holding a group is what allows a point to be made. */
const groups = new Set();

/**
 * The words of a point, if it is one of this group's.
 * @type {(group: Group, point: unknown, name: string) => Words}
 */
let wordsOf;

class Point {
  #group;
  #words;
  /** @type {Uint8Array | undefined} */
  #table;

  static {
    wordsOf = (group, point, name) => {
      const known = typeof point === 'object' && point !== null && #group in point;
      if (known && point.#group === group) return point.#words;
      const given = known ? `a point of ${point.#group.name}` : describe(point);
      throw new TricryptError('ERR_TC_TYPE', `${name} must be a point of ${group.name}, not ${given}`);
    };
  }

  /**
   * Not for users: points come from the static members.
   * @param {Group} group
   * @param {Words} words
   */
  constructor(group, words) {
    if (!groups.has(group))
      throw new TricryptError('ERR_TC_TYPE', 'Point has no constructor: use Point.fromBytes');
    this.#group = group;
    this.#words = words;
  }

  /** @returns {Bytes} The canonical 32 bytes. */
  toBytes() {
    load(undefined, this.#words);
    return /** @type {Bytes} */ (takeBytes(this.#group.encode()));
  }

  /**
   * @param {this} other
   * @returns {this}
   */
  add(other) {
    load(this.#words, wordsOf(this.#group, other, 'other'));
    return takePoint(this.#group, binding.pointAdd());
  }

  /**
   * @param {this} other
   * @returns {this}
   */
  subtract(other) {
    load(this.#words, wordsOf(this.#group, other, 'other'));
    return takePoint(this.#group, binding.pointSubtract());
  }

  /** @returns {this} */
  negate() {
    load(undefined, this.#words);
    return takePoint(this.#group, binding.pointNegate());
  }

  /** @returns {this} */
  double() {
    load(this.#words, this.#words);
    return takePoint(this.#group, binding.pointAdd());
  }

  /**
   * Multiplies in constant time.
   * @param {Scalar} scalar
   * @returns {this}
   */
  multiply(scalar) {
    load(this.#words, toNumberBytes(scalar, 'scalar'));
    let status;
    if (this.#words === BASE_WORDS) status = binding.pointMultiplyBase();
    else status = this.#table ? binding.pointMultiplyTable(this.#table) : binding.pointMultiply();
    return takePoint(this.#group, status, () => refuseScalar('scalar'));
  }

  /**
   * @param {this} other
   * @returns {boolean}
   */
  equals(other) {
    load(this.#words, wordsOf(this.#group, other, 'other'));
    return takeResult(this.#group.equal()) === 1;
  }

  /**
   * Gives this point a table that makes `multiply` faster from now on.
   * @returns {this} The same point.
   */
  precompute() {
    if (this.#table || this.#words === BASE_WORDS) return this;
    const table = new Uint8Array(binding.constants.POINT_TABLE_SIZE);
    load(undefined, this.#words);
    checkStatus(takeResult(binding.pointPrecompute(table)));
    this.#table = table;
    return this;
  }
}

/**
 * @template P
 * @param {Group<P>} group
 * @returns {Group<P>}
 */
function defineGroup(group) {
  groups.add(group);
  return group;
}

/**
 * The point that a call left in the slots.
 * @template P
 * @param {Group<P>} group
 * @param {number} status
 * @param {() => never} [refuse] Throws for an argument that is no valid encoding.
 * @returns {P}
 */
function takePoint(group, status, refuse) {
  const words = takeWords(status);
  if (status === Status.ENCODING) refuse?.();
  checkStatus(status);
  return new group.Point(group, /** @type {Words} */ (words));
}

/**
 * @template P
 * @param {Group<P>} group
 * @param {Uint8Array} bytes
 * @returns {P}
 */
function decode(group, bytes) {
  checkBytes(bytes, 'bytes', 32);
  load(undefined, bytes);
  return takePoint(group, group.decode(), () => {
    throw new TricryptError(
      'ERR_TC_ENCODING',
      `bytes must be the canonical encoding of a point of ${group.name}`,
    );
  });
}

/**
 * @template P
 * @param {Group<P>} group
 * @param {readonly P[]} points
 * @param {readonly Scalar[]} scalars
 * @returns {P}
 */
function msmVartime(group, points, scalars) {
  const pointList = readArray(points, 'points', MAX_TERMS);
  const scalarList = readArray(scalars, 'scalars', MAX_TERMS);
  const count = pointList.length;
  if (scalarList.length !== count) {
    throw new TricryptError(
      'ERR_TC_LENGTH',
      `points has ${count} entries but scalars has ${scalarList.length}`,
    );
  }
  const pointWords = new Int32Array(allocate(4 * SLOT_WORDS * count).buffer);
  const scalarBytes = allocate(32 * count);
  for (let i = 0; i < count; i++) {
    copyWords(wordsOf(group, pointList[i], 'each of points'), pointWords, SLOT_WORDS * i);
    putBytes(scalarBytes, 32 * i, toNumberBytes(scalarList[i], 'each of scalars'), 32);
  }
  const sum = new Int32Array(SLOT_WORDS);
  const status = jobs().runJobSync('pointMsm', [
    new Uint8Array(sum.buffer),
    new Uint8Array(pointWords.buffer),
    scalarBytes,
  ]);
  if (status === Status.ENCODING) {
    refuseScalar(
      `scalars[${scalarList.findIndex((_, i) => !isReduced(scalarBytes.subarray(32 * i, 32 * i + 32)))}]`,
    );
  }
  checkStatus(status);
  return new group.Point(group, [...sum]);
}

module.exports = { Point, ZERO_WORDS, BASE_WORDS, defineGroup, wordsOf, takePoint, decode, msmVartime };
