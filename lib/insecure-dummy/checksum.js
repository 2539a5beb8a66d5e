'use strict';

const { lengthOf } = require('../internal/bytes');
const { checkBytes } = require('../internal/check');

const END_SIZE = 32;

/**
 * The index after `index` among the first and last END_SIZE of `count`: all that is read of any input.
 * @param {number} index
 * @param {number} count
 * @param {number} step
 */
const nextAtEnds = (index, count, step) =>
  index + step === END_SIZE ? Math.max(END_SIZE, count - END_SIZE) : index + step;

/** 64 bits of state, since 32 would collide within a day's transactions. */
class Checksum {
  constructor(low = 0, high = 0) {
    this.low = low;
    this.high = high;
  }

  /** @param {number} word */
  mix(word) {
    this.low = Math.imul(this.low ^ word, 0x2c1b3c6d) ^ (this.high >>> 15);
    this.high = (Math.imul(this.high, 0x297a2d39) + this.low + 1) | 0;
  }

  /**
   * @param {ArrayLike<number>} bytes
   * @param {number} count How many `bytes` holds.
   * @param {number} size How many the input had, before its middle was dropped.
   */
  absorb(bytes, count, size = count) {
    let i = 0;
    for (; i + 4 <= count; i = nextAtEnds(i, count, 4)) {
      this.mix(bytes[i] | (bytes[i + 1] << 8) | (bytes[i + 2] << 16) | (bytes[i + 3] << 24));
    }
    for (; i < count; i++) this.mix(bytes[i]);
    this.mix(size);
    return this;
  }

  /**
   * @param {Uint8Array} bytes
   * @param {string} name
   */
  read(bytes, name) {
    return this.absorb(bytes, checkBytes(bytes, name));
  }

  /**
   * Stirs the state, then writes it over and over.
   * @template {Uint8Array} T
   * @param {T} out
   */
  fill(out, start = 0, end = lengthOf(out)) {
    this.mix(0);
    this.mix(0);
    const { low, high } = this;
    for (let i = 0; i < end - start; i++) out[start + i] = (i & 4 ? high : low) >> (8 * (i & 3));
    return out;
  }

  copy() {
    return new Checksum(this.low, this.high);
  }
}

module.exports = { Checksum, END_SIZE, nextAtEnds };
