'use strict';

// wasm-host.js ADDON PROGRAM [ARGUMENT]: runs a WebAssembly timing test. With Node under Valgrind, what gets checked
// is the machine code that V8 makes. ADDON is built from mark.c.

const fs = require('node:fs');
const path = require('node:path');
const { WASI } = require('node:wasi');

const [addon, ...args] = process.argv.slice(2);
const mark = require(path.resolve(addon));
const wasi = new WASI({ version: 'preview1', args });

const instance = new WebAssembly.Instance(new WebAssembly.Module(fs.readFileSync(args[0])), {
  wasi_snapshot_preview1: wasi.wasiImport,
  valgrind: {
    /** @param {number} address @param {number} size @param {number} isSecret */
    mark(address, size, isSecret) {
      const { buffer } = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
      mark(new Uint8Array(buffer, address, size), isSecret !== 0);
    },
  },
});
process.exitCode = wasi.start(instance);
