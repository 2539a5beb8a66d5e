'use strict';

// Like lib/internal/bytes.js, these run no code of the caller's, as `subarray` or an overridden `set` could.

const TypedArrayPrototype = Object.getPrototypeOf(Uint8Array.prototype);
const { set } = TypedArrayPrototype;
const [getBuffer, getByteOffset] = ['buffer', 'byteOffset'].map(
  (name) => /** @type {() => any} */ (Object.getOwnPropertyDescriptor(TypedArrayPrototype, name)?.get),
);

/**
 * @param {Uint8Array} bytes
 * @param {number} offset
 * @param {number} length
 * @returns {Uint8Array} A part of `bytes`, sharing its memory.
 */
function viewOf(bytes, offset, length) {
  return new Uint8Array(getBuffer.call(bytes), getByteOffset.call(bytes) + offset, length);
}

/**
 * @param {Uint8Array} target
 * @param {Uint8Array} source
 */
function setBytes(target, source) {
  set.call(target, source);
}

module.exports = { viewOf, setBytes };
