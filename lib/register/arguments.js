'use strict';

// Tells ordinary arguments from odd ones, without running any code of the caller's.

const { isProxy } = require('node:util').types;
const { isBytes, lengthOf, wipe } = require('../internal/bytes');

const PLAIN_BYTES = [Uint8Array.prototype, Buffer.prototype];

/**
 * Whether every version of every package reads these bytes as tricrypt does: they are of no subclass and no other
 * realm, and do not hide their length or their type.
 * @param {unknown} value
 * @param {number} [length] The one that they must have.
 * @returns {value is Uint8Array}
 */
function isPlainBytes(value, length) {
  return (
    isBytes(value) &&
    PLAIN_BYTES.includes(Object.getPrototypeOf(value)) &&
    !Object.hasOwn(value, 'length') &&
    !Object.hasOwn(value, Symbol.toStringTag) &&
    (length === undefined || lengthOf(value) === length)
  );
}

/**
 * @param {any} object
 * @param {object[]} prototypes It must have one of these.
 * @returns {Record<string, any> | undefined} Its own members, unless it is a proxy or has a getter.
 */
function readMembers(object, prototypes) {
  if (typeof object !== 'object' || object === null || isProxy(object)) return undefined;
  if (!prototypes.includes(Object.getPrototypeOf(object))) return undefined;
  const members = Object.create(null);
  for (const name of Object.getOwnPropertyNames(object)) {
    const descriptor = /** @type {PropertyDescriptor} */ (Object.getOwnPropertyDescriptor(object, name));
    if (!Object.hasOwn(descriptor, 'value')) return undefined;
    members[name] = descriptor.value;
  }
  return members;
}

/** @type {(bytes: Uint8Array) => Uint8Array} The packages give no Buffers. Wipes `bytes`, which may be secret. */
function toResult(bytes) {
  const result = new Uint8Array(bytes);
  wipe(bytes);
  return result;
}

module.exports = { isPlainBytes, readMembers, toResult };
