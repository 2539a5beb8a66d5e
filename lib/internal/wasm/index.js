'use strict';

// The same binding as the addon's, over the WebAssembly build.

const { Status } = require('../errors');
const { Access, Frame } = require('./frame');
const { createJobHost } = require('./job-host');
const { instantiate } = require('./module');

/** @import { Entry, Instance } from './module' */

/** The scratch area's twin in the module's memory, which holds zeros between calls. */
class ScratchCopy {
  #heap;
  #scratch;
  /** @type {Uint8Array | undefined} The heap's bytes when `#view` was made. */
  #viewed;
  #view;

  /** @param {Instance} instance */
  constructor({ heap, scratch }) {
    this.#heap = heap;
    this.#view = this.#scratch = scratch;
    this.size = scratch.length;
    this.address = heap.allocate(this.size);
    if (this.address === 0) throw new RangeError('WebAssembly has no memory to start with');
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
 * @param {ScratchCopy} copy
 * @param {Entry} call
 * @returns {(...args: unknown[]) => number}
 */
function bindCall({ exports: { runCall }, heap, scratch }, copy, { address, params }) {
  const frame = new Frame(heap, params);
  const scratchIndex = params.findIndex(({ access }) => access === Access.SCRATCH);
  const placed = params.map((_, i) => (i === scratchIndex ? copy : undefined));

  function run() {
    if (scratchIndex < 0) return runCall(address, frame.address);
    copy.enter();
    try {
      return runCall(address, frame.address);
    } finally {
      copy.leave();
    }
  }

  // The shortest operations take nothing but the scratch area, so their frames never change.
  if (scratchIndex === 0 && params.length === 1 && frame.open([], placed) === Status.OK) return run;

  return (...args) => {
    if (scratchIndex >= 0) args.splice(scratchIndex, 0, scratch);
    const status = frame.open(args, placed);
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
  const copy = new ScratchCopy(instance);
  const calls = Object.fromEntries(instance.calls.map((call) => [call.name, bindCall(instance, copy, call)]));
  return Object.assign(calls, { scratch, memory, constants, listKernels, host: createJobHost(instance) });
}

module.exports = { bindWasm };
