'use strict';

const { readOptions } = require('../internal/check');
const { onFirstUse } = require('../internal/modules');
const { VerifyingKey, preparedOf } = require('./groth16-key');

const single = onFirstUse(() => require('./groth16-verify'));
const batches = onFirstUse(() => require('./groth16-batch').batchCalls);

/**
 * @import { Signal } from '../platform/types'
 * @import { AsyncOptions } from '../internal/jobs'
 * @import { Groth16Inputs, Groth16Proof } from './groth16-claim'
 *
 * @typedef {object} Groth16Item
 * @property {Groth16Proof} proof
 * @property {Groth16Inputs} inputs
 *
 * @typedef {Record<string, never>} NoOptions
 *
 * @typedef {object} Groth16
 * @property {(proof: Groth16Proof, inputs: Groth16Inputs, key: VerifyingKey, options?: NoOptions) => boolean} verify
 *   False for any wrong or malformed proof or inputs.
 * @property {(proof: Groth16Proof, inputs: Groth16Inputs, key: VerifyingKey, options?: { signal?: Signal }) =>
 *   Promise<boolean>} verifyAsync What `verify` would answer. Close calls under one key share a batch.
 * @property {(items: readonly Groth16Item[], key: VerifyingKey, options?: NoOptions) => boolean} verifyBatch
 *   Whether every item verifies.
 * @property {(items: readonly Groth16Item[], key: VerifyingKey, options?: NoOptions) => number[]} findInvalid
 *   The indices, rising, of the items that do not verify.
 * @property {(items: readonly Groth16Item[], key: VerifyingKey, options?: AsyncOptions) => Promise<boolean>}
 *   verifyBatchAsync `verifyBatch`, off the main thread.
 * @property {(items: readonly Groth16Item[], key: VerifyingKey, options?: AsyncOptions) => Promise<number[]>}
 *   findInvalidAsync `findInvalid`, off the main thread.
 * @property {typeof VerifyingKey} VerifyingKey
 */

/**
 * Verifies Groth16 proofs on BN254 and BLS12-381.
 * @type {Groth16}
 */
const groth16 = {
  verify(proof, inputs, key, options) {
    readOptions(options, []);
    return single().findFault(proof, inputs, preparedOf(key)) === undefined;
  },
  verifyAsync: async (proof, inputs, key, options) => batches().verifyAsync(proof, inputs, key, options),
  verifyBatch: (items, key, options) => batches().verifyBatch(items, key, options),
  findInvalid: (items, key, options) => batches().findInvalid(items, key, options),
  verifyBatchAsync: async (items, key, options) => batches().verifyBatchAsync(items, key, options),
  findInvalidAsync: async (items, key, options) => batches().findInvalidAsync(items, key, options),
  VerifyingKey,
};

module.exports = { groth16 };
