'use strict';

// Loads the C library: the addon if there is one for this host, or else WebAssembly.

const { TricryptError } = require('./errors');
const { loadNative } = require('./native');

/**
 * @typedef {object} HostParts
 * @property {Uint8Array} scratch What `Scratch` parameters see. Read the property afresh for each use.
 * @property {Record<string, number>} constants
 * @property {import('./jobs').JobHost} host
 * @property {() => Record<string, string>} listKernels
 *
 * @typedef {HostParts & Record<string, (...args: (Uint8Array | number)[]) => number>} Binding
 *   The calls of src/calls/, by name.
 */

/** In the order of `tc_level`. */
const NATIVE_LEVELS = /** @type {const} */ (['portable', 'avx2', 'avx512']);

const wanted = process.env.TRICRYPT_BACKEND || undefined;
const binding = loadNative([]);
if (!binding) throw new TricryptError('ERR_TC_BACKEND', 'no binary');
if (binding.settleLevel(...(wanted ? [NATIVE_LEVELS.indexOf(/** @type {any} */ (wanted))] : [])) < 0) {
  throw new TricryptError('ERR_TC_BACKEND', `${wanted} cannot run here`);
}

module.exports = { binding, backend: NATIVE_LEVELS[binding.getLevel()] };
