'use strict';

// Runs the binding's `eddsaBatch` job. A verdict is one byte for each item.

const { fillRandom } = require('#platform');
const { backend } = require('../internal/binding');
const { allocate, copyOf } = require('../internal/bytes');
const { checkLimit, describe, measureBytes, readArray } = require('../internal/check');
const { TricryptError, checkStatus } = require('../internal/errors');
const { runJob, runJobSync } = require('../internal/jobs');
const { MAX_LIST_BYTES, packList } = require('../internal/list');
const { preparedOf } = require('./verifying-key');

/** @import { Bytes, Signal } from '../platform/types' */

/**
 * @typedef {import('./families').KeyFamily} KeyFamily
 *
 * @typedef {object} BatchItem
 * @property {Uint8Array} signature
 * @property {Uint8Array} message
 * @property {Uint8Array | import('./verifying-key').VerifyingKey} publicKey
 *
 * @typedef {object} Request
 * @property {KeyFamily} family
 * @property {{ scheme: number, rules: number, context: Uint8Array }} mode As a `tc_eddsa_options`.
 * @property {unknown[]} parts From `readItems`.
 * @property {boolean} each Whether every item needs its own verdict, or one bad item may condemn others.
 */

const MAX_ITEMS = 2 ** 22;
const FIELDS = ['signature', 'message', 'publicKey'];
const INVALID = 0;

/** The Ed25519 signatures in one piece of work. Larger pieces are faster, but an abort waits for one to end. */
const PIECE_SIZES = { sync: 4096, avx512: 2560, avx2: 2560, neon: 512, portable: 512, wasm: 64 };
const ED448_COST = 4;
/** Hashing this much takes about as long as the rest of a signature's share. */
const BYTES_PER_COST = 4096;

/** A background job copies its input once more, so a long batch is several jobs in turn. */
const JOB_ITEMS_PER_THREAD = 2 ** 15;

/** Filled afresh for each call. A job reads or copies it at once. */
const seed = allocate(32);

/** @type {(index: number, name: string) => TricryptError} */
const misplaced = (index, name) =>
  new TricryptError('ERR_TC_OPTION', `items[${index}].${name} belongs in the options, for the whole batch`);

/**
 * Reads each item's fields once.
 * @param {readonly BatchItem[]} items
 * @param {KeyFamily} family
 * @param {{ context?: unknown, rules?: unknown }} options Already read.
 * @param {readonly string[]} known
 * @returns {unknown[]} The three fields of each item in turn, not yet checked.
 */
function readItems(items, family, options, known) {
  const [hasContext, hasRules] = [known.includes('context'), known.includes('rules')];
  const list = readArray(items, 'items', MAX_ITEMS);
  const parts = new Array(FIELDS.length * list.length);
  for (let i = 0; i < list.length; i++) {
    const item = list[i];
    if (typeof item !== 'object' || item === null) {
      throw new TricryptError('ERR_TC_TYPE', `items[${i}] must be an object, not ${describe(item)}`);
    }
    const { signature, message, publicKey, context, rules } = /** @type {BatchItem & typeof options} */ (
      item
    );
    if (hasContext && context !== undefined && context !== options.context) throw misplaced(i, 'context');
    if (hasRules && rules !== undefined && rules !== options.rules) throw misplaced(i, 'rules');
    parts[3 * i] = signature;
    parts[3 * i + 1] = message;
    parts[3 * i + 2] = preparedOf(publicKey, family)?.encoding ?? publicKey;
  }
  return parts;
}

/** @param {number} index */
const nameOf = (index) => `items[${Math.floor(index / 3)}].${FIELDS[index % 3]}`;

/**
 * @param {Omit<Request, 'parts'>} request
 * @param {Bytes} verdicts
 * @param {Uint8Array} list
 * @param {number} pieceSize
 */
function jobArguments({ mode, each }, verdicts, list, pieceSize) {
  return [verdicts, list, mode.scheme, mode.rules, mode.context, fillRandom(seed), pieceSize, Number(each)];
}

/**
 * @param {Request} request
 * @returns {Bytes} The verdicts.
 */
function judge(request) {
  const list = packList(request.parts, nameOf);
  const verdicts = allocate(request.parts.length / 3);
  checkStatus(runJobSync('eddsaBatch', jobArguments(request, verdicts, list, PIECE_SIZES.sync)));
  return verdicts;
}

/**
 * @param {unknown[]} parts
 * @param {number} jobItems
 * @returns {Uint8Array[]} A list for each job, of which there is always one.
 */
function packJobs(parts, jobItems) {
  const step = 3 * jobItems;
  if (parts.length <= step) return [packList(parts, nameOf)];
  let size = 4 * (parts.length + 2);
  for (const part of parts) size += measureBytes(part);
  checkLimit(size, 'the size of the list in bytes', MAX_LIST_BYTES);
  return Array.from({ length: Math.ceil(parts.length / step) }, (_, job) =>
    packList(parts.slice(job * step, (job + 1) * step), (index) => nameOf(job * step + index)),
  );
}

/**
 * @param {Request} request
 * @param {{ signal?: Signal, threads: number }} options Already checked.
 * @returns {Promise<Bytes>} The verdicts.
 */
async function judgeAsync({ family, mode, parts, each }, options) {
  const jobItems = JOB_ITEMS_PER_THREAD * options.threads;
  const request = { family, mode: { ...mode, context: copyOf(mode.context) }, each };
  const lists = packJobs(parts, jobItems);
  const verdicts = allocate(parts.length / 3).fill(INVALID);
  for (const [job, list] of lists.entries()) {
    const own = verdicts.subarray(job * jobItems, (job + 1) * jobItems);
    const hashing = Math.floor(list.length / (own.length || 1) / BYTES_PER_COST);
    const pieceSize = Math.ceil(PIECE_SIZES[backend] / (hashing + (family.keySize === 32 ? 1 : ED448_COST)));
    checkStatus(await runJob('eddsaBatch', jobArguments(request, own, list, pieceSize), options));
    if (!each && !allValid(own)) break;
  }
  return verdicts;
}

/** @param {Bytes} verdicts */
const allValid = (verdicts) => !verdicts.includes(INVALID);

/**
 * @param {Bytes} verdicts
 * @returns {number[]}
 */
function invalidIndices(verdicts) {
  const indices = [];
  for (let i = 0; i < verdicts.length; i++) if (verdicts[i] === INVALID) indices.push(i);
  return indices;
}

module.exports = { readItems, judge, judgeAsync, allValid, invalidIndices };
