'use strict';

// How modules export and load.

/**
 * Makes the data in an exported object or class read-only. Its functions stay writable, so a test can stub them.
 * @template {object} T
 * @param {T} namespace
 * @returns {T}
 */
function freezeData(namespace) {
  for (const [name, value] of Object.entries(namespace)) {
    if (typeof value === 'function') continue;
    Object.defineProperty(namespace, name, { writable: false, configurable: false });
  }
  return namespace;
}

/**
 * Puts off a `require`. Loading a file takes as long as ten signatures, and many programs never need these.
 * @template T
 * @param {() => T} load
 * @returns {() => T}
 */
function onFirstUse(load) {
  /** @type {T | undefined} */
  let loaded;
  return () => (loaded ??= load());
}

module.exports = { freezeData, onFirstUse };
