'use strict';

// Keeps solvers within memory. Systems that overcommit would grant a workspace and then kill the process.

const { availableMemory, nextMicrotask } = require('#platform');
const { binding, backend } = require('../internal/binding');
const { checkInteger } = require('../internal/check');
const { TricryptError, checkStatus } = require('../internal/errors');
const { idleWorkspaceBytes } = require('../internal/jobs');
const { onAbort } = require('../internal/signals');
const { Semaphore } = require('../internal/semaphore');

/** @import { Signal } from '../platform/types' */

/** @typedef {import('./puzzle').Puzzle} Puzzle */

/** Asking the system takes longer than solving a puzzle that needs less than this. */
const NEGLIGIBLE = 2 ** 21;

/** Of the solves that wait for room, only the first is woken when some is released. */
const waiting = new Semaphore(1);
/** @type {(() => void) | undefined} */
let wakeFirst;
let waiters = 0;
/** The bytes of the solves under way, and what was usable before the first of them began. */
let held = 0;
let usableBefore = 0;

/** @returns {number} What the process may still use, counting what its solves hold. */
function usableMemory() {
  if (held > 0) return usableBefore;
  usableBefore = availableMemory() + idleWorkspaceBytes();
  return usableBefore;
}

/**
 * @param {Puzzle} puzzle
 * @param {number} threads
 * @returns {number}
 */
function workspaceSize(puzzle, threads) {
  return checkStatus(binding.equihashWorkspaceSize(puzzle.chain, backend === 'wasm' ? 1 : threads));
}

/**
 * @param {unknown} maxMemory The option.
 * @param {number} wanted The most bytes that the caller has a use for.
 * @returns {number} The bytes that it may take.
 */
function memoryLimit(maxMemory, wanted) {
  if (maxMemory === undefined) return wanted < NEGLIGIBLE ? wanted : usableMemory();
  return maxMemory === Infinity ? Infinity : checkInteger(maxMemory, 'maxMemory', 0, Number.MAX_SAFE_INTEGER);
}

/**
 * @param {Puzzle} puzzle
 * @param {number} needed
 * @param {string} obstacle
 * @returns {TricryptError}
 */
function tooLarge({ n, k }, needed, obstacle) {
  return new TricryptError('ERR_TC_LIMIT', `solving ${n}/${k} needs ${needed} bytes, but ${obstacle}`);
}

/**
 * @param {Puzzle} puzzle
 * @param {number} needed
 * @param {unknown} maxMemory The option.
 */
function checkMemory(puzzle, needed, maxMemory) {
  const limit = memoryLimit(maxMemory, needed);
  if (needed <= limit) return;
  const obstacle =
    maxMemory === undefined ? `this process may use only ${limit} more` : `maxMemory is ${limit}`;
  throw tooLarge(puzzle, needed, obstacle);
}

/**
 * @param {number} needed
 * @returns {boolean} Whether there was room, which is now held.
 */
function reserve(needed) {
  if (held + needed > usableMemory() && held > 0) return false;
  held += needed;
  return true;
}

/**
 * @param {number} needed
 * @param {Signal | undefined} signal
 * @returns {Promise<void>} Fulfilled once the room is held.
 */
function reserveLater(needed, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const makeWay = () => {
      wakeFirst = undefined;
      nextMicrotask(() => waiting.release());
    };
    const attempt = () => {
      wakeFirst = attempt;
      if (!reserve(needed)) return;
      unwatch();
      makeWay();
      resolve();
    };
    const unwatch = onAbort(signal, () => {
      unwatch();
      if (!waiting.cancel(attempt)) makeWay();
      reject(signal?.reason);
    });
    waiting.acquire(attempt);
  });
}

/**
 * Runs a solve once those before it have left it room.
 * @template T
 * @param {number} needed
 * @param {Signal | undefined} signal
 * @param {() => Promise<T>} solve
 * @returns {Promise<T>}
 */
async function whenMemoryAllows(needed, signal, solve) {
  if (needed < NEGLIGIBLE) return solve();
  // Small solves that overtook the queue could keep a large one waiting for ever.
  if (waiters > 0 || !reserve(needed)) {
    waiters++;
    await reserveLater(needed, signal).finally(() => waiters--);
  }
  try {
    return await solve();
  } finally {
    held -= needed;
    wakeFirst?.();
  }
}

module.exports = { workspaceSize, memoryLimit, tooLarge, checkMemory, whenMemoryAllows };
