'use strict';

// The calls that every signature scheme gets from its batch job.

const { onFirstUse } = require('../modules');

/**
 * @import { Signal } from '../../platform/types'
 * @import { AsyncOptions } from '../jobs'
 * @import { BatchScheme, Mode } from './run'
 */

/**
 * @template Key
 * @typedef {object} SignedItem
 * @property {Uint8Array} signature
 * @property {Uint8Array} message
 * @property {Uint8Array | Key} publicKey
 */

/**
 * @template Key, Options
 * @typedef {object} BatchVerifiers
 * @property {(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array | Key,
 *   options?: Omit<Options, 'signal'> & { signal?: Signal }) => Promise<boolean>} verifyAsync
 *   What `verify` would answer. Calls that arrive close together share a batch.
 * @property {(items: readonly SignedItem<Key>[], options?: Options) => boolean} verifyBatch
 *   Whether every item verifies.
 * @property {(items: readonly SignedItem<Key>[], options?: Options) => number[]} findInvalid
 *   The indices, rising, of the items that do not verify.
 * @property {(items: readonly SignedItem<Key>[], options?: Options & AsyncOptions) => Promise<boolean>}
 *   verifyBatchAsync `verifyBatch`, off the main thread.
 * @property {(items: readonly SignedItem<Key>[], options?: Options & AsyncOptions) => Promise<number[]>}
 *   findInvalidAsync `findInvalid`, off the main thread.
 */

/**
 * @typedef {object} SignatureParts
 * @property {readonly string[]} optionNames Those of `verify`.
 * @property {(options: any) => Mode} toMode Checks options that are already read.
 * @property {(publicKey: unknown) => unknown} keyBytes A parsed key's bytes, or else its argument.
 * @property {(signature: number, publicKey: number, message: number, mode: Mode) => boolean} fits
 *   Whether parts of these lengths could be valid, and so are worth copying.
 * @property {import('./items').Signers} [signers]
 *
 * @typedef {BatchScheme & SignatureParts} SignatureScheme
 */

/**
 * @param {SignatureScheme} scheme
 * @returns {BatchVerifiers<any, any>}
 */
function defineBatchVerifiers(scheme) {
  const verifiers = onFirstUse(() => require('./verifiers').makeVerifiers(scheme));
  return {
    // Not an `async` function, which would make two more promises for every call.
    verifyAsync(signature, message, publicKey, options) {
      try {
        return verifiers().verifyAsync(signature, message, publicKey, options);
      } catch (error) {
        return Promise.reject(error);
      }
    },
    verifyBatch: (items, options) => verifiers().verifyBatch(items, options),
    findInvalid: (items, options) => verifiers().findInvalid(items, options),
    verifyBatchAsync: async (items, options) => verifiers().verifyBatchAsync(items, options),
    findInvalidAsync: async (items, options) => verifiers().findInvalidAsync(items, options),
  };
}

module.exports = { defineBatchVerifiers };
