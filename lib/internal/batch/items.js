'use strict';

// Reads the caller's array of items into the parts of a list.

const { describe, readArray } = require('../check');
const { TricryptError } = require('../errors');

const MAX_ITEMS = 2 ** 22;
const FIELDS = ['signature', 'message', 'publicKey'];

/** @type {(width: number) => (index: number) => string} Names a part, given the count in each item. */
const partNames = (width) => (index) => `items[${Math.floor(index / width)}].${FIELDS[index % width]}`;

/**
 * Reads each item's fields once.
 * @param {readonly any[]} items
 * @param {readonly string[]} optionNames An item may not set these otherwise than the options do.
 * @param {Record<string, unknown>} options Already read.
 * @param {(publicKey: unknown) => unknown} [keyBytes] Without it, an item has no `publicKey`.
 * @returns {unknown[]} The fields of each item in turn, not yet checked.
 */
function readItems(items, optionNames, options, keyBytes) {
  const list = readArray(items, 'items', MAX_ITEMS);
  const width = keyBytes ? 3 : 2;
  const parts = new Array(width * list.length);
  for (let i = 0; i < list.length; i++) {
    const item = list[i];
    if (typeof item !== 'object' || item === null) {
      throw new TricryptError('ERR_TC_TYPE', `items[${i}] must be an object, not ${describe(item)}`);
    }
    for (const name of optionNames) {
      const own = item[name];
      if (own === undefined || own === options[name]) continue;
      throw new TricryptError(
        'ERR_TC_OPTION',
        `items[${i}].${name} belongs in the options, for the whole batch`,
      );
    }
    parts[width * i] = item.signature;
    parts[width * i + 1] = item.message;
    if (keyBytes) parts[width * i + 2] = keyBytes(item.publicKey);
  }
  return parts;
}

module.exports = { FIELDS, partNames, readItems };
