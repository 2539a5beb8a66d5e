'use strict';

// Finds the public key that made a signature.

const { partNames, readItems } = require('../internal/batch/items');
const { judge, judgeAsync, isValid } = require('../internal/batch/run');
const { binding } = require('../internal/binding');
const { allocate } = require('../internal/bytes');
const { checkBytes, readOptions } = require('../internal/check');
const { Status, checkStatus } = require('../errors');
const { checkAsyncOptions } = require('../internal/jobs');
const { packJobList } = require('../internal/list');
const { takeScratch } = require('../internal/scratch');
const { FORMATS_WITH_ID, VERIFY_OPTIONS, couldBeValid, toKeySize, toMode } = require('./options');

/**
 * @import { Bytes } from '../platform/types'
 * @import { AsyncOptions } from '../internal/jobs'
 * @import { EcdsaRecoverOptions } from './options'
 *
 * @typedef {{ signature: Uint8Array, message: Uint8Array }} EcdsaRecoveryItem
 *
 * @typedef {object} EcdsaRecovery
 * @property {(signature: Uint8Array, message: Uint8Array, options?: EcdsaRecoverOptions) => Bytes | undefined} recover
 *   The one key under which the signature is valid, or `undefined` for any wrong bytes.
 * @property {(items: readonly EcdsaRecoveryItem[], options?: EcdsaRecoverOptions) => (Bytes | undefined)[]} recoverMany
 *   What `recover` gives for each item.
 * @property {(items: readonly EcdsaRecoveryItem[], options?: EcdsaRecoverOptions & AsyncOptions) =>
 *   Promise<(Bytes | undefined)[]>} recoverManyAsync `recoverMany`, off the main thread.
 */

const OPTIONS = [...VERIFY_OPTIONS, 'compressed'];
const ASYNC_OPTIONS = [...OPTIONS, 'signal', 'threads'];
const PARTS = 2;
const nameOf = partNames(PARTS);

/**
 * @param {Uint8Array} verdicts
 * @param {Uint8Array} outputs The keys, back to back.
 * @returns {(Bytes | undefined)[]} Each key in memory of its own.
 */
function splitKeys(verdicts, outputs) {
  const size = outputs.length / verdicts.length;
  const keys = [];
  for (let i = 0; i < verdicts.length; i++) {
    const key = isValid(verdicts[i]) ? allocate(size) : undefined;
    if (key) for (let j = 0; j < size; j++) key[j] = outputs[i * size + j];
    keys.push(key);
  }
  return keys;
}

/**
 * @param {import('./keys').Curve} curve
 * @returns {EcdsaRecovery}
 */
function defineRecovery({ id, cost }) {
  const scheme = { job: 'ecdsaRecoverBatch', cost };

  /**
   * @param {readonly EcdsaRecoveryItem[]} items
   * @param {EcdsaRecoverOptions} options Already read.
   */
  function readBatch(items, options) {
    const mode = toMode(id, options, FORMATS_WITH_ID);
    const size = toKeySize(options.compressed);
    const parts = readItems(items, OPTIONS, options);
    const verdicts = allocate(parts.length / PARTS);
    const outputs = allocate(verdicts.length * size);
    const list = packJobList(parts, nameOf);
    return { outputs, batch: { scheme, mode: [...mode, size, outputs], verdicts, list, each: true } };
  }

  return {
    recover(signature, message, options) {
      const read = readOptions(options, OPTIONS);
      const mode = toMode(id, read, FORMATS_WITH_ID);
      const size = toKeySize(read.compressed);
      if (!couldBeValid(mode, checkBytes(signature, 'signature'), checkBytes(message, 'message'))) {
        return undefined;
      }
      const result = binding.ecdsaRecover(signature, message, ...mode, size);
      return result === Status.ENCODING ? undefined : takeScratch(checkStatus(result));
    },

    recoverMany(items, options) {
      const { batch, outputs } = readBatch(items, readOptions(options, OPTIONS));
      return splitKeys(judge(batch), outputs);
    },

    async recoverManyAsync(items, options) {
      const read = readOptions(options, ASYNC_OPTIONS);
      const background = checkAsyncOptions(read);
      const { batch, outputs } = readBatch(items, read);
      return splitKeys(await judgeAsync(batch, background), outputs);
    },
  };
}

module.exports = { defineRecovery };
