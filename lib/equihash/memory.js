'use strict';

// Keeps solvers within memory. Systems that overcommit would grant a workspace and then kill the process.
//
// The system counts a workspace only as its pages are touched. So a solve that needs new memory reserves it in a
// count that all Workers share, and starts only if the available memory covers every reservation.

const { memory, nextMicrotask, sleep } = require('../platform');
const { binding, backend } = require('../internal/binding');
const { checkInteger } = require('../internal/check');
const { TricryptError, checkStatus } = require('../errors');
const { idleWorkspaceBytes } = require('../internal/jobs');
const { solvesAtOnce } = require('../internal/queues');
const { onAbort, throwIfAborted } = require('../internal/signals');
const { Semaphore } = require('../internal/semaphore');

const { availableMemory } = memory();

/** @import { Signal } from '../platform/types' */

/**
 * @typedef {import('./puzzle').Puzzle} Puzzle
 * @typedef {(room: number) => void} Refuse Throws if a solve must not start with only `room` bytes.
 */

/** Asking the system takes longer than solving a puzzle that needs less than this. */
const NEGLIGIBLE = 2 ** 21;
const MEBIBYTE = 2 ** 20;
/** Another Worker cannot tell this one that its solve has ended. */
const RETRY_MILLISECONDS = 20;

/** Of the solves that wait for room, only the first is woken when some is released. */
const waiting = new Semaphore(1);
/** @type {(() => void) | undefined} */
let wakeFirst;
let waiters = 0;
/** This thread's solves under way: how many in all and of each size, and the mebibytes that they reserve. */
const running = { count: 0, bySize: /** @type {Map<number, number>} */ (new Map()), reserved: 0 };

/** @param {number} size */
const countRunning = (size) => running.bySize.get(size) ?? 0;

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
 * @returns {number} The bytes that it may take, once this thread's other solves have ended.
 */
function memoryLimit(maxMemory, wanted) {
  if (maxMemory === undefined) {
    let held = idleWorkspaceBytes();
    for (const [size, count] of running.bySize) held += size * Math.min(count, solvesAtOnce(size));
    return wanted < NEGLIGIBLE || wanted <= held ? wanted : availableMemory() + held;
  }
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

/** @type {(puzzle: Puzzle, needed: number, maxMemory: unknown) => Refuse} A caller's own limit overrules ours. */
const refusalFor = (puzzle, needed, maxMemory) => (room) => {
  if (maxMemory === undefined) throw tooLarge(puzzle, needed, `this process may use only ${room} more`);
};

/**
 * @param {Puzzle} puzzle
 * @param {number} needed
 * @param {unknown} maxMemory The option.
 */
function checkMemory(puzzle, needed, maxMemory) {
  const limit = memoryLimit(maxMemory, needed);
  if (needed <= limit) return;
  refusalFor(puzzle, needed, maxMemory)(limit);
  throw tooLarge(puzzle, needed, `maxMemory is ${limit}`);
}

/**
 * Counts a solve as under way, whether or not it fits. It reserves nothing if it will take over a workspace.
 * @param {number} needed
 * @param {boolean} [willQueue] Whether it gets its workspace only when another solve has ended.
 * @returns {{ room: number, alone: boolean, release(): void }} `room` is what the others leave for it, and
 *   `alone` whether there are none to wait for.
 */
function reserve(needed, willQueue) {
  const idle = idleWorkspaceBytes();
  const mebibytes = willQueue || needed <= idle ? 0 : Math.ceil(needed / MEBIBYTE);
  /** @param {1 | -1} sign */
  const count = (sign) => {
    running.count += sign;
    running.bySize.set(needed, countRunning(needed) + sign);
    if (countRunning(needed) === 0) running.bySize.delete(needed);
    running.reserved += sign * mebibytes;
    const own = Math.min(running.reserved, 2 ** 32 - 1);
    return checkStatus(binding.equihashReserveMemory(own)) - own + running.reserved;
  };
  // Reserving comes before reading, so that of two Workers the later sees the earlier.
  const others = count(1) - mebibytes;
  const room = mebibytes ? Math.max(0, availableMemory() + idle - others * MEBIBYTE) : needed;
  return { room, alone: others === 0 && running.count === 1, release: () => void count(-1) };
}

/**
 * Starts a solve if there is room, or if waiting could make none.
 * @template T
 * @param {number} needed
 * @param {() => Promise<T>} solve
 * @param {Refuse} [refuse]
 * @returns {Promise<T> | undefined}
 */
function tryToStart(needed, solve, refuse) {
  const { room, alone, release } = reserve(needed, countRunning(needed) >= solvesAtOnce(needed));
  if (needed > room && !alone) return void release();
  const run = async () => {
    if (needed > room) refuse?.(room);
    return solve();
  };
  return run().finally(() => {
    release();
    wakeFirst?.();
  });
}

/**
 * @template T
 * @param {() => Promise<T> | undefined} start
 * @param {Signal | undefined} signal
 * @returns {Promise<T>}
 */
function startInTurn(start, signal) {
  return new Promise((resolve, reject) => {
    throwIfAborted(signal);
    /** @param {boolean} wasFirst */
    const leaveQueue = (wasFirst) => {
      waiters--;
      unwatch();
      if (!wasFirst) return;
      wakeFirst = undefined;
      nextMicrotask(() => waiting.release());
    };
    const attempt = () => {
      wakeFirst = attempt;
      const started = start();
      if (started) {
        leaveQueue(true);
        resolve(started);
      } else if (running.count === 0) {
        sleep(RETRY_MILLISECONDS).then(() => wakeFirst === attempt && attempt());
      }
    };
    const unwatch = onAbort(signal, () => {
      leaveQueue(!waiting.cancel(attempt));
      reject(signal?.reason);
    });
    waiters++;
    waiting.acquire(attempt);
  });
}

/**
 * Runs a solve once those before it, and those of other Workers, have left it room.
 * @template T
 * @param {number} needed
 * @param {Signal | undefined} signal
 * @param {() => Promise<T>} solve
 * @param {Refuse} [refuse]
 * @returns {Promise<T>}
 */
function whenMemoryAllows(needed, signal, solve, refuse) {
  if (needed < NEGLIGIBLE) return solve();
  const start = () => tryToStart(needed, solve, refuse);
  // Small solves that overtook the queue could keep a large one waiting for ever.
  return (waiters === 0 && start()) || startInTurn(start, signal);
}

/**
 * Runs a solve that cannot wait.
 * @template T
 * @param {number} needed
 * @param {() => T} solve
 * @param {Refuse} refuse
 * @returns {T}
 */
function ifMemoryAllows(needed, solve, refuse) {
  if (needed < NEGLIGIBLE) return solve();
  const { room, release } = reserve(needed);
  try {
    if (needed > room) refuse(room);
    return solve();
  } finally {
    release();
  }
}

module.exports = {
  workspaceSize,
  memoryLimit,
  tooLarge,
  refusalFor,
  checkMemory,
  whenMemoryAllows,
  ifMemoryAllows,
};
