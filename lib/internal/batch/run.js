'use strict';

// Runs the batch job (src/batch.h) of any scheme. A verdict is one byte for each item.

const { fillRandom } = require('../../platform');
const { binding, backend } = require('../binding');
const { allocate } = require('../bytes');
const { checkStatus } = require('../../errors');
const { runJob, runJobSync } = require('../jobs');

/**
 * @import { AsyncOptions } from '../jobs'
 * @import { JobList } from '../list'
 *
 * @typedef {object} BatchScheme
 * @property {string} job Its name in the binding.
 * @property {number} cost The time that an item takes, in Ed25519 signatures.
 * @property {{ name: string, mode: Mode }} [fixed] Arguments that follow the mode and never change, such as a large
 *   key. Calls are gathered by their name, so they are neither copied nor compared for each.
 * @property {number} [fullGroup] The cost at which gathered calls wait for no more, if not the usual one.
 * @property {(lengths: number[]) => number} [work] Of an item's parts, in bytes of hashing, if not their sum.
 *
 * @typedef {readonly (number | Uint8Array)[]} Mode The job's arguments that hold the scheme's options.
 *
 * @typedef {object} Batch
 * @property {BatchScheme} scheme
 * @property {Mode} mode
 * @property {Uint8Array} verdicts Where they go.
 * @property {JobList} list The parts of each item in turn.
 * @property {boolean} each Whether every item needs its own verdict, or one bad item may condemn others.
 */

const { BATCH_SEED_SIZE, BATCH_MAX_STEP_ITEMS, VERDICT_INVALID } = binding.constants;

/** Hashing this much takes about as long as an Ed25519 signature's share of a batch. */
const BYTES_PER_COST = 4096;

/** The cost of one step in the background. Larger steps are faster, but an abort waits for one to end. */
const STEP_COST = { avx512: 2560, avx2: 2560, neon: 512, portable: 512, wasm: 64 }[backend];

/** Filled afresh for each job, which reads or copies it at once. */
const seed = allocate(BATCH_SEED_SIZE);

/**
 * @param {Batch} batch
 * @param {number} stepItems
 * @param {number} stepBytes
 */
function jobArguments({ scheme, mode, verdicts, list, each }, stepItems, stepBytes) {
  const fixed = scheme.fixed?.mode ?? [];
  return [verdicts, list, fillRandom(seed), Number(each), stepItems, stepBytes, ...mode, ...fixed];
}

/**
 * @param {Batch} batch
 * @returns {Uint8Array} Its verdicts.
 */
function judge(batch) {
  checkStatus(runJobSync(batch.scheme.job, jobArguments(batch, BATCH_MAX_STEP_ITEMS, 2 ** 32 - 1)));
  return batch.verdicts;
}

/**
 * `judge`, in the background. The mode's bytes are copied at once.
 * @param {Batch} batch
 * @param {AsyncOptions} [options] Already checked.
 * @returns {Promise<Uint8Array>}
 */
async function judgeAsync(batch, options) {
  const args = jobArguments(batch, Math.ceil(STEP_COST / batch.scheme.cost), STEP_COST * BYTES_PER_COST);
  checkStatus(await runJob(batch.scheme.job, args, options));
  return batch.verdicts;
}

/** @type {(scheme: BatchScheme, bytes: number) => number} The cost of an item of so many bytes. */
const costOf = (scheme, bytes) => scheme.cost + Math.floor(bytes / BYTES_PER_COST);

/** @type {(verdict: number) => boolean} */
const isValid = (verdict) => verdict !== VERDICT_INVALID;

/** @param {Uint8Array} verdicts */
const allValid = (verdicts) => !verdicts.includes(VERDICT_INVALID);

/**
 * @param {Uint8Array} verdicts
 * @returns {number[]}
 */
function invalidIndices(verdicts) {
  const indices = [];
  for (let i = 0; i < verdicts.length; i++) if (!isValid(verdicts[i])) indices.push(i);
  return indices;
}

module.exports = { judge, judgeAsync, costOf, isValid, allValid, invalidIndices };
