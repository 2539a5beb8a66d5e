'use strict';

// Instantiates src/wasm/exports.cc and reads its tables.

const { Heap } = require('./heap');

/**
 * @typedef {{ access: number, size: number }} Param
 * @typedef {{ address: number, name: string, params: Param[], traits: number }} Entry A call or a job.
 * @typedef {ReturnType<typeof instantiate>} Instance
 */

/** @param {Uint8Array<ArrayBuffer>} code */
function instantiate(code) {
  const instance = new WebAssembly.Instance(new WebAssembly.Module(code));
  const { memory, __heap_base: heapBase } = /** @type {any} */ (instance.exports);
  const exports = /** @type {Record<string, (...args: number[]) => number>} */ (instance.exports);
  const heap = new Heap(memory, heapBase.value);
  exports.__wasm_call_ctors?.(); // A browser's modules compute their curves' tables.

  /** @type {(address: number, index: number) => number} */
  const word = (address, index) => heap.words[address / 4 + index];
  /** @param {number} address */
  const text = (address) =>
    String.fromCharCode(...heap.bytes.subarray(address, heap.bytes.indexOf(0, address)));

  /** @param {(index: number) => number} rowAt */
  function rows(rowAt) {
    const addresses = [];
    for (let address; (address = rowAt(addresses.length));) addresses.push(address);
    return addresses;
  }

  /** @type {(address: number) => Entry} */
  const entryAt = (address) => ({
    address,
    name: text(word(address, 0)),
    params: Array.from({ length: word(address, 2) }, (_, i) => ({
      access: word(word(address, 1), 3 * i),
      size: word(word(address, 1), 3 * i + 1),
    })),
    traits: word(address, 3),
  });

  /**
   * @template T
   * @param {(index: number) => number} rowAt
   * @param {(address: number) => T} valueOf
   */
  const byName = (rowAt, valueOf) =>
    Object.fromEntries(rows(rowAt).map((row) => [text(word(row, 0)), valueOf(row)]));

  const constants = byName(exports.constantAt, (row) => word(row, 1));
  const scratchAddress = heap.allocate(constants.SCRATCH_SIZE);
  if (scratchAddress === 0) throw new RangeError('WebAssembly has no memory to start with');
  return {
    exports,
    memory,
    heap,
    constants,
    calls: rows(exports.callAt).map(entryAt),
    jobs: rows(exports.jobAt).map(entryAt),
    listKernels: () => byName(exports.kernelAt, (row) => text(exports.kernelName(row))),
    // Outside the module's memory, so that growth never empties a view of it.
    scratch: new Uint8Array(constants.SCRATCH_SIZE),
    scratchAddress,
  };
}

module.exports = { instantiate };
