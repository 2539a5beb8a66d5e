'use strict';

// Loads the C library: a local build, a prebuilt addon or WebAssembly, in that order.

const { loader, warn } = require('../platform');
const { TricryptError, Status } = require('../errors');
const { BACKENDS, NATIVE_LEVELS } = require('./levels');

/**
 * @typedef {import('./types').Binding} Binding
 * @typedef {import('./types').Backend} Backend
 */

/**
 * @param {Binding} addon
 * @param {string | undefined} wanted
 * @returns {Backend}
 */
function settleLevel(addon, wanted) {
  const status = wanted
    ? addon.settleLevel(NATIVE_LEVELS.findIndex((name) => name === wanted))
    : addon.settleLevel();
  const level = NATIVE_LEVELS[addon.getLevel()];
  if (status === Status.OK) return level;
  const reason = status === Status.STATE ? `this process already runs ${level}` : 'this CPU cannot run it';
  throw new TricryptError('ERR_TC_BACKEND', `TRICRYPT_BACKEND is ${wanted}, but ${reason}`);
}

/**
 * @param {string | undefined} wanted
 * @returns {{ binding: Binding, backend: Backend }}
 */
function load(wanted) {
  if (wanted && !BACKENDS.some((name) => name === wanted)) {
    throw new TricryptError(
      'ERR_TC_BACKEND',
      `TRICRYPT_BACKEND must be one of ${BACKENDS.join(', ')}, not "${wanted}"`,
    );
  }

  const addon = wanted === 'wasm' ? undefined : loader.loadAddon();
  if (addon) return { binding: addon, backend: settleLevel(addon, wanted) };

  const wasm = !wanted || wanted === 'wasm' ? loader.loadWasm(require('./wasm').bindWasm) : undefined;
  if (!wasm)
    throw new TricryptError(
      'ERR_TC_BACKEND',
      `no ${wanted ?? 'usable'} binary could be loaded. ${loader.explain()}`,
    );
  if (!wanted && !loader.choseWasm) {
    warn(`tricrypt is using WebAssembly, which is slower. ${loader.explain()}`, 'TRICRYPT_WASM');
  }
  return { binding: wasm, backend: 'wasm' };
}

const { binding, backend } = load(loader.wantedBackend);

module.exports = { binding, backend };
