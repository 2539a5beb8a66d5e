'use strict';

// Links each of the browser's WebAssembly modules from the objects of the whole library.

const fs = require('node:fs');
const path = require('node:path');
const { TARGETS, WASM_STACK_BYTES, writeInput } = require('../package/targets');
const { compile, zig } = require('../package/zig');
const { ROOT } = require('../root');

const EXPORTS = 'src/wasm/exports.cc';
const REPLACEMENTS = 'src/wasm/browser';

/**
 * The driver's table reaches every hash. A stand-in passes the driver's checks and then traps, so that a hash which
 * a module lacks can never fail unnoticed.
 * @param {string[]} [kept]
 */
function renderAbsentHashes(kept) {
  const driver = fs.readFileSync(path.join(ROOT, 'deps/tricrypt/src/hash/hasher.c'), 'utf8');
  const standIns = [...driver.matchAll(/\[TC_HASH_(\w+)\] = &(\w+)/g)]
    .filter(([, id]) => kept && !kept.includes(id))
    .map(([, , scheme]) => `const tc_scheme ${scheme} = {.max_length = UINT32_MAX};\n`);
  return `#include "hash/common/scheme.h"\n${standIns.join('')}`;
}

/** @param {string[]} families */
const renderExports = (families) =>
  `#define LINKED_FAMILIES ${['kCore', ...families].map((name) => `&${name}`)}\n#include "wasm/exports.cc"\n`;

/**
 * @param {Record<string, import('./modules').Module>} modules
 * @returns {Promise<Record<string, Buffer>>} The code of each.
 */
async function linkModules(modules) {
  const build = TARGETS.wasm('wasm');
  /** @param {string[]} sources */
  const objectsOf = (sources) => compile({ ...build, sources }, `out/${build.target}`);
  // zig's cache has these, if the whole module has been built.
  const library = await objectsOf(build.sources.filter((source) => source !== EXPORTS));

  const code = {};
  for (const [name, { families, hashes, replacements = [] }] of Object.entries(modules)) {
    const own = await objectsOf([
      writeInput(`${name}_exports.cc`, renderExports(families)),
      writeInput(`${name}_absent_hashes.c`, renderAbsentHashes(hashes)),
      ...['memcmp.c', ...replacements].map((file) => `${REPLACEMENTS}/${file}`),
    ]);
    const output = path.join(ROOT, 'out', `${name}.wasm`);
    await zig([
      ...[
        'wasm-ld',
        '--no-entry',
        '--export=__heap_base',
        '--export=__wasm_call_ctors',
        '--stack-first',
        '-z',
      ],
      ...[`stack-size=${WASM_STACK_BYTES}`, '--strip-all', '--compress-relocations', '-o', output],
      // The first definition of a symbol wins.
      ...['--allow-multiple-definition', ...own, ...library],
    ]);
    code[name] = fs.readFileSync(output);
  }
  return code;
}

module.exports = { linkModules };
