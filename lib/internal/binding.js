'use strict';

// Loads the C library: a local build, a prebuilt addon or WebAssembly, in that order.

const path = require('node:path');
const { TricryptError, Status } = require('./errors');
const { BACKENDS, NATIVE_LEVELS } = require('./levels');

/**
 * @typedef {import('./types').Binding} Binding
 * @typedef {import('./types').Backend} Backend
 */

const ROOT = path.join(__dirname, '..', '..');
const WASM_FILE = path.join(ROOT, 'prebuilds', 'tricrypt.wasm');

/** @type {string[]} Each file that did not load, and why. */
const failures = [];

/** @returns {string[]} */
function addonFiles() {
  if (process.env.TRICRYPT_ADDON) return [path.resolve(process.env.TRICRYPT_ADDON)];
  const target = `${process.platform}-${process.arch}`;
  // Trying both is quicker than finding out which C library this is.
  const prebuilt = process.platform === 'linux' ? [target, `${target}-musl`] : [target];
  const folders = ['build/Release', ...prebuilt.map((name) => `prebuilds/${name}`)];
  return folders.map((folder) => path.join(ROOT, folder, 'tricrypt.node'));
}

/**
 * @param {string[]} files
 * @param {(file: string) => Binding} load
 * @returns {Binding | undefined}
 */
function loadFirst(files, load) {
  for (const file of files) {
    try {
      return load(file);
    } catch (error) {
      const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
      failures.push(
        `${file}: ${code === 'MODULE_NOT_FOUND' || code === 'ENOENT' ? 'no such file' : message}`,
      );
    }
  }
  return undefined;
}

/** @param {string} headline */
function explain(headline) {
  const tried = failures.map((failure) => `\n  ${failure}`).join('');
  return `${headline}. Tried:${tried}\nTo build the addon from source, run "npm run build" in ${ROOT}`;
}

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

  const addon = wanted === 'wasm' ? undefined : loadFirst(addonFiles(), (file) => require(file));
  if (addon) return { binding: addon, backend: settleLevel(addon, wanted) };

  const wasm = !wanted || wanted === 'wasm' ? loadFirst([WASM_FILE], require('./wasm').loadWasm) : undefined;
  if (!wasm)
    throw new TricryptError('ERR_TC_BACKEND', explain(`no ${wanted ?? 'usable'} binary could be loaded`));
  if (!wanted) {
    process.emitWarning(explain('tricrypt is using WebAssembly, which is slower'), { code: 'TRICRYPT_WASM' });
  }
  return { binding: wasm, backend: 'wasm' };
}

const { binding, backend } = load(process.env.TRICRYPT_BACKEND || undefined);

module.exports = { binding, backend };
