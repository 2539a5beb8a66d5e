'use strict';

// The copies of known packages that one thread has loaded.

const { identify } = require('./packages');

/** @import { Copy } from '.' */

/** @type {(version: string, least: string) => boolean} Of versions that are three numbers. */
function isAtLeast(version, least) {
  const [have, need] = [version, least].map((text) => text.split('.').map(Number));
  return (have.map((part, i) => part - need[i]).find(Boolean) ?? 0) >= 0;
}

/**
 * tricrypt warns when it falls back on WebAssembly, and the flag must print nothing.
 * @template T
 * @param {() => T} load
 * @returns {T}
 */
function withoutWarnings(load) {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return load();
  } finally {
    process.emitWarning = emitWarning;
  }
}

class Copies {
  /** @type {Map<string, Copy>} By folder. */
  #copies = new Map();

  /** Notes the files that the hooks saw on another thread. */
  catchUp = () => {};

  /** @param {string} file Any that is being loaded. */
  note(file) {
    const found = identify(file);
    if (!found) return undefined;
    const { name, version, folder, target } = found;
    const copy = this.#copies.get(folder) ?? { name, version, path: folder, accelerated: [] };
    this.#copies.set(folder, copy);
    return { copy, target };
  }

  /**
   * Speeds up the exports of a file that has just run, if it is a target. Facades from other versions of tricrypt
   * call this too.
   * @param {string} file
   * @param {any} exported
   */
  adopt(file, exported) {
    const { copy, target } = this.note(file) ?? {};
    if (!copy || !target) return;
    const { member } = target;
    const release = { isAtLeast: (/** @type {string} */ least) => isAtLeast(copy.version, least) };
    try {
      const owner = member ? exported[member] : exported;
      const paths = withoutWarnings(target.plan)(owner, release);
      const wrapped = require('./wrap').wrapAll(owner, paths);
      if (member) exported[member] = wrapped;
      const names = Object.keys(paths).map((name) => (member ? `${member}.${name}` : name));
      copy.accelerated = [...new Set([...copy.accelerated, ...names])].sort();
    } catch {
      // tricrypt cannot load here, or the copy is not what its manifest says. The application runs without us.
    }
  }

  /** @returns {Copy[]} */
  report() {
    this.catchUp();
    return [...this.#copies.values()].map((copy) => ({ ...copy, accelerated: [...copy.accelerated] }));
  }
}

module.exports = { Copies, isAtLeast };
