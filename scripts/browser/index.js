'use strict';

// Builds prebuilds/browser/: an ES module for each entry point that package.json gives one.

const fs = require('node:fs');
const path = require('node:path');
const { ROOT } = require('../root');
const { OUTPUT, bundle } = require('./bundle');
const { linkModules } = require('./link');
const { ENTRY_POINTS, MODULES } = require('./modules');

/** What every family's entry point has. The root takes it from a file that brings no WebAssembly. */
const COMMON = { info: './lib/info.js', TricryptError: './lib/errors.js' };

// The names of the exports come from the library itself.
process.env.TRICRYPT_BACKEND = 'wasm';
const namesIn = (/** @type {string} */ file) => Object.keys(require(path.join(ROOT, file)));

/** @type {(file: string) => string} As in Node, the default export is the whole. */
const renderEntry = (file) =>
  `const all = require('${file}');\nexport const { ${namesIn(file)} } = all;\nexport default all;\n`;

const renderCommon = () =>
  Object.entries(COMMON)
    .map(([name, file]) => `export const { ${name} } = require('${file}');\n`)
    .join('');

/** Nothing but imports and exports, so that a bundler drops the families that a program does not name. */
function renderRoot() {
  const all = namesIn(ENTRY_POINTS.index);
  const families = Object.entries(ENTRY_POINTS)
    .filter(([entry, file]) => entry !== 'index' && namesIn(file).includes('info'))
    .map(([entry, file]) => [entry, namesIn(file).filter((name) => !(name in COMMON))]);
  const imports = [['common', Object.keys(COMMON)], ...families].map(
    ([entry, names]) => `import { ${names} } from './${entry}.js';\n`,
  );
  return `${imports.join('')}export { ${all} };\nexport default { ${all} };\n`;
}

async function main() {
  const entries = Object.entries(ENTRY_POINTS).filter(([entry]) => entry !== 'index');
  /** @param {string} entry */
  const moduleFor = (entry) => Object.keys(MODULES).find((name) => MODULES[name].entries.includes(entry));
  const code = await linkModules(MODULES);
  fs.rmSync(OUTPUT, { recursive: true, force: true });
  await bundle({
    sources: Object.fromEntries([
      ['common', renderCommon()],
      ...entries.map(([entry, file]) => [entry, renderEntry(file)]),
    ]),
    moduleOf: new Map(entries.map(([entry, file]) => [path.join(ROOT, file), moduleFor(entry)])),
    code,
  });
  fs.writeFileSync(path.join(OUTPUT, 'index.js'), renderRoot());
  fs.writeFileSync(path.join(OUTPUT, 'package.json'), '{ "type": "module", "sideEffects": false }\n');
  console.log(`${path.relative(ROOT, OUTPUT)}: ${entries.length + 1} entry points`);
}

main().catch((error) => {
  console.error(error.stderr || error.message);
  process.exitCode = 1;
});
