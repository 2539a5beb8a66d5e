'use strict';

// The same binding as the addon's, over the WebAssembly build.

const { Access, Frame } = require('./frame');
const { createJobHost } = require('./job-host');
const { instantiate } = require('./module');

/**
 * @param {import('./module').Instance} instance
 * @param {import('./module').Entry} call
 * @returns {(...args: unknown[]) => number}
 */
function bindCall({ exports, heap, scratch }, { address, params }) {
  const frame = new Frame(heap, params);
  const scratchIndex = params.findIndex(({ access }) => access === Access.SCRATCH);
  return (...args) => {
    if (scratchIndex >= 0) args.splice(scratchIndex, 0, scratch);
    const status = frame.open(args);
    if (status < 0) {
      scratch.fill(0); // The call would have wiped its inputs there.
      return status;
    }
    try {
      const result = exports.runCall(address, frame.address);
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
