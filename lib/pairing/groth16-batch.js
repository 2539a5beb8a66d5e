'use strict';

// Proofs under one key, through the shared batch.

const { gather } = require('../internal/batch/gather');
const { judge, judgeAsync, allValid, invalidIndices } = require('../internal/batch/run');
const { backend } = require('../internal/binding');
const { allocate } = require('../internal/bytes');
const { checkLimit, describe, readArray, readOptions } = require('../internal/check');
const { TricryptError } = require('../errors');
const { checkAsyncOptions } = require('../internal/jobs');
const { ListBuilder, MAX_LIST_BYTES } = require('../internal/list');
const { ClaimReader } = require('./groth16-claim');
const { preparedOf } = require('./groth16-key');

/**
 * @import { Batch, BatchScheme } from '../internal/batch/run'
 * @import { PreparedKey } from './groth16-key'
 */

const MAX_ITEMS = 2 ** 20;
/** The bytes of an item's two offsets in the list, and of the list's own two words. */
const OFFSETS_SIZE = 8;
/** What stands for a malformed claim. */
const NOTHING = [new Uint8Array(0), new Uint8Array(0)];

/** A proof's share of a batch, in Ed25519 signatures. WebAssembly's steps would then hold too few proofs to sum. */
const COSTS = backend === 'wasm' ? { bn254: 6, 'bls12-381': 10 } : { bn254: 32, 'bls12-381': 40 };
const PROOFS_IN_FULL_GROUP = 64;
const INPUTS_PER_COST = 4;

/** @type {WeakMap<PreparedKey, BatchScheme>} */
const schemes = new WeakMap();
let keysSeen = 0;

/** @param {PreparedKey} key */
function schemeOf(key) {
  let scheme = schemes.get(key);
  if (!scheme) {
    const cost = COSTS[key.curve.name] + Math.floor(key.inputCount / INPUTS_PER_COST);
    const fixed = { name: `key ${keysSeen++}`, mode: [key.state] };
    schemes.set(key, (scheme = { job: 'groth16Batch', cost, fullGroup: PROOFS_IN_FULL_GROUP * cost, fixed }));
  }
  return scheme;
}

/**
 * @param {readonly any[]} items
 * @param {unknown} verifyingKey
 * @param {boolean} each
 * @returns {Batch}
 */
function readBatch(items, verifyingKey, each) {
  const key = preparedOf(verifyingKey);
  const list = readArray(items, 'items', MAX_ITEMS);
  const reader = new ClaimReader(key);
  const size = OFFSETS_SIZE + list.length * (OFFSETS_SIZE + reader.maxSize);
  checkLimit(size, 'the size of the list in bytes', MAX_LIST_BYTES);
  const builder = new ListBuilder();
  list.forEach((item, i) => {
    if (typeof item !== 'object' || item === null) {
      throw new TricryptError('ERR_TC_TYPE', `items[${i}] must be an object, not ${describe(item)}`);
    }
    const parts = reader.read(item.proof, item.inputs, `items[${i}].`) ?? NOTHING;
    builder.add(parts, [parts[0].length, parts[1].length]);
  });
  return {
    scheme: schemeOf(key),
    mode: [],
    verdicts: allocate(list.length),
    list: builder.toJobList(),
    each,
  };
}

/** @type {(each: boolean, items: readonly unknown[], key: unknown, options?: object) => Uint8Array} */
function check(each, items, key, options) {
  readOptions(options, []);
  return judge(readBatch(items, key, each));
}

/** @type {(each: boolean, items: readonly unknown[], key: unknown, options?: object) => Promise<Uint8Array>} */
function checkAsync(each, items, key, options) {
  const background = checkAsyncOptions(readOptions(options, ['signal', 'threads']));
  return judgeAsync(readBatch(items, key, each), background);
}

/** @type {Omit<import('./groth16').Groth16, 'verify' | 'VerifyingKey'>} They throw where the public calls reject. */
const batchCalls = {
  verifyAsync(proof, inputs, verifyingKey, options) {
    const { signal } = checkAsyncOptions(readOptions(options, ['signal']));
    const key = preparedOf(verifyingKey);
    const parts = new ClaimReader(key).read(proof, inputs);
    return parts ? gather(schemeOf(key), [], parts, signal) : Promise.resolve(false);
  },
  verifyBatch: (...args) => allValid(check(false, ...args)),
  findInvalid: (...args) => invalidIndices(check(true, ...args)),
  verifyBatchAsync: (...args) => checkAsync(false, ...args).then(allValid),
  findInvalidAsync: (...args) => checkAsync(true, ...args).then(invalidIndices),
};

module.exports = { batchCalls };
