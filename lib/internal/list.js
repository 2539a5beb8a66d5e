'use strict';

const { allocate, lengthOf } = require('./bytes');
const { checkLimit, measureBytes, notBytes } = require('./check');

/** The most bytes that one call takes in a list, offsets included. */
const MAX_LIST_BYTES = 2 ** 31 - 1;

/**
 * Checks byte strings and copies them into one buffer, so that they cross the boundary at once, as a `List`
 * (src/call.h).
 * @param {readonly unknown[]} parts A plain array of our own, as from `readArray`.
 * @param {(index: number) => string} nameOf Names a part for an error.
 * @param {(size: number) => Uint8Array} [obtain] Gives exactly `size` bytes, aligned to 4.
 * @returns {Uint8Array}
 */
function packList(parts, nameOf, obtain = allocate) {
  const count = parts.length;
  const start = 4 * (count + 2);
  let size = start;
  for (let i = 0; i < count; i++) {
    const length = measureBytes(parts[i]);
    if (length < 0) throw notBytes(parts[i], nameOf(i));
    size += length;
  }
  checkLimit(size, 'the size of the list in bytes', MAX_LIST_BYTES);

  const list = obtain(size);
  const words = new Uint32Array(list.buffer, list.byteOffset, count + 2);
  words[0] = count;
  words[1] = start;
  for (let i = 0, offset = start; i < count; i++) {
    const part = /** @type {Uint8Array} */ (parts[i]);
    list.set(part, offset);
    offset += lengthOf(part);
    words[i + 2] = offset;
  }
  return list;
}

module.exports = { MAX_LIST_BYTES, packList };
