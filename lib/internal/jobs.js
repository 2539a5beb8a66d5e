'use strict';

// Runs the binding's jobs (src/job.h), at once or in the background.

const { countCores, nextMicrotask, setIdleTimer } = require('#platform');
const { binding, backend } = require('./binding');
const { checkInteger, checkLimit, describe } = require('./check');
const { TricryptError, Status, UNFINISHED } = require('./errors');
const { onAbort } = require('./signals');
const { Semaphore } = require('./semaphore');

/** @import { Signal } from '../platform/types' */

/**
 * @typedef {import('./types').JobArguments} JobArguments
 *
 * @typedef {object} AsyncOptions
 * @property {Signal} [signal] Stops the work; the promise then rejects with `signal.reason`.
 * @property {number} [threads] From 1, the default, to 256.
 */

const IDLE_MILLISECONDS = 1000;
const { host } = binding;

/**
 * @typedef {object} Queue
 * @property {Semaphore} begun Held from a task's first slice to its last, as its workspace is.
 * @property {Semaphore} running Held for one slice.
 */

/** @type {Queue} Short jobs can overtake long ones, and one of libuv's four threads is left to `fs` and `dns`. */
const pool = { begun: new Semaphore(16), running: new Semaphore(3) };

/** @type {Queue} More puzzles at once than cores would add memory and no speed. */
const ownThreads = {
  begun: new Semaphore(backend === 'wasm' ? 2 : Math.max(2, countCores())),
  running: new Semaphore(Infinity),
};

let jobsEnded = 0;
let timerIsSet = false;

/** Gives idle workspaces back to the system once no job has ended for a while. */
function releaseWorkspacesLater() {
  const seen = ++jobsEnded;
  if (timerIsSet) return;
  timerIsSet = true;
  setIdleTimer(IDLE_MILLISECONDS, () => {
    timerIsSet = false;
    if (seen === jobsEnded) host.releaseIdle();
    else releaseWorkspacesLater();
  });
}

/**
 * @param {unknown} signal
 * @returns {Signal | undefined}
 */
function checkSignal(signal) {
  if (signal === undefined) return signal;
  // A test environment may have a class of its own, beside the platform's.
  const given = /** @type {Signal} */ (signal);
  if (describe(given) === 'an AbortSignal' && typeof given.throwIfAborted === 'function') return given;
  throw new TricryptError('ERR_TC_OPTION', `signal must be an AbortSignal, not ${describe(signal)}`);
}

/**
 * @param {unknown} threads
 * @returns {number}
 */
function checkThreads(threads) {
  if (threads === undefined) return 1;
  if (Number.isInteger(threads)) checkLimit(Number(threads), 'threads', binding.constants.MAX_WORKERS);
  return checkInteger(threads, 'threads', 1, binding.constants.MAX_WORKERS);
}

/**
 * Refuses a bad or aborted call before its input is copied. A signal can run the caller's code, so bytes are
 * checked afterwards.
 * @param {AsyncOptions} options Already read.
 * @returns {{ signal: Signal | undefined, threads: number }}
 */
function checkAsyncOptions(options) {
  const checked = { signal: checkSignal(options.signal), threads: checkThreads(options.threads) };
  checked.signal?.throwIfAborted();
  return checked;
}

/**
 * @param {string} name
 * @param {JobArguments} args
 * @param {number} [threads]
 * @returns {number} The bytes of workspace that the job would take, or a negative status.
 */
function measureJob(name, args, threads = 1) {
  return host.measure(host.jobs[name].id, args, threads);
}

/** @returns {number} Memory that finished jobs still hold, and that the next large job takes over. */
function idleWorkspaceBytes() {
  return host.idleBytes();
}

/**
 * @param {string} name
 * @param {JobArguments} args
 * @returns {number} The job's status.
 */
function runJobSync(name, args) {
  const status = host.runSync(host.jobs[name].id, args, 1);
  releaseWorkspacesLater();
  return status;
}

/**
 * Advances a task until it ends or is aborted.
 * @param {number} task
 * @param {Queue} queue
 * @param {Signal | undefined} signal
 * @returns {Promise<number>} Its last status.
 */
function drive(task, { begun, running }, signal) {
  return new Promise((resolve) => {
    /** @param {number} status */
    const end = (status) => {
      unwatch();
      resolve(status);
    };
    /** @param {number} status */
    const finish = (status) => {
      end(status);
      // Only after the caller has closed the task, so that the next can take its workspace.
      nextMicrotask(() => begun.release());
    };
    /** @param {number} status */
    const advanced = (status) => {
      if (status === UNFINISHED && !signal?.aborted) takeTurn();
      else finish(status);
      nextMicrotask(() => running.release());
    };
    const advance = () => {
      const status = host.advance(task, advanced);
      if (status < 0) advanced(status);
    };
    const takeTurn = () => running.acquire(advance);
    const unwatch = onAbort(signal, () => {
      if (begun.cancel(takeTurn)) end(Status.STATE);
      else if (running.cancel(advance)) finish(Status.STATE);
      else host.stop(task);
    });
    begun.acquire(takeTurn);
  });
}

/**
 * Copies `args` at once, works in the background, and then fills the outputs among them.
 * @param {string} name
 * @param {JobArguments} args
 * @param {AsyncOptions} [options] Already checked.
 * @returns {Promise<number>} The job's status.
 */
async function runJob(name, args, { signal, threads = 1 } = {}) {
  const job = host.jobs[name];
  // Before the signal is touched, which may run the caller's code.
  const task = host.open(job.id, args, threads);
  if (task < 0) return task;

  let status, outputs, closed;
  try {
    signal?.throwIfAborted();
    status = await drive(task, job.ownThreads || threads > 1 ? ownThreads : pool, signal);
    signal?.throwIfAborted();
    if (status === Status.OK) outputs = args;
  } finally {
    closed = host.close(task, outputs);
    releaseWorkspacesLater();
  }
  return status || closed;
}

module.exports = {
  checkSignal,
  checkThreads,
  checkAsyncOptions,
  measureJob,
  idleWorkspaceBytes,
  runJobSync,
  runJob,
};
