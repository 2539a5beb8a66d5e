'use strict';

// Clocks and timers that keep running under a test's fake ones, whenever those are installed. Fakes replace the
// global timers, the functions of node:timers and node:timers/promises, `queueMicrotask`, `nextTick`, `hrtime`,
// `performance` and `Date`. They leave `process.uptime` and the methods of the scheduler's class.

const { uptime } = process;
const settled = Promise.resolve();

/** @type {{ yield(): Promise<void>, wait(delay: number, options: { ref: boolean }): Promise<void> }} */
let realScheduler;

function scheduler() {
  if (realScheduler) return realScheduler;
  const shared = require('node:timers/promises').scheduler;
  // node:test shadows `wait` on the instance.
  const methods = { yield: shared.yield, wait: Object.getPrototypeOf(shared).wait ?? shared.wait };
  return (realScheduler = { yield: methods.yield.bind(shared), wait: methods.wait.bind(shared) });
}

/** @returns {number} Milliseconds on a clock that never goes back. */
const now = () => uptime() * 1000;

/** @param {() => void} callback Called once the running code, and the promise reactions queued so far, are done. */
function nextMicrotask(callback) {
  settled.then(callback);
}

/** @param {() => void} callback Called after the event loop has next looked for I/O. It keeps the process alive. */
function nextTurn(callback) {
  scheduler().yield().then(callback);
}

/**
 * Calls back after a delay, unless the process has nothing else to do and ends first.
 * @param {number} milliseconds
 * @param {() => void} callback
 */
function setIdleTimer(milliseconds, callback) {
  scheduler().wait(milliseconds, { ref: false }).then(callback);
}

/** @type {(milliseconds: number) => Promise<void>} It keeps the process alive. */
const sleep = (milliseconds) => scheduler().wait(milliseconds, { ref: true });

module.exports = { sleep, now, nextMicrotask, nextTurn, setIdleTimer };
