'use strict';

// Hashing off the main thread.

const { allocate } = require('../internal/bytes');
const { checkStatus } = require('../errors');
const { runJob } = require('../internal/jobs');
const { start, finish, discard } = require('./request');

/** @import { Bytes, Signal } from '../platform/types' */

/**
 * @param {import('./options').Settings} settings They are used at once.
 * @param {(absorb: (bytes: Uint8Array, signal: Signal | undefined) => Promise<void>) => Promise<void>} feed
 *   Gives the message to `absorb`, one piece after another. `absorb` copies its piece at once.
 * @returns {Promise<Bytes>}
 */
async function hashInBackground(settings, feed) {
  const state = start(settings);
  let digest;
  try {
    await feed(async (bytes, signal) => {
      checkStatus(await runJob('hasherAbsorb', [state, bytes], { signal }));
    });
    digest = allocate(settings.length);
  } catch (error) {
    discard(state);
    throw error;
  }
  finish(state, digest, settings.length);
  return digest;
}

module.exports = { hashInBackground };
