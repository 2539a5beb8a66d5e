'use strict';

// The calls that every signature scheme gets from its batch job.

const { allocate } = require('../bytes');
const { checkBytes, readOptions } = require('../check');
const { checkAsyncOptions } = require('../jobs');
const { packJobList } = require('../list');
const { gather } = require('./gather');
const { FIELDS, partNames, readItems } = require('./items');
const { judge, judgeAsync, allValid, invalidIndices } = require('./run');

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
 *
 * @typedef {BatchScheme & SignatureParts} SignatureScheme
 */

const nameOf = partNames(FIELDS.length);

/**
 * @param {SignatureScheme} scheme
 * @returns {BatchVerifiers<any, any>}
 */
function defineBatchVerifiers(scheme) {
  const { optionNames, toMode, keyBytes, fits } = scheme;
  const singleNames = [...optionNames, 'signal'];
  const asyncNames = [...singleNames, 'threads'];

  /** @type {(items: readonly unknown[], options: Record<string, unknown>, each: boolean) => import('./run').Batch} */
  function readBatch(items, options, each) {
    const parts = readItems(items, optionNames, options, keyBytes);
    const mode = toMode(options);
    const verdicts = allocate(parts.length / FIELDS.length);
    return { scheme, mode, verdicts, list: packJobList(parts, nameOf), each };
  }

  /** @type {(items: readonly unknown[], options: any, each: boolean) => Uint8Array} */
  const check = (items, options, each) => judge(readBatch(items, readOptions(options, optionNames), each));

  /** @type {(items: readonly unknown[], options: any, each: boolean) => Promise<Uint8Array>} */
  async function checkAsync(items, options, each) {
    const read = readOptions(options, asyncNames);
    const background = checkAsyncOptions(read);
    return judgeAsync(readBatch(items, read, each), background);
  }

  /** @type {BatchVerifiers<any, any>['verifyAsync']} It throws where that rejects. */
  function verifyLater(signature, message, publicKey, options) {
    const read = readOptions(options, singleNames);
    const { signal } = checkAsyncOptions(read);
    const mode = toMode(read);
    const parts = [signature, message, /** @type {Uint8Array} */ (keyBytes(publicKey))];
    const [signatureLength, messageLength, keyLength] = parts.map((part, i) => checkBytes(part, FIELDS[i]));
    if (!fits(signatureLength, keyLength, messageLength, mode)) return Promise.resolve(false);
    return gather(scheme, mode, parts, signal);
  }

  return {
    // Not an `async` function, which would make two more promises for every call.
    verifyAsync(signature, message, publicKey, options) {
      try {
        return verifyLater(signature, message, publicKey, options);
      } catch (error) {
        return Promise.reject(error);
      }
    },
    verifyBatch: (items, options) => allValid(check(items, options, false)),
    findInvalid: (items, options) => invalidIndices(check(items, options, true)),
    verifyBatchAsync: (items, options) => checkAsync(items, options, false).then(allValid),
    findInvalidAsync: (items, options) => checkAsync(items, options, true).then(invalidIndices),
  };
}

module.exports = { defineBatchVerifiers };
