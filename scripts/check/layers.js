'use strict';

// layers.js [FOLDER]: checks the structure of the C library's sources. A folder includes only from those above it,
// no folders include each other, and every generic header says what it needs and defines.

const fs = require('node:fs');
const path = require('node:path');
const { ROOT } = require('../root');

/** From the top down. */
const LAYERS = ['core', 'hash', 'field', 'mult', 'edwards', 'weierstrass', 'pairing', 'schemes', 'equihash'];

/** @typedef {{ file: string, header: string }} Include */

/** @param {string} file */
const rankOf = (file) => LAYERS.indexOf(file.split('/')[0]);

/** @param {string} folder @returns {Map<string, string>} The text of each source, by its path in the folder. */
function readSources(folder) {
  const files = fs
    .readdirSync(folder, { encoding: 'utf8', recursive: true })
    .filter((file) => /\.[ch]$/.test(file));
  return new Map(
    files
      .sort()
      .map((file) => [file.replaceAll(path.sep, '/'), fs.readFileSync(path.join(folder, file), 'utf8')]),
  );
}

/** @param {Map<string, string>} sources @returns {Include[]} All but those of public and system headers. */
function listIncludes(sources) {
  return [...sources].flatMap(([file, text]) =>
    [...text.matchAll(/^\s*#\s*include\s*["<](.+?)[">]/gm)].flatMap(([, name]) => {
      const header = [path.posix.join(file, '..', name), name].find((place) => sources.has(place));
      return header ? [{ file, header }] : [];
    }),
  );
}

/** @param {Include[]} includes @returns {Include[][]} Series of includes that lead from a folder back to it. */
function findCycles(includes) {
  const { dirname } = path.posix;
  const cycles = [];
  const finished = new Set();
  /** @param {string} folder @param {Include[]} route How the search got here. */
  function visit(folder, route) {
    if (finished.has(folder)) return;
    const start = route.findIndex(({ file }) => dirname(file) === folder);
    if (start >= 0) {
      cycles.push(route.slice(start));
      return;
    }
    const own = includes.filter(({ file, header }) => dirname(file) === folder && dirname(header) !== folder);
    for (const [next, include] of new Map(own.map((each) => [dirname(each.header), each])))
      visit(next, [...route, include]);
    finished.add(folder);
  }
  for (const { file } of includes) visit(dirname(file), []);
  return cycles;
}

/** @param {string} text */
function statesContract(text) {
  const opening = /^\/\*[^]*?\*\//.exec(text)?.[0] ?? '';
  return /\bNeeds\b/.test(opening) && /\bDefines\b/.test(opening);
}

/** @param {Map<string, string>} sources @returns {string[]} */
function findFaults(sources) {
  /** @param {Include} include */
  const describe = ({ file, header }) => `${file} includes ${header}`;
  const includes = listIncludes(sources);
  const files = [...sources.keys()];
  return [
    ...files
      .filter((file) => rankOf(file) < 0)
      .map((file) => `${file} is in none of the folders ${LAYERS.join(', ')}`),
    ...includes
      .filter(({ file, header }) => rankOf(header) > rankOf(file))
      .map((include) => `${describe(include)}, which is below it`),
    ...findCycles(includes.filter(({ file, header }) => rankOf(header) === rankOf(file))).map(
      (cycle) => `folders form a cycle: ${cycle.map(describe).join(', and ')}`,
    ),
    ...[...sources]
      .filter(([file, text]) => file.endsWith('.inc.h') && !statesContract(text))
      .map(([file]) => `${file} must open with a comment that says what it "Needs" and "Defines"`),
  ];
}

const sources = readSources(process.argv[2] ?? path.join(ROOT, 'deps/tricrypt/src'));
const faults = sources.size > 0 ? findFaults(sources) : ['there are no C sources to check'];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
