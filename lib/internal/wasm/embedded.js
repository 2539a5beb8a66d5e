'use strict';

// In a browser this stands in for ../binding.js. Each entry point has a WebAssembly module of its own, as text in its
// JavaScript, and its own copy of every file that reaches the binding. scripts/browser/ arranges that.

const { TricryptError } = require('../../errors');
const { bindWasm } = require('.');
const { textToCode } = require('./text');

/** @type {import('../types').Binding[]} */
const loaded = [];

/** @param {Error} error From compiling a module that we know to be well formed. */
function explain({ message }) {
  if (typeof WebAssembly === 'undefined') return 'this JavaScript engine has no WebAssembly';
  if (/Content.Security.Policy|CSP|unsafe-eval|disallowed/i.test(message)) {
    return "the Content Security Policy forbids WebAssembly: add 'wasm-unsafe-eval' to its script-src";
  }
  return `WebAssembly with SIMD could not be started: ${message}`;
}

/** @param {string} text */
function loadEmbedded(text) {
  try {
    loaded.push(bindWasm(textToCode(text)));
  } catch (cause) {
    throw new TricryptError('ERR_TC_BACKEND', explain(/** @type {Error} */ (cause)), { cause });
  }
  return { binding: loaded.at(-1), backend: 'wasm' };
}

/** What info.js sees, since every entry point shares that file. */
const allLoaded = {
  binding: {
    detectCpu: () => 0,
    listKernels: () =>
      Object.fromEntries(
        loaded.flatMap((binding) => Object.entries(binding.listKernels())).filter(([, kernel]) => kernel),
      ),
  },
  backend: 'wasm',
};

module.exports = { loadEmbedded, allLoaded };
