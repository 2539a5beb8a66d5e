'use strict';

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

module.exports = { freezeData };
