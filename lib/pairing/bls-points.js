'use strict';

// The two groups of BLS12-381: points between their encodings and the parsed form that the C library works on.

const { binding } = require('../internal/binding');
const { allocate, bufferOf, viewOf } = require('../internal/bytes');
const { checkStatus } = require('../errors');
const { runJob, runJobSync } = require('../internal/jobs');

/**
 * @import { Bytes } from '../platform/types'
 * @import { AsyncOptions } from '../internal/jobs'
 *
 * @typedef {object} StoredPoint A parsed point among others. An array of its own would triple its size.
 * @property {Int32Array} slab
 * @property {number} start In words.
 *
 * @typedef {object} Decoded
 * @property {Bytes} parsed The points, back to back.
 * @property {number} index Of the first that is refused, or -1.
 * @property {number} fault Why it is.
 */

/** `tc_point_fault`. */
const Fault = Object.freeze({ NONE: 0, BAD_ENCODING: 1, OFF_CURVE: 2, IS_IDENTITY: 3, OUTSIDE_SUBGROUP: 4 });

/** What decoding asks of a point, beyond lying on its curve. */
const Checks = Object.freeze({ NONE: 0, SUBGROUP: 1, SUBGROUP_AND_FINITE: 3 });

const NO_BYTES = new Uint8Array(0);

/** Points that are kept one at a time share slabs of this many. One live point keeps its whole slab alive. */
const SLAB_POINTS = 32;

/** @type {(parsed: Bytes, faults: Uint8Array) => Decoded} */
function toDecoded(parsed, faults) {
  const index = faults.findIndex(Boolean);
  return { parsed, index, fault: faults[index] ?? Fault.NONE };
}

class Group {
  #number;
  #words;
  #slab = new Int32Array(0);
  #used = 0;

  /** @param {1 | 2} number */
  constructor(number) {
    this.#number = number;
    /** The bytes of a compressed point. An uncompressed or a parsed one has twice as many. */
    this.size = 48 * number;
    this.#words = this.size / 2;
  }

  /**
   * @param {Uint8Array} source It starts with a parsed point.
   * @returns {StoredPoint}
   */
  keep(source) {
    if (this.#used === this.#slab.length) {
      this.#slab = new Int32Array(SLAB_POINTS * this.#words);
      this.#used = 0;
    }
    const point = { slab: this.#slab, start: this.#used };
    this.view(point).set(viewOf(source, 0, 2 * this.size));
    this.#used += this.#words;
    return point;
  }

  /**
   * Makes parsed points into one slab, with no copy.
   * @template T
   * @param {Bytes} parsed
   * @param {(slab: Int32Array, start: number) => T} make
   * @param {T[]} list Gains what `make` gives for each.
   */
  keepAll(parsed, make, list) {
    const slab = new Int32Array(bufferOf(parsed));
    for (let start = 0; start < slab.length; start += this.#words) list.push(make(slab, start));
  }

  /** @param {StoredPoint} point */
  view({ slab, start }) {
    return new Uint8Array(slab.buffer, 4 * start, 2 * this.size);
  }

  /**
   * @param {readonly StoredPoint[]} points
   * @returns {Uint8Array} Them, back to back.
   */
  pack(points) {
    if (points.length < 2) return points.length === 0 ? NO_BYTES : this.view(points[0]);
    const words = this.#words;
    const parsed = allocate(4 * words * points.length);
    const packed = new Int32Array(bufferOf(parsed));
    for (let i = 0, next = 0; i < points.length; i++) {
      const { slab, start } = points[i];
      for (let j = 0; j < words; j++) packed[next++] = slab[start + j];
    }
    return parsed;
  }

  /**
   * @template {Uint8Array} T
   * @param {T} encoding Receives the form that has its length.
   * @param {Uint8Array} parsed
   */
  encode(encoding, parsed) {
    checkStatus(binding.blsEncodePoint(this.#number, encoding, parsed));
    return encoding;
  }

  /**
   * @param {Uint8Array} encoding Compressed or not.
   * @param {number} checks
   * @returns {StoredPoint | number} The point, or else its fault.
   */
  decodeOne(encoding, checks) {
    return checkStatus(binding.blsDecodePoint(this.#number, encoding, checks)) || this.keep(binding.scratch);
  }

  /**
   * @param {Uint8Array} encodings Compressed points, back to back.
   * @param {number} checks
   */
  decode(encodings, checks) {
    const [parsed, faults] = [allocate(2 * encodings.length), allocate(encodings.length / this.size)];
    checkStatus(runJobSync('blsDecodePoints', [this.#number, parsed, faults, encodings, checks]));
    return toDecoded(parsed, faults);
  }

  /**
   * @param {Uint8Array} encodings
   * @param {number} checks
   * @param {AsyncOptions} options Already checked.
   */
  async decodeAsync(encodings, checks, options) {
    const [parsed, faults] = [allocate(2 * encodings.length), allocate(encodings.length / this.size)];
    checkStatus(await runJob('blsDecodePoints', [this.#number, parsed, faults, encodings, checks], options));
    return toDecoded(parsed, faults);
  }

  /**
   * @param {Uint8Array} parsed
   * @param {number} checks
   * @returns {number} The first fault among the points.
   */
  check(parsed, checks) {
    const fault = allocate(1);
    checkStatus(runJobSync('blsCheckPoints', [this.#number, fault, parsed, checks]));
    return fault[0];
  }

  /**
   * @param {Uint8Array} parsed
   * @param {number} checks
   */
  async checkAsync(parsed, checks) {
    const fault = allocate(1);
    checkStatus(await runJob('blsCheckPoints', [this.#number, fault, parsed, checks]));
    return fault[0];
  }

  /**
   * @param {Uint8Array} parsed
   * @param {Uint8Array} [seed] Gives each point a random weight, which is the same in both groups.
   */
  sum(parsed, seed = NO_BYTES) {
    const sum = allocate(2 * this.size);
    checkStatus(runJobSync('blsSumPoints', [this.#number, sum, parsed, seed]));
    return sum;
  }

  /**
   * @param {Uint8Array} parsed
   * @param {Uint8Array} seed
   * @param {AsyncOptions} [options] Already checked.
   */
  async sumAsync(parsed, seed, options) {
    const sum = allocate(2 * this.size);
    checkStatus(await runJob('blsSumPoints', [this.#number, sum, parsed, seed], options));
    return sum;
  }
}

const G1 = new Group(1);
const G2 = new Group(2);

module.exports = { Group, G1, G2, Fault, Checks, NO_BYTES };
