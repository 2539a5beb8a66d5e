'use strict';

// Checks the arguments of a signature scheme's batch calls, and starts their work.

const { allocate } = require('../bytes');
const { checkBytes, readOptions } = require('../check');
const { checkAsyncOptions } = require('../jobs');
const { packJobList } = require('../list');
const { gather } = require('./gather');
const { FIELDS, partNames, readItems } = require('./items');
const { judge, judgeAsync, allValid, invalidIndices } = require('./run');

/** @import { BatchVerifiers, SignatureScheme } from './signatures' */

/**
 * @param {SignatureScheme} scheme
 * @returns {BatchVerifiers<any, any>}
 */
function makeVerifiers(scheme) {
  const { optionNames, toMode, keyBytes, fits, signers } = scheme;
  const fields = signers ? [...FIELDS.slice(0, -1), ...signers.fields] : FIELDS;
  const nameOf = partNames(fields.length, fields);
  const singleNames = [...optionNames, 'signal'];
  const asyncNames = [...singleNames, 'threads'];

  /** @type {(items: readonly unknown[], options: Record<string, unknown>, each: boolean) => import('./run').Batch} */
  function readBatch(items, options, each) {
    const parts = readItems(items, optionNames, options, keyBytes, signers);
    const mode = toMode(options);
    const verdicts = allocate(parts.length / fields.length);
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

  /** @type {BatchVerifiers<any, any>['verifyAsync']} It throws where the public call rejects. */
  function verifyAsync(signature, message, publicKey, options) {
    const read = readOptions(options, singleNames);
    const { signal } = checkAsyncOptions(read);
    const mode = toMode(read);
    const key = /** @type {Uint8Array} */ (keyBytes(publicKey));
    const signatureLength = checkBytes(signature, 'signature');
    const messageLength = checkBytes(message, 'message');
    const keyLength = checkBytes(key, 'publicKey');
    if (!fits(signatureLength, keyLength, messageLength, mode)) return Promise.resolve(false);
    if (!signers) return gather(scheme, mode, [signature, message, key], signal);
    const keyParts = /** @type {Uint8Array[]} */ (signers.makeReader()({ publicKey }, 0));
    return gather(scheme, mode, [signature, message, ...keyParts], signal);
  }

  return {
    verifyAsync,
    verifyBatch: (items, options) => allValid(check(items, options, false)),
    findInvalid: (items, options) => invalidIndices(check(items, options, true)),
    verifyBatchAsync: (items, options) => checkAsync(items, options, false).then(allValid),
    findInvalidAsync: (items, options) => checkAsync(items, options, true).then(invalidIndices),
  };
}

module.exports = { makeVerifiers };
