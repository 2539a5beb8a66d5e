'use strict';

// The same binding as the addon's, over the WebAssembly build.

const { Status } = require('../../errors');
const { Access, Frame } = require('./frame');
const { createJobHost } = require('./job-host');
const { instantiate } = require('./module');

/** @import { Entry, Instance } from './module' */

/** The twin of the scratch area's first bytes in the module's memory, which holds zeros between calls. */
class ScratchCopy {
  #heap;
  #scratch;
  /** @type {Uint8Array | undefined} The heap's bytes when `#view` was made. */
  #viewed;
  #view;

  /**
   * @param {Instance} instance
   * @param {number} size
   */
  constructor({ heap, scratch, scratchAddress }, size) {
    this.#heap = heap;
    this.#view = this.#scratch = scratch.subarray(0, size);
    this.size = size;
    this.address = scratchAddress;
  }

  enter() {
    const { bytes } = this.#heap;
    if (this.#viewed !== bytes)
      this.#view = (this.#viewed = bytes).subarray(this.address, this.address + this.size);
    this.#view.set(this.#scratch);
  }

  leave() {
    this.#scratch.set(this.#view);
    this.#view.fill(0);
  }
}

/**
 * @param {Instance} instance
 * @param {Entry} call
 * @returns {(...args: unknown[]) => number}
 */
function bindCall(instance, { address, params }) {
  const { heap, scratch } = instance;
  const { runCall } = instance.exports;
  const scratchParam = params.find(({ access }) => access === Access.SCRATCH);
  const copy = scratchParam && new ScratchCopy(instance, scratchParam.size);
  const frame = new Frame(heap, params, copy);

  function run() {
    if (!copy) return runCall(address, frame.address);
    copy.enter();
    try {
      return runCall(address, frame.address);
    } finally {
      copy.leave();
    }
  }

  // The shortest operations take nothing but the scratch area, so their frames never change.
  if (copy && params.length === 1 && frame.open([]) === Status.OK) return run;

  return (...args) => {
    const status = frame.open(args);
    if (status < 0) {
      scratch.fill(0); // The call would have wiped its inputs there.
      return status;
    }
    try {
      const result = run();
      return frame.writeBack(args) || result;
    } finally {
      frame.close();
    }
  };
}

/**
 * @param {Uint8Array<ArrayBuffer>} code
 * @returns {import('../types').Binding}
 */
function bindWasm(code) {
  const instance = instantiate(code);
  const { scratch, memory, constants, listKernels } = instance;
  const calls = Object.fromEntries(instance.calls.map((call) => [call.name, bindCall(instance, call)]));
  return Object.assign(calls, { scratch, memory, constants, listKernels, host: createJobHost(instance) });
}

module.exports = { bindWasm };
