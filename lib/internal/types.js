'use strict';

// What the addon and the WebAssembly build both provide.

/**
 * @typedef {readonly (Uint8Array | number)[]} HostArguments A number may stand for a list from `packList`.
 *
 * @typedef {object} JobHost Runs the jobs of src/job.h. A negative result is a status.
 * @property {Record<string, { id: number, ownThreads: boolean }>} jobs
 * @property {(job: number, args: HostArguments, workers: number) => number} measure
 * @property {(job: number, args: HostArguments, workers: number) => number} runSync
 * @property {(job: number, args: HostArguments, workers: number) => number} open Copies `args`; gives a task.
 * @property {(task: number, done: (status: number) => void) => number} advance Does some or all of the work.
 * @property {(task: number) => number} workspaceSize
 * @property {(task: number) => number} yield Makes a task on its own threads end its `advance` soon, unfinished.
 * @property {(task: number) => number} stop Makes the current `advance` end early.
 * @property {(task: number, args?: readonly unknown[]) => number} close Fills the outputs in `args`; wipes the copies.
 * @property {(size: number, write: (list: Uint8Array) => void) => number} packList Lends `write` the memory for a
 *   list, and gives its number. `Status.BACKEND` means that this runtime cannot lend memory.
 * @property {(list: number) => number} releaseList Unless a job has taken it.
 * @property {() => number} idleBytes
 * @property {() => number} releaseIdle Frees old workspaces. Gives the milliseconds until the next expires, or 0.
 *
 * @typedef {object} HostParts
 * @property {Uint8Array} scratch What `Scratch` parameters see. No caller's code may run while it is in use.
 * @property {{ buffer: ArrayBuffer }} [memory] WebAssembly's, so that tests can search it for secrets.
 * @property {Record<string, number>} constants
 * @property {JobHost} host
 * @property {() => Record<string, string>} listKernels
 *
 * @typedef {HostParts & Record<string, (...args: (Uint8Array | number)[]) => number>} Binding
 *   With the calls of src/calls/, by name.
 *
 * @typedef {import('./levels').Backend} Backend
 */

module.exports = {};
