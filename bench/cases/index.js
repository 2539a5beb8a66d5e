'use strict';

/**
 * @typedef {object} Case
 * @property {string} name `operation/size`. The history follows a case by its name.
 * @property {(folder: string) => Uint8Array[][]} inputs One column for each argument, of values of one length.
 *   `folder` holds the tricrypt that is being measured.
 * @property {Prepare} ours It runs in the folder of the tricrypt that it is given.
 * @property {Record<string, Prepare>} [references] Other ways to do the job with tricrypt, timed in the same turns.
 * @property {string} [entry] What `ours` is given, if not the main entry point.
 * @property {Record<string, Prepare>} [rivals] By the module that each is given, or its command if `spawns`.
 * @property {Prepare} [node26] A rival on the node:crypto of Node 26.
 * @property {string[]} [crates] Rivals in ../native. `avx512Crates` join them at that level.
 * @property {string} [operation] What ../native calls the case, if not its name up to the slash.
 * @property {number} [rows] How many distinct calls the timing cycles through; 1 by default.
 * @property {number} [items] How many things one call handles. Figures are shown for each.
 * @property {number} [bytes] The size of each.
 * @property {number} [verifies] For a verifier, the column that is forged: it must say false then, and true otherwise.
 * @property {boolean} [judged] Results differ, so each contestant's `encode` says whether its own is right.
 * @property {(result: Buffer) => boolean} [check] With none of these three, all contestants must agree.
 * @property {'top' | 'native'} [levels] Leaves out the lower levels, or WebAssembly.
 * @property {number} [seconds] Each contestant's allowance; a quarter by default. A longer call is timed once, cold.
 * @property {boolean} [memory] Records the peak memory of the first call.
 * @property {boolean} [latency] A call resolves to `{ result, seconds }`, having timed a part of itself.
 * @property {boolean} [spawns] The work is done by child processes.
 * @property {boolean} [sdk] It needs the packages of ../sdks.
 * @property {boolean} [slow] Left out of the smoke pass.
 *
 * @typedef {(row: number) => any} Run The call that is timed.
 * @typedef {(library: any, ...columns: Buffer[][]) => Run | { run: Run, encode: (result: any) => any }} Prepare
 */

/** @type {Case[]} */
const cases = [
  ...require('./hashes'),
  ...require('./signatures'),
  ...require('./batches'),
  ...require('./ecdsa'),
  ...require('./bls'),
  ...require('./groups'),
  ...require('./groth16'),
  ...require('./slh-dsa'),
  ...require('./poseidon'),
  ...require('./equihash'),
  ...require('./drop-ins'),
  ...require('./loading'),
  ...require('./sdks'),
];

module.exports = { cases };
