'use strict';

const { allocate } = require('../internal/bytes');
const { readSource } = require('./read-source');
const { start, update, finish, discard } = require('./request');

/** @import { Bytes, Signal } from '../platform/types' */

/**
 * @param {import('./read-source').Source} source
 * @param {import('./options').Settings} settings They are used at once.
 * @param {Signal | undefined} signal
 * @returns {Promise<Bytes>}
 */
async function hashStream(source, settings, signal) {
  const digest = allocate(settings.length);
  const state = start(settings);
  try {
    await readSource(source, signal, (piece, size) => update(state, piece, size));
  } catch (error) {
    discard(state);
    throw error;
  }
  finish(state, digest, settings.length);
  return digest;
}

module.exports = { hashStream };
