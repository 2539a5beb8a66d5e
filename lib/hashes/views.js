'use strict';

// Like lib/internal/bytes.js, these run no code of the caller's, as `subarray` or an overridden `set` could.

const TypedArrayPrototype = Object.getPrototypeOf(Uint8Array.prototype);
const { set } = TypedArrayPrototype;
/** @param {string} name */
const getterOf = (name) =>
  /** @type {() => any} */ (Object.getOwnPropertyDescriptor(TypedArrayPrototype, name)?.get);
const getBuffer = getterOf('buffer');
const getByteOffset = getterOf('byteOffset');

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
 * @param {Uint8Array} target
 * @param {Uint8Array} source
 */
function setBytes(target, source) {
  set.call(target, source);
}

module.exports = { bufferOf, offsetOf, viewOf, setBytes };
