'use strict';

// Decides when each background task runs. Tasks that need the same threads share a queue, and take turns in it.

const { countCores, nextMicrotask } = require('../platform');
const { binding, backend } = require('./binding');
const { Status, UNFINISHED } = require('../errors');
const { Semaphore } = require('./semaphore');
const { onAbort } = require('./signals');

/** @import { Signal } from '../platform/types' */

const { host } = binding;

const MAX_BEGUN = 16;
/** One of libuv's four threads is left to `fs` and `dns`. */
const POOL_THREADS = 3;
/** A solve with a smaller workspace ends within about a tenth of a second. */
const LARGE_WORKSPACE = 2 ** 24;

class Queue {
  #maxBegun;
  /** @type {Semaphore[]} By job, so that a backlog of one job does not keep another from its turns. */
  #begun = [];
  #running;
  /** @type {Set<number> | undefined} The tasks on threads of their own, which run until they are asked to yield. */
  #onOwnThreads;

  /**
   * @param {number} maxBegun How many tasks of each job may hold a workspace.
   * @param {Semaphore} running Held for one slice.
   * @param {boolean} ownThreads
   */
  constructor(maxBegun, running, ownThreads) {
    this.#maxBegun = maxBegun;
    this.#running = running;
    if (ownThreads) this.#onOwnThreads = new Set();
  }

  /**
   * Advances a task until it ends or is aborted.
   * @param {number} job
   * @param {number} task
   * @param {Signal | undefined} signal
   * @param {(status: number) => void} close Called once, before the next task may take the workspace.
   */
  run(job, task, signal, close) {
    const begun = (this.#begun[job] ??= new Semaphore(this.#maxBegun));
    const running = this.#running;
    /** @param {number} status */
    const finish = (status) => {
      close(status);
      begun.release();
      unwatch();
    };
    /** @param {number} status */
    const advanced = (status) => {
      this.#onOwnThreads?.delete(task);
      running.release();
      if (aborted) finish(Status.STATE);
      else if (status === UNFINISHED) takeTurn();
      else finish(status);
    };
    const advance = () => {
      const status = host.advance(task, advanced);
      // Not at once, since a long queue of refusals would overflow the stack.
      if (status < 0) return nextMicrotask(() => advanced(status));
      if (this.#onOwnThreads?.add(task) && running.waiting > 0) host.yield(task);
    };
    const takeTurn = () => {
      running.acquire(advance);
      if (running.waiting === 1) this.#onOwnThreads?.forEach((other) => host.yield(other));
    };

    let aborted = false;
    const unwatch = onAbort(signal, () => {
      aborted = true;
      if (begun.cancel(takeTurn)) {
        close(Status.STATE);
        unwatch();
      } else if (running.cancel(advance)) {
        finish(Status.STATE);
      } else {
        host.stop(task);
      }
    });
    begun.acquire(takeTurn);
  }
}

/** WebAssembly works on the event loop's own thread, so all its tasks together get one slice in each turn. */
const eventLoop = backend === 'wasm' ? new Semaphore(1) : undefined;

const sliced = new Queue(MAX_BEGUN, eventLoop ?? new Semaphore(POOL_THREADS), false);

const usableCores = () => (eventLoop ? 2 : Math.max(2, countCores()));

/**
 * @param {number} size Of a solve's workspace.
 * @returns {number} How many such solves hold one at a time. More large ones than cores would add no speed.
 */
const solvesAtOnce = (size) =>
  size < LARGE_WORKSPACE ? Math.max(MAX_BEGUN, 2 * usableCores()) : usableCores();

function makeThreadedQueues() {
  const cores = usableCores();
  /** @param {number} begun */
  const queue = (begun) => new Queue(begun, eventLoop ?? new Semaphore(cores), !eventLoop);
  return {
    parallel: eventLoop ? sliced : queue(Math.max(MAX_BEGUN, 2 * cores)),
    smallSolves: queue(solvesAtOnce(0)),
    largeSolves: queue(solvesAtOnce(LARGE_WORKSPACE)),
  };
}

/** @type {ReturnType<typeof makeThreadedQueues> | undefined} */
let threaded;

/**
 * @param {{ ownThreads: boolean }} job
 * @param {number} task
 * @param {number} threads
 * @returns {Queue}
 */
function queueFor(job, task, threads) {
  if (!job.ownThreads && threads === 1) return sliced;
  threaded ??= makeThreadedQueues();
  if (!job.ownThreads) return threaded.parallel;
  return host.workspaceSize(task) < LARGE_WORKSPACE ? threaded.smallSolves : threaded.largeSolves;
}

module.exports = { queueFor, solvesAtOnce };
