'use strict';

const fs = require('node:fs');
const path = require('node:path');
const { instantiate } = require('../../lib/internal/wasm/module');
const { MODULES } = require('../../scripts/browser/modules');
const { ROOT, library } = require('../../scripts/sources');

/** The bytes of each table in a curve's generated file. */
function storedTables(curve) {
  const source = fs.readFileSync(
    path.join(
      ROOT,
      library.find((file) => file.endsWith(`${curve}_tables.c`)),
    ),
    'utf8',
  );
  return [...source.matchAll(/_base_(?:table|naf)\[\d+\] = \{([^}]*)/g)].map(([, words]) =>
    Buffer.from(BigUint64Array.from(words.match(/0x\w+/g), BigInt).buffer),
  );
}

/** The tables that a module computes at load are those that the addon stores. */
function checkTables(t) {
  for (const [name, { replacements = [] }] of Object.entries(MODULES)) {
    const code = fs.readFileSync(path.join(ROOT, 'out', `${name}.wasm`));
    const memory = Buffer.from(instantiate(code).memory.buffer);
    for (const curve of replacements.flatMap((file) => /^tables_(\w+)/.exec(file)?.[1] ?? [])) {
      const isComputed = storedTables(curve).map((table) => memory.includes(table) && !code.includes(table));
      t.deepEqual(isComputed, [true, true], `${curve} in ${name}`);
    }
  }
}

module.exports = { checkTables };
