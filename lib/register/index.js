'use strict';

// The entry point tricrypt/register. Loading it installs the hooks, once in each thread.

const { Copies } = require('./copies');
const { installHooks } = require('./hooks');
const { REGISTRY } = require('./packages');

/**
 * @typedef {object} Copy One installed copy of a package.
 * @property {string} name
 * @property {string} version
 * @property {string} path Its folder.
 * @property {string[]} accelerated The functions that go through tricrypt. Empty for a copy that was left alone.
 */

const key = Symbol.for(REGISTRY);

// A second copy of tricrypt shares the first one's hooks.
if (!(key in globalThis)) {
  const copies = new Copies();
  if (Reflect.defineProperty(globalThis, key, { value: copies })) installHooks(copies);
}

/** @returns {Copy[]} Each copy of tweetnacl, blakejs and noble's curves that this thread has loaded so far. */
function report() {
  return Reflect.get(globalThis, key)?.report() ?? [];
}

module.exports = { report };
