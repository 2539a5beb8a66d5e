'use strict';

// The binaries of a release, by the name of their folder in prebuilds/.

const fs = require('node:fs');
const path = require('node:path');
const { ROOT, library, calls, cxxIn } = require('../sources');
const { renderWindowsImports } = require('./windows-imports');

const WASM_STACK_BYTES = 2 ** 18;

const ADDON_FLAGS = [
  ...['-DNAPI_VERSION=8', '-DNAPI_DISABLE_CPP_EXCEPTIONS', '-DNODE_API_SWALLOW_UNTHROWABLE_EXCEPTIONS'],
  ...['-isystem', require('node-api-headers').include_dir],
  ...['-isystem', path.dirname(require.resolve('node-addon-api'))],
  ...['-fPIC', '-fomit-frame-pointer', '-ffunction-sections', '-fdata-sections'],
];

/**
 * @param {string} name
 * @param {string} text
 * @returns {string} Its path from the root.
 */
function writeInput(name, text) {
  fs.mkdirSync(path.join(ROOT, 'out'), { recursive: true });
  fs.writeFileSync(path.join(ROOT, 'out', name), text);
  return `out/${name}`;
}

/**
 * @param {string} name
 * @param {string} target
 * @param {Partial<import('./zig').Build>} extra
 * @returns {import('./zig').Build}
 */
function addon(name, target, { sources = [], compileFlags = [], linkFlags = [] }) {
  return {
    target,
    output: `prebuilds/${name}/tricrypt.node`,
    sources: [...library, ...calls, ...cxxIn('src/node'), ...sources],
    compileFlags: [...ADDON_FLAGS, ...compileFlags],
    linkFlags: ['-shared', '-lc++', ...linkFlags],
  };
}

/**
 * One binary serves glibc and musl, which answers to the names of glibc's libraries. On x64 it also names the
 * dynamic linker, so musl finds an empty library of that name beside it. glibc has its own loaded, and never looks.
 */
const DYNAMIC_LINKERS = { 'linux-x64': 'ld-linux-x86-64.so.2' };

const linux = () => ({
  linkFlags: [
    '-Wl,-rpath,$ORIGIN',
    // zig's own `operator new` would otherwise be exported, and could stand in for the host's.
    `-Wl,--version-script=${writeInput('exports.map', '{ global: napi_*; node_api_*; local: *; };\n')}`,
  ],
});
const macos = () => ({ linkFlags: ['-undefined', 'dynamic_lookup'] });
const windows = () => ({
  sources: [writeInput('windows_imports.c', renderWindowsImports())],
  compileFlags: ['-DNAPI_EXTERN='],
});

/** @type {Record<string, (name: string) => import('./zig').Build>} */
const TARGETS = {
  'linux-x64': (name) => addon(name, 'x86_64-linux-gnu.2.17', linux()),
  'linux-arm64': (name) => addon(name, 'aarch64-linux-gnu.2.17', linux()),
  'darwin-x64': (name) => addon(name, 'x86_64-macos.11.0', macos()),
  'darwin-arm64': (name) => addon(name, 'aarch64-macos.11.0', macos()),
  'win32-x64': (name) => addon(name, 'x86_64-windows-gnu', windows()),
  wasm: () => ({
    target: 'wasm32-freestanding',
    output: 'prebuilds/tricrypt.wasm',
    sources: [...library, ...calls, ...cxxIn('src/wasm')],
    compileFlags: [
      '-ffreestanding',
      '-nostdlib',
      '-fno-exceptions',
      '-fno-rtti',
      '-mbulk-memory',
      '-msimd128',
    ],
    // zig puts the stack first, so an overflow traps instead of running into the tables.
    linkFlags: [`-Wl,--no-entry,--export=__heap_base,-z,stack-size=${WASM_STACK_BYTES}`],
  }),
};

/** The arm64 release's flags with a C library that links statically, for the checks that run under qemu. */
const ARM64_STATIC = () => addon('linux-arm64', 'aarch64-linux-musl', linux());

module.exports = { TARGETS, ARM64_STATIC, DYNAMIC_LINKERS, WASM_STACK_BYTES, writeInput };
