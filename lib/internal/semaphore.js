'use strict';

/** A counting semaphore. Waiters get its permits in order of arrival. */
class Semaphore {
  #free;
  /** @type {Set<() => void>} */
  #waiting = new Set();
  /** Kept, since a new iterator would step over every entry deleted so far. It is never run to its end. */
  #queue = this.#waiting.values();
  /** Since the iterator was made. */
  #cancelled = 0;

  /** @param {number} permits */
  constructor(permits) {
    this.#free = permits;
  }

  get waiting() {
    return this.#waiting.size;
  }

  /**
   * Calls `grant`, now or later. Whoever is granted a permit must `release`.
   * @param {() => void} grant
   */
  acquire(grant) {
    if (this.#free === 0) {
      this.#waiting.add(grant);
      return;
    }
    this.#free--;
    grant();
  }

  /**
   * @param {() => void} grant
   * @returns {boolean} Whether it was still waiting, and now never will be called.
   */
  cancel(grant) {
    const wasWaiting = this.#waiting.delete(grant);
    // An idle iterator holds on to every table that the set has outgrown.
    if (wasWaiting && ++this.#cancelled > this.#waiting.size) {
      this.#queue = this.#waiting.values();
      this.#cancelled = 0;
    }
    return wasWaiting;
  }

  release() {
    if (this.#waiting.size === 0) {
      this.#free++;
      return;
    }
    const next = /** @type {() => void} */ (this.#queue.next().value);
    this.#waiting.delete(next);
    next();
  }
}

module.exports = { Semaphore };
