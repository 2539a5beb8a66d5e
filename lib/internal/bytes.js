'use strict';

// Looks at byte arrays through the language's own accessors, which run no code of the caller's and work across
// realms. `instanceof`, `.length`, `subarray` and `Buffer.from` do not.

const { allocateResult } = require('../platform');
const { TricryptError } = require('../errors');

/** @import { Bytes } from '../platform/types' */

const TypedArrayPrototype = Object.getPrototypeOf(Uint8Array.prototype);

/** @param {string | symbol} name */
const getterOf = (name) =>
  /** @type {() => any} */ (Object.getOwnPropertyDescriptor(TypedArrayPrototype, name)?.get);
const getTag = getterOf(Symbol.toStringTag);
const getLength = getterOf('length');
const getBuffer = getterOf('buffer');
const getByteOffset = getterOf('byteOffset');
const { at, set, fill } = TypedArrayPrototype;

/**
 * @param {unknown} value
 * @returns {value is Uint8Array}
 */
function isBytes(value) {
  return getTag.call(value) === 'Uint8Array';
}

/** @type {(value: unknown) => value is Uint32Array} */
const isWords = (value) => getTag.call(value) === 'Uint32Array';

/**
 * @param {Uint8Array} bytes
 * @returns {number}
 */
function lengthOf(bytes) {
  return getLength.call(bytes);
}

/** @type {(bytes: Uint8Array) => ArrayBufferLike} */
const bufferOf = (bytes) => getBuffer.call(bytes);

/** @type {(bytes: Uint8Array) => number} */
const offsetOf = (bytes) => getByteOffset.call(bytes);

/**
 * @param {Uint8Array} bytes
 * @param {number} offset
 * @param {number} length
 * @returns {Uint8Array} A part of `bytes`, sharing its memory.
 */
function viewOf(bytes, offset, length) {
  return new Uint8Array(bufferOf(bytes), offsetOf(bytes) + offset, length);
}

/**
 * Copies the caller's bytes. A view of growable shared memory may have lengthened since it was measured. Then
 * its new bytes may spill over the rest of `target`, which must therefore be filled in rising order.
 * @param {Uint8Array} target
 * @param {number} offset
 * @param {Uint8Array} source
 * @param {number} length Of `source`, as it was measured.
 */
function putBytes(target, offset, source, length) {
  try {
    set.call(target, source, offset);
  } catch {
    set.call(target, viewOf(source, 0, length), offset);
  }
}

/**
 * @param {Uint8Array} target
 * @param {Uint8Array} source Bytes of our own.
 */
function setBytes(target, source) {
  set.call(target, source);
}

/**
 * Whether a view's memory was transferred, or shrank from under it. Such a view looks empty.
 * @param {Uint8Array} bytes
 * @returns {boolean}
 */
function isDetached(bytes) {
  try {
    at.call(bytes, 0);
    return false;
  } catch {
    return true;
  }
}

/**
 * Bytes that own their memory, outside any shared pool. The caller fills all of them.
 * @param {number} size
 * @returns {Bytes}
 */
function allocate(size) {
  try {
    return allocateResult(size);
  } catch (cause) {
    throw new TricryptError('ERR_TC_LIMIT', `could not allocate ${size} bytes`, { cause });
  }
}

/**
 * @param {Uint8Array} bytes
 * @returns {Bytes} A copy that owns its memory.
 */
function copyOf(bytes) {
  const length = lengthOf(bytes);
  const copy = allocate(length);
  putBytes(copy, 0, bytes, length);
  return copy;
}

/** @type {(bytes: Uint8Array) => DataView} For the numbers in bytes of our own. */
const dataViewOf = (bytes) => new DataView(bufferOf(bytes), offsetOf(bytes), lengthOf(bytes));

/** @param {Uint8Array} bytes */
function wipe(bytes) {
  fill.call(bytes, 0);
}

module.exports = {
  isBytes,
  isWords,
  lengthOf,
  bufferOf,
  offsetOf,
  viewOf,
  dataViewOf,
  putBytes,
  setBytes,
  isDetached,
  allocate,
  copyOf,
  wipe,
};
