'use strict';

// Finds the C library: where TRICRYPT_ADDON points, or else in this package.

const path = require('node:path');

/** @import { Binding } from '../internal/types' */

/**
 * A bundler moves this code into a file of the user's, and what lies two folders above that is not ours to run.
 * @returns {string | undefined}
 */
function findPackage() {
  const file = typeof __filename === 'string' ? __filename : '';
  const inPlace = path.isAbsolute(file) && file.endsWith(path.join(path.sep, 'lib', 'platform', 'loader.js'));
  return inPlace ? path.join(file, '..', '..', '..') : undefined;
}

const root = findPackage();
const chosen = process.env.TRICRYPT_ADDON && path.resolve(process.env.TRICRYPT_ADDON);
const choseWasm = chosen?.endsWith('.wasm');

/** @type {string[]} Each file that did not load, and why. */
const failures = [];

/** @param {string[]} names */
const inPackage = (names) => (root ? names.map((name) => path.join(root, name)) : []);

/**
 * @param {string[]} files
 * @param {(file: string) => Binding} load
 * @returns {Binding | undefined}
 */
function loadFirst(files, load) {
  for (const file of files) {
    try {
      if (require('node:fs').existsSync(file)) return load(file);
      failures.push(`${file}: no such file`);
    } catch (error) {
      failures.push(`${file}: ${/** @type {Error} */ (error).message}`);
    }
  }
  return undefined;
}

/**
 * Bundlers rewrite `require`, and in a single-file executable it loads no file.
 * @param {string} file
 */
function openAddon(file) {
  const addon = { exports: /** @type {Binding} */ ({}) };
  process.dlopen(addon, path.toNamespacedPath(file));
  return addon.exports;
}

const loader = {
  wantedBackend: process.env.TRICRYPT_BACKEND || undefined,

  /** Whether the user asked for WebAssembly by naming its file. */
  choseWasm,

  /** @returns {Binding | undefined} A local build, or else a prebuilt one. */
  loadAddon() {
    if (chosen) return loadFirst(choseWasm ? [] : [chosen], openAddon);
    const folders = ['build/Release', `prebuilds/${process.platform}-${process.arch}`];
    return loadFirst(inPackage(folders.map((folder) => `${folder}/tricrypt.node`)), openAddon);
  },

  /**
   * @param {(code: Uint8Array<ArrayBuffer>) => Binding} bind
   * @returns {Binding | undefined}
   */
  loadWasm(bind) {
    const files = chosen && choseWasm ? [chosen] : inPackage(['prebuilds/tricrypt.wasm']);
    return loadFirst(files, (file) => bind(require('node:fs').readFileSync(file)));
  },

  /** @returns {string} What was tried, and what the user can do. */
  explain() {
    const tried =
      failures.length > 0 ? `Tried:${failures.map((failure) => `\n  ${failure}`).join('')}\n` : '';
    if (root) return `${tried}To build the addon from source, run "npm run build" in ${root}`;
    return (
      `${tried}tricrypt has been bundled, which parts it from its binaries. Mark it as external (esbuild: ` +
      "--external:tricrypt; webpack: externals: { tricrypt: 'commonjs tricrypt' }), or copy tricrypt.node or " +
      'tricrypt.wasm from its prebuilds folder and set TRICRYPT_ADDON to that file'
    );
  },
};

module.exports = { loader };
