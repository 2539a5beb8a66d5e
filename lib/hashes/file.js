'use strict';

const { checkSignal } = require('../internal/signals');
const { hashInBackground } = require('./background');
const { readFile } = require('./read-file');

/** @import { Bytes, Path } from '../platform/types' */

/**
 * @param {Path} path
 * @param {import('./options').Settings} settings
 * @param {unknown} signalOption
 * @returns {Promise<Bytes>}
 */
function hashFile(path, settings, signalOption) {
  return hashInBackground(settings, (absorb) => {
    const signal = checkSignal(signalOption);
    return readFile(path, signal, (piece) => absorb(piece, signal));
  });
}

module.exports = { hashFile };
