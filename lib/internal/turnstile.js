'use strict';

/** Lets a fixed number of holders through at once, and the rest in order of arrival. */
class Turnstile {
  #free;
  /** @type {Set<() => void>} */
  #waiting = new Set();
  /** Kept, since a new iterator would step over every entry deleted so far. It is never run to its end. */
  #queue = this.#waiting.values();
  /** Since the iterator was made. */
  #withdrawn = 0;

  /** @param {number} width */
  constructor(width) {
    this.#free = width;
  }

  /**
   * Calls `admit`, now or later. Whoever is admitted must `leave`.
   * @param {() => void} admit
   */
  enter(admit) {
    if (this.#free === 0) {
      this.#waiting.add(admit);
      return;
    }
    this.#free--;
    admit();
  }

  /**
   * @param {() => void} admit
   * @returns {boolean} Whether it was still waiting, and now never will be called.
   */
  withdraw(admit) {
    const wasWaiting = this.#waiting.delete(admit);
    // An idle iterator holds on to every table that the set has outgrown.
    if (wasWaiting && ++this.#withdrawn > this.#waiting.size) {
      this.#queue = this.#waiting.values();
      this.#withdrawn = 0;
    }
    return wasWaiting;
  }

  leave() {
    if (this.#waiting.size === 0) {
      this.#free++;
      return;
    }
    const next = /** @type {() => void} */ (this.#queue.next().value);
    this.#waiting.delete(next);
    next();
  }
}

module.exports = { Turnstile };
