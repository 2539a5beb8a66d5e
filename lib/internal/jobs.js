'use strict';

// Runs the binding's jobs (src/job.h), at once or in the background.

const { availableParallelism } = require('node:os');
const { setTimeout } = require('node:timers');
const { binding } = require('./binding');
const { checkInteger, checkLimit, describe } = require('./check');
const { TricryptError, Status } = require('./errors');
const { Turnstile } = require('./turnstile');

/**
 * @typedef {import('./types').JobArguments} JobArguments
 *
 * @typedef {object} AsyncOptions
 * @property {AbortSignal} [signal] Stops the work; the promise then rejects with `signal.reason`.
 * @property {number} [threads] From 1, the default, to 256.
 */

const UNFINISHED = 1;
const IDLE_MILLISECONDS = 1000;
const { host } = binding;

// One of libuv's four threads is always left to `fs` and `dns`.
const pool = new Turnstile(3);
// More puzzles at once than cores would add memory and no speed.
const ownThreads = new Turnstile(Math.max(2, availableParallelism()));

/** @type {NodeJS.Timeout | undefined} */
let idleTimer;

/** Gives idle workspaces back to the system once no job has ended for a while. */
function releaseWorkspacesLater() {
  idleTimer ??= setTimeout(() => host.releaseIdle(), IDLE_MILLISECONDS).unref();
  idleTimer.refresh();
}

/**
 * @param {unknown} signal
 * @returns {AbortSignal | undefined}
 */
function checkSignal(signal) {
  if (signal === undefined || signal instanceof AbortSignal) return signal;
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
 * Advances a task through a turnstile until it ends or is aborted.
 * @param {number} task
 * @param {Turnstile} turnstile
 * @param {AbortSignal | undefined} signal
 * @returns {Promise<number>} Its last status.
 */
function drive(task, turnstile, signal) {
  return new Promise((resolve) => {
    /** @param {number} status */
    const end = (status) => {
      signal?.removeEventListener('abort', abort);
      resolve(status);
    };
    /** @param {number} status */
    const advanced = (status) => {
      // The turnstile is left only after the caller has closed the task, so the next can take its workspace.
      if (status === UNFINISHED && !signal?.aborted) turnstile.enter(advance);
      else end(status);
      queueMicrotask(() => turnstile.leave());
    };
    const advance = () => {
      const status = host.advance(task, advanced);
      if (status < 0) advanced(status);
    };
    const abort = () => {
      if (turnstile.withdraw(advance)) end(Status.STATE);
      else host.stop(task);
    };
    signal?.addEventListener('abort', abort);
    turnstile.enter(advance);
  });
}

/**
 * Copies `args` at once, works in the background, and then fills the outputs among them.
 * @param {string} name
 * @param {JobArguments} args
 * @param {AsyncOptions} [options] Already read, but not yet checked.
 * @returns {Promise<number>} The job's status.
 */
async function runJob(name, args, options = {}) {
  const signal = checkSignal(options.signal);
  const threads = checkThreads(options.threads);
  signal?.throwIfAborted();
  const job = host.jobs[name];
  const task = host.open(job.id, args, threads);
  if (task < 0) return task;

  const status = await drive(task, job.ownThreads || threads > 1 ? ownThreads : pool, signal);
  const closed = host.close(task, status === Status.OK && !signal?.aborted ? args : undefined);
  releaseWorkspacesLater();
  signal?.throwIfAborted();
  return status || closed;
}

module.exports = { checkSignal, checkThreads, measureJob, idleWorkspaceBytes, runJobSync, runJob };
