'use strict';

// Many byte strings cross the boundary at once, as a `List` (src/call.h): a count, count + 1 offsets, the bytes.

const { binding } = require('./binding');
const { allocate, putBytes } = require('./bytes');
const { checkLimit, measureBytes, notBytes } = require('./check');
const { Status, checkStatus } = require('../errors');
const { ageWorkspaces } = require('./workspaces');

/** The most bytes that one call takes in a list, offsets included. */
const MAX_LIST_BYTES = 2 ** 31 - 1;

/** A shorter list is copied twice sooner than the host can lend memory for it. */
const MIN_IN_HOST = 2 ** 15;

const NO_BYTES = new Uint8Array(0);
const { host } = binding;

/** Kept for the offsets of all but the longest lists. No caller's code runs while it is in use. */
const KEPT_WORDS = 2 ** 16;
/** @type {Uint32Array | undefined} */
let keptTable;

/**
 * Checks the parts, and reads each one's length once.
 * @param {readonly unknown[]} parts
 * @param {(index: number) => string} nameOf
 * @returns {Uint32Array} The list's count and offsets, and perhaps more. The last offset is the list's size.
 */
function layOut(parts, nameOf) {
  const count = parts.length;
  const table =
    count + 2 > KEPT_WORDS ? new Uint32Array(count + 2) : (keptTable ??= new Uint32Array(KEPT_WORDS));
  let size = 4 * (count + 2);
  table[0] = count;
  table[1] = size;
  for (let i = 0; i < count; i++) {
    const length = measureBytes(parts[i]);
    if (length < 0) throw notBytes(parts[i], nameOf(i));
    table[i + 2] = size += length;
  }
  checkLimit(size, 'the size of the list in bytes', MAX_LIST_BYTES);
  return table;
}

/**
 * @param {Uint8Array} list Of the size in `table`, aligned to 4.
 * @param {readonly unknown[]} parts
 * @param {Uint32Array} table
 */
function write(list, parts, table) {
  const count = parts.length;
  const words = new Uint32Array(list.buffer, list.byteOffset, count + 2);
  words[0] = count;
  words[1] = table[1];
  for (let i = 0; i < count; i++) {
    words[i + 2] = table[i + 2];
    putBytes(list, table[i + 1], /** @type {Uint8Array} */ (parts[i]), table[i + 2] - table[i + 1]);
  }
  return list;
}

/**
 * Checks byte strings and copies them into a list in ordinary bytes, which a background job would copy again.
 * @param {readonly unknown[]} parts A plain array of our own, as from `readArray`.
 * @param {(index: number) => string} nameOf Names a part for an error.
 * @returns {Uint8Array}
 */
function packList(parts, nameOf) {
  const table = layOut(parts, nameOf);
  return write(allocate(table[parts.length + 1]), parts, table);
}

/** A list that one job takes over as its argument. Its bytes are wiped only if that job holds secrets. */
class JobList {
  /**
   * @param {Uint8Array | number} argument The bytes, or the host's number for them.
   * @param {number} size In bytes.
   */
  constructor(argument, size) {
    this.argument = argument;
    this.size = size;
  }

  /** Frees a list that no job has taken. Otherwise it does nothing. */
  release() {
    if (typeof this.argument !== 'number') return;
    host.releaseList(this.argument);
    ageWorkspaces();
  }
}

/**
 * @param {number} size
 * @param {(list: Uint8Array) => Uint8Array} fill Writes the list, and returns it.
 */
function makeJobList(size, fill) {
  const id = size < MIN_IN_HOST ? Status.BACKEND : host.packList(size, fill);
  return new JobList(id === Status.BACKEND ? fill(allocate(size)) : checkStatus(id), size);
}

/**
 * As `packList`, but straight into memory that the job will own. The caller passes the list to `runJob` or
 * `runJobSync`, or else releases it.
 * @param {readonly unknown[]} parts
 * @param {(index: number) => string} nameOf
 * @returns {JobList}
 */
function packJobList(parts, nameOf) {
  const table = layOut(parts, nameOf);
  return makeJobList(table[parts.length + 1], (list) => write(list, parts, table));
}

/** Collects the parts of a list one at a time, in memory that grows with them. */
class ListBuilder {
  /** @type {Uint8Array} */
  #bytes = NO_BYTES;
  #size = 0;
  /** @type {number[]} */
  #ends = [];

  /**
   * Copies all the parts, or throws and copies none.
   * @param {readonly Uint8Array[]} parts Already checked.
   * @param {readonly number[]} lengths As they were measured.
   */
  add(parts, lengths) {
    let size = this.#size;
    for (let i = 0; i < parts.length; i++) size += lengths[i];
    if (size > this.#bytes.length) {
      const grown = allocate(2 * size);
      grown.set(this.#bytes);
      this.#bytes = grown;
    }
    for (let i = 0; i < parts.length; i++) {
      putBytes(this.#bytes, this.#size, parts[i], lengths[i]);
      this.#ends.push((this.#size += lengths[i]));
    }
  }

  /** @returns {JobList} */
  toJobList() {
    const ends = this.#ends;
    const start = 4 * (ends.length + 2);
    return makeJobList(start + this.#size, (list) => {
      const words = new Uint32Array(list.buffer, list.byteOffset, ends.length + 2);
      words[0] = ends.length;
      words[1] = start;
      for (let i = 0; i < ends.length; i++) words[i + 2] = start + ends[i];
      list.set(this.#bytes.subarray(0, this.#size), start);
      return list;
    });
  }
}

module.exports = { MAX_LIST_BYTES, JobList, ListBuilder, packList, packJobList };
