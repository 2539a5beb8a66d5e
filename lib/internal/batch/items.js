'use strict';

// Reads the caller's array of items into the parts of a list.

const { describe, readArray } = require('../check');
const { TricryptError } = require('../../errors');

const MAX_ITEMS = 2 ** 22;
const FIELDS = ['signature', 'message', 'publicKey'];

/**
 * @typedef {object} Signers For a scheme whose keys take several parts of an item.
 * @property {readonly string[]} fields Where each of those parts comes from.
 * @property {() => (item: any, index: number) => unknown[]} makeReader For the items of one list.
 */

/** @type {(width: number, fields?: readonly string[]) => (index: number) => string} Given the parts in an item. */
const partNames =
  (width, fields = FIELDS) =>
  (index) =>
    `items[${Math.floor(index / width)}].${fields[index % width]}`;

/** @type {(target: unknown[], start: number, values: unknown[]) => void} */
const setFrom = (target, start, values) => values.forEach((value, i) => (target[start + i] = value));

/**
 * Reads each item's fields once.
 * @param {readonly any[]} items
 * @param {readonly string[]} optionNames An item may not set these otherwise than the options do.
 * @param {Record<string, unknown>} options Already read.
 * @param {(publicKey: unknown) => unknown} [keyBytes] Without it, an item has no `publicKey`.
 * @param {Signers} [signers] Takes the place of `keyBytes`.
 * @returns {unknown[]} The fields of each item in turn, not yet checked.
 */
function readItems(items, optionNames, options, keyBytes, signers) {
  const list = readArray(items, 'items', MAX_ITEMS);
  const width = 2 + (signers?.fields.length ?? (keyBytes ? 1 : 0));
  const readSigners = signers?.makeReader();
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
    if (readSigners) setFrom(parts, width * i + 2, readSigners(item, i));
    else if (keyBytes) parts[width * i + 2] = keyBytes(item.publicKey);
  }
  return parts;
}

module.exports = { FIELDS, partNames, readItems };
