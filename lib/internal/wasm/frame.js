'use strict';

// A frame is one call's arguments inside the module's memory: the `Arg` array of src/call.h, then the bytes.

const { isBytes, lengthOf, putBytes } = require('../bytes');
const { Status } = require('../../errors');
const { align } = require('./heap');

/** `Access` in src/call.h. */
const Access = { NUMBER: 0, READ: 1, SNAPSHOT: 2, STREAM: 3, LIST: 4, WRITE: 5, UPDATE: 6, SCRATCH: 7 };
const ANY_SIZE = 2 ** 32 - 1;
const ARG_BYTES = 16;

/** @typedef {{ address: number, size: number }} Block */

class Frame {
  #heap;
  /** Those that take an argument, and the word at which each one's Arg begins. */
  #params;
  #slots;
  #scratch;
  #scratchSlot;
  #start;
  /** @type {number[]} Each number's value, and each byte array's length. */
  #sizes;
  #size = 0;
  address = 0;

  /**
   * @param {import('./heap').Heap} heap
   * @param {readonly import('./module').Param[]} params
   * @param {Block} [scratch] What a scratch parameter sees. No argument stands for it.
   */
  constructor(heap, params, scratch) {
    this.#heap = heap;
    this.#params = params.filter(({ access }) => access !== Access.SCRATCH);
    this.#slots = this.#params.map((param) => (params.indexOf(param) * ARG_BYTES) / 4);
    this.#scratchSlot = (params.findIndex(({ access }) => access === Access.SCRATCH) * ARG_BYTES) / 4;
    this.#scratch = scratch;
    this.#start = align(params.length * ARG_BYTES);
    this.#sizes = this.#params.map(() => 0);
  }

  /**
   * Checks the arguments and copies them in. Only a frame that opened needs closing.
   * @param {readonly unknown[]} args
   * @param {readonly (Block | undefined)[]} [placed] For each argument that is in the module's memory already.
   * @returns {number} A status.
   */
  open(args, placed) {
    const params = this.#params;
    const start = this.#start;
    const sizes = this.#sizes;
    this.#size = start;
    for (let i = 0; i < params.length; i++) {
      sizes[i] = placed?.[i]?.size ?? sizeOf(params[i], args[i]);
      if (sizes[i] < 0) return Status.ARGUMENT;
      if (params[i].access !== Access.NUMBER && !placed?.[i]) this.#size += align(sizes[i]);
    }
    this.address = this.#heap.allocate(this.#size);
    if (this.address === 0) return Status.LIMIT;

    const { bytes, words } = this.#heap;
    if (this.#scratch) {
      const slot = this.address / 4 + this.#scratchSlot;
      words[slot] = this.#scratch.address;
      words[slot + 2] = this.#scratch.size;
      words[slot + 3] = 0;
    }
    for (let i = 0, data = this.address + start; i < params.length; i++) {
      const slot = this.address / 4 + this.#slots[i];
      words[slot] = placed?.[i]?.address ?? data;
      words[slot + 2] = sizes[i];
      words[slot + 3] = sizes[i] / 2 ** 32;
      if (params[i].access === Access.NUMBER || sizes[i] === 0 || placed?.[i]) continue;
      putBytes(bytes.subarray(data, data + sizes[i]), 0, /** @type {Uint8Array} */ (args[i]), sizes[i]);
      data += align(sizes[i]);
    }
    return Status.OK;
  }

  /**
   * Fills the outputs among `args`.
   * @param {readonly unknown[]} args
   * @returns {number} A status.
   */
  writeBack(args) {
    const { bytes, words } = this.#heap;
    for (let i = 0; i < this.#params.length; i++) {
      const slot = this.address / 4 + this.#slots[i];
      const size = words[slot + 2];
      if (this.#params[i].access < Access.WRITE || size === 0) continue;
      if (sizeOf(this.#params[i], args[i]) !== size) return Status.ARGUMENT;
      Uint8Array.prototype.set.call(args[i], bytes.subarray(words[slot], words[slot] + size));
    }
    return Status.OK;
  }

  close() {
    this.#heap.bytes.fill(0, this.address, this.address + this.#size);
    this.#heap.free(this.address, this.#size);
  }
}

/**
 * @param {import('./module').Param} param
 * @param {unknown} value
 * @returns {number} The `size` of its Arg, or -1 if it does not fit the parameter.
 */
function sizeOf({ access, size }, value) {
  if (access === Access.NUMBER) {
    return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < 2 ** size
      ? value
      : -1;
  }
  if (!isBytes(value)) return -1;
  const length = lengthOf(value);
  return size === ANY_SIZE || length === size ? length : -1;
}

module.exports = { Access, Frame };
