'use strict';

/** Lets a fixed number of holders through at once, and the rest in order of arrival. */
class Turnstile {
  #free;
  /** @type {Set<() => void>} */
  #waiting = new Set();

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
    return this.#waiting.delete(admit);
  }

  leave() {
    const [next] = this.#waiting;
    if (next === undefined) {
      this.#free++;
      return;
    }
    this.#waiting.delete(next);
    next();
  }
}

module.exports = { Turnstile };
