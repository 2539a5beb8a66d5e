'use strict';

// Runs the binding's jobs (src/job.h), at once or in the background.

const { binding } = require('./binding');
const { checkInteger, checkLimit } = require('./check');
const { Status } = require('../errors');
const { JobList } = require('./list');
const { queueFor } = require('./queues');
const { checkSignal, throwIfAborted } = require('./signals');
const { ageWorkspaces } = require('./workspaces');

/** @import { Signal } from '../platform/types' */

/**
 * @typedef {readonly (Uint8Array | number | JobList)[]} JobArguments
 *
 * @typedef {object} AsyncOptions
 * @property {Signal} [signal] Stops the work; the promise then rejects with `signal.reason`.
 * @property {number} [threads] From 1, the default, to 256.
 */

const { host } = binding;

/**
 * Hands a job's arguments to the host, which takes over the lists among them.
 * @param {'runSync' | 'open'} method
 * @param {number} job
 * @param {JobArguments} args
 * @param {number} threads
 */
function submit(method, job, args, threads) {
  const result = host[method](
    job,
    args.map((arg) => (arg instanceof JobList ? arg.argument : arg)),
    threads,
  );
  if (result < 0) for (const arg of args) if (arg instanceof JobList) arg.release();
  return result;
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
  throwIfAborted(checked.signal);
  return checked;
}

/**
 * @param {string} name
 * @param {import('./types').HostArguments} args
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
  const status = submit('runSync', host.jobs[name].id, args, 1);
  ageWorkspaces();
  return status;
}

/**
 * Copies `args` at once, works in the background, and then fills the outputs among them.
 * @param {string} name
 * @param {JobArguments} args
 * @param {AsyncOptions} [options] Already checked.
 * @returns {Promise<number>} The job's status.
 */
function runJob(name, args, { signal, threads = 1 } = {}) {
  const job = host.jobs[name];
  // Before the signal is touched, which may run the caller's code.
  const task = submit('open', job.id, args, threads);
  if (task < 0) return Promise.resolve(task);

  return new Promise((resolve, reject) => {
    /** @param {number} status */
    const close = (status) => {
      let outputs;
      try {
        throwIfAborted(signal);
        if (status === Status.OK) outputs = args;
      } catch (reason) {
        reject(reason);
      }
      const closed = host.close(task, outputs);
      ageWorkspaces();
      resolve(status || closed);
    };
    try {
      throwIfAborted(signal);
      queueFor(job, task, threads).run(job.id, task, signal, close);
    } catch (reason) {
      reject(reason);
      close(Status.STATE);
    }
  });
}

module.exports = {
  checkThreads,
  checkAsyncOptions,
  measureJob,
  idleWorkspaceBytes,
  runJobSync,
  runJob,
};
