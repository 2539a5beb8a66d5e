'use strict';

// The messages of `many` and the leaves of a tree: an array, or one byte array that holds them back to back.

const { isBytes, viewOf } = require('../internal/bytes');
const { checkBytes, checkInteger, checkLimit, readArray } = require('../internal/check');
const { TricryptError } = require('../errors');

/** The most messages or leaves in one call. */
const MAX_MESSAGES = 2 ** 24;
const MAX_ITEM_LENGTH = 2 ** 30;

class Packed {
  /**
   * @param {unknown} bytes
   * @param {string} name
   * @param {number} itemLength
   */
  constructor(bytes, name, itemLength) {
    const size = checkBytes(bytes, name);
    if (size % itemLength !== 0) {
      throw new TricryptError(
        'ERR_TC_LENGTH',
        `${name} is ${size} bytes, which is no multiple of itemLength, ${itemLength}`,
      );
    }
    this.bytes = /** @type {Uint8Array} */ (bytes);
    this.itemLength = itemLength;
    /** The number of items. */
    this.length = size / itemLength;
    checkLimit(this.length, `the number of ${name}`, MAX_MESSAGES);
  }

  /**
   * @param {number} first
   * @param {number} count
   * @returns {Uint8Array} A view of that many items.
   */
  items(first, count) {
    return viewOf(this.bytes, first * this.itemLength, count * this.itemLength);
  }
}

/** @typedef {readonly Uint8Array[] | Packed} Messages */

/**
 * Reads the argument of `many` or a Merkle call. An array's getters run here. Packed bytes are measured here, so
 * none of the caller's code may run after them.
 * @param {readonly Uint8Array[] | Uint8Array} messages
 * @param {string} name
 * @param {unknown} itemLength The option.
 * @returns {Messages}
 */
function readMessages(messages, name, itemLength) {
  if (itemLength === undefined) {
    if (!isBytes(messages)) return readArray(messages, name, MAX_MESSAGES);
    throw new TricryptError('ERR_TC_TYPE', `${name} must be an array, or come with the option itemLength`);
  }
  if (Array.isArray(messages)) {
    throw new TricryptError('ERR_TC_OPTION', `itemLength is for ${name} in one Uint8Array, not in an array`);
  }
  return new Packed(messages, name, checkInteger(itemLength, 'itemLength', 1, MAX_ITEM_LENGTH));
}

module.exports = { Packed, readMessages };
