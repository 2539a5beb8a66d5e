'use strict';

const { open } = require('node:fs/promises');
const { allocate, isBytes, wipe } = require('../internal/bytes');
const { describe } = require('../internal/check');
const { TricryptError, checkStatus } = require('../internal/errors');
const { checkSignal, runJob } = require('../internal/jobs');
const { start, finish, discard } = require('./request');

/** @import { Bytes, Signal } from '../platform/types' */

/** @typedef {string | Bytes | URL} Path */

const PIECE = 2 ** 20;

/**
 * Feeds a file to a hasher. A job copies its piece at once, so the next is read while it hashes.
 * @param {Uint8Array} state
 * @param {Path} path
 * @param {Signal | undefined} signal
 */
async function absorbFile(state, path, signal) {
  const file = await open(path);
  const piece = allocate(PIECE);
  let used = 0;
  const read = async () => {
    const { bytesRead } = await file.read(piece, 0, PIECE, null);
    used = Math.max(used, bytesRead);
    return bytesRead;
  };
  try {
    for (let size = await read(); size > 0;) {
      const hashing = runJob('hasherAbsorb', [state, piece.subarray(0, size)], { signal });
      const reading = read();
      // Neither may still be writing when the other's failure ends this.
      await Promise.allSettled([hashing, reading]);
      checkStatus(await hashing);
      size = await reading;
    }
  } finally {
    wipe(piece.subarray(0, used));
    await file.close();
  }
}

/**
 * @param {Path} path
 * @param {import('./options').Settings} settings
 * @param {unknown} signalOption
 * @returns {Promise<Bytes>}
 */
async function hashFile(path, settings, signalOption) {
  const state = start(settings);
  let digest;
  try {
    const signal = checkSignal(signalOption);
    if (typeof path !== 'string' && !isBytes(path) && !(path instanceof URL)) {
      throw new TricryptError('ERR_TC_TYPE', `path must be a string, bytes or a URL, not ${describe(path)}`);
    }
    signal?.throwIfAborted();
    await absorbFile(state, path, signal);
    signal?.throwIfAborted();
    digest = allocate(settings.length);
  } catch (error) {
    discard(state);
    throw error;
  }
  finish(state, digest, settings.length);
  return digest;
}

module.exports = { hashFile };
