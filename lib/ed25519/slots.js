'use strict';
// Passes the operands of one operation through two slots of the scratch area (src/calls/groups.cc). An addition
// takes less time than allocating an ArrayBuffer, so a decoded point is kept as a plain array of 32-bit words.

const { binding } = require('../internal/binding');
const { allocate, lengthOf, putBytes } = require('../internal/bytes');

/** @import { Bytes } from '../platform/types' */

/** @typedef {readonly number[]} Words */
/** @typedef {Words | Uint8Array | undefined} Operand */

const SLOT_SIZE = binding.constants.POINT_SIZE;
const SLOT_WORDS = SLOT_SIZE / 4;

const { scratch } = binding;
const slots = new Int32Array(scratch.buffer, scratch.byteOffset, 2 * SLOT_WORDS);

/**
 * @param {Operand} operand
 * @param {number} slot
 */
function put(operand, slot) {
  if (ArrayBuffer.isView(operand))
    putBytes(scratch, slot * SLOT_SIZE, operand, Math.min(lengthOf(operand), SLOT_SIZE));
  else if (operand) copyWords(operand, slots, slot * SLOT_WORDS);
}

/**
 * @param {Words} words
 * @param {Int32Array} target
 * @param {number} offset
 */
function copyWords(words, target, offset) {
  for (let i = 0; i < SLOT_WORDS; i++) target[offset + i] = words[i];
}

/**
 * Fills the slots. The caller has checked both operands, and goes on to a call and then one of the `take`s.
 * @param {Operand} left
 * @param {Operand} right
 */
function load(left, right) {
  put(left, 0);
  put(right, 1);
}

/**
 * Wipes the slots.
 * @param {number} result
 */
function takeResult(result) {
  slots.fill(0);
  return result;
}

/**
 * @param {number} status
 * @returns {Words | undefined} The left slot, unless the call failed.
 */
function takeWords(status) {
  const words = new Array(SLOT_WORDS);
  for (let i = 0; i < SLOT_WORDS; i++) words[i] = slots[i];
  return takeResult(status) < 0 ? undefined : words;
}

/**
 * @param {number} status
 * @param {number} [size]
 * @returns {Bytes | undefined} The start of the left slot, unless the call failed.
 */
function takeBytes(status, size = 32) {
  const bytes = status < 0 ? undefined : allocate(size);
  for (let i = 0; bytes && i < size; i++) bytes[i] = scratch[i];
  takeResult(status);
  return bytes;
}

module.exports = { SLOT_WORDS, copyWords, load, takeResult, takeWords, takeBytes };
