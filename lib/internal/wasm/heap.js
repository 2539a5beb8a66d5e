'use strict';

const PAGE = 65536;
const ALIGNMENT = 64;

/** @param {number} size */
const align = (size) => Math.ceil(size / ALIGNMENT) * ALIGNMENT;

/** Even an empty block takes room, so that no two share an address. */
const roomFor = (/** @type {number} */ size) => align(size || 1);

/** Sizes with the same highest bit share a class. */
const classOf = (/** @type {number} */ size) => 31 - Math.clz32(size);

/** @typedef {{ start: number, end: number, place: number }} Gap `place` is its index in its class. */

/** The free ranges between blocks. Each operation takes constant time, however many there are. */
class Gaps {
  /** @type {Map<number, Gap>} By start and by end, which never clash since no two gaps touch. */
  #edges = new Map();
  /** @type {Gap[][]} */
  #classes = Array.from({ length: 32 }, () => []);

  /**
   * @param {number} start
   * @param {number} end
   */
  add(start, end) {
    const peers = this.#classes[classOf(end - start)];
    const gap = { start, end, place: peers.length };
    peers.push(gap);
    this.#edges.set(start, gap).set(end, gap);
  }

  /**
   * Removes the gap that starts or ends at an address.
   * @param {number} edge
   */
  takeAt(edge) {
    const gap = this.#edges.get(edge);
    if (!gap) return undefined;
    this.#edges.delete(gap.start);
    this.#edges.delete(gap.end);
    const peers = this.#classes[classOf(gap.end - gap.start)];
    const last = /** @type {Gap} */ (peers.pop());
    if (last !== gap) peers[(last.place = gap.place)] = last;
    return gap;
  }

  /**
   * Removes a gap of at least `size` bytes. It tries only the last of each class.
   * @param {number} size
   */
  takeFitting(size) {
    if (this.#edges.size === 0) return undefined;
    for (let i = classOf(size); i < this.#classes.length; i++) {
      const gap = this.#classes[i].at(-1);
      if (gap && gap.end - gap.start >= size) return this.takeAt(gap.start);
    }
    return undefined;
  }
}

/** Allocation in a WebAssembly memory, which grows but can never shrink. */
class Heap {
  #memory;
  /** Everything from here up is free. */
  #top;
  #gaps = new Gaps();

  /**
   * @param {WebAssembly.Memory} memory
   * @param {number} base The first address that the module itself does not use.
   */
  constructor(memory, base) {
    this.#memory = memory;
    this.#top = align(base);
    /** Growth replaces both views. */
    this.bytes = new Uint8Array(memory.buffer);
    this.words = new Uint32Array(memory.buffer);
  }

  /**
   * @param {number} size
   * @returns {number} An address aligned to 64, or 0 if the memory cannot grow that far.
   */
  allocate(size) {
    const room = roomFor(size);
    const gap = size < 2 ** 32 - ALIGNMENT ? this.#gaps.takeFitting(room) : undefined;
    if (gap) {
      if (gap.start + room < gap.end) this.#gaps.add(gap.start + room, gap.end);
      return gap.start;
    }
    // One byte spare, so that a pointer just past a block never wraps to null.
    const start = this.#top;
    if (start + room >= this.bytes.length && !this.#growTo(start + room + 1)) return 0;
    this.#top += room;
    return start;
  }

  /**
   * @param {number} address
   * @param {number} size As it was allocated.
   */
  free(address, size) {
    const start = this.#gaps.takeAt(address)?.start ?? address;
    const end = address + roomFor(size);
    if (end === this.#top) this.#top = start;
    else this.#gaps.add(start, this.#gaps.takeAt(end)?.end ?? end);
  }

  /** @param {number} end */
  #growTo(end) {
    const needed = Math.ceil((end - this.bytes.length) / PAGE);
    // Each growth may start a garbage collection, so small steps are rounded up to an eighth of the whole.
    return this.#grow(Math.max(needed, Math.floor(this.bytes.length / PAGE / 8))) || this.#grow(needed);
  }

  /** @param {number} pages */
  #grow(pages) {
    try {
      this.#memory.grow(pages);
    } catch {
      return false;
    }
    this.bytes = new Uint8Array(this.#memory.buffer);
    this.words = new Uint32Array(this.#memory.buffer);
    return true;
  }
}

module.exports = { Heap, align };
