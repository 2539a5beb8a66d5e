'use strict';

const PAGE = 65536;
const ALIGNMENT = 64;

/** @param {number} size */
const align = (size) => Math.ceil(size / ALIGNMENT) * ALIGNMENT;

/** First-fit allocation in a WebAssembly memory, which grows but can never shrink. */
class Heap {
  #memory;
  #base;
  /** @type {{ start: number, end: number }[]} In order of address. */
  #used = [];

  /**
   * @param {WebAssembly.Memory} memory
   * @param {number} base The first address that the module itself does not use.
   */
  constructor(memory, base) {
    this.#memory = memory;
    this.#base = align(base);
    /** Growth replaces both views. */
    this.bytes = new Uint8Array(memory.buffer);
    this.words = new Uint32Array(memory.buffer);
  }

  /**
   * @param {number} size
   * @returns {number} An address aligned to 64, or 0 if the memory cannot grow that far.
   */
  allocate(size) {
    let start = this.#base;
    let index = 0;
    for (; index < this.#used.length && start + size >= this.#used[index].start; index++) {
      start = this.#used[index].end;
    }
    const end = align(start + size + 1);
    if (end > this.bytes.length && !this.#growTo(end)) return 0;
    this.#used.splice(index, 0, { start, end });
    return start;
  }

  /** @param {number} address */
  free(address) {
    this.#used.splice(
      this.#used.findIndex(({ start }) => start === address),
      1,
    );
  }

  /** @param {number} end */
  #growTo(end) {
    try {
      this.#memory.grow(Math.ceil((end - this.bytes.length) / PAGE));
    } catch {
      return false;
    }
    this.bytes = new Uint8Array(this.#memory.buffer);
    this.words = new Uint32Array(this.#memory.buffer);
    return true;
  }
}

module.exports = { Heap, align };
