'use strict';

// Every source file of the addon, relative to the root. Run as a program, it prints them for binding.gyp.

const fs = require('node:fs');
const path = require('node:path');
const { ROOT } = require('./root');

/** @param {string} folder @returns {string[]} */
const cxxIn = (folder) =>
  fs
    .readdirSync(path.join(ROOT, folder))
    .filter((name) => name.endsWith('.cc'))
    .map((name) => `${folder}/${name}`);

const library = fs
  .readFileSync(path.join(ROOT, 'deps/tricrypt/sources.txt'), 'utf8')
  .split(/\r?\n/)
  .filter((line) => line.endsWith('.c'))
  .map((file) => `deps/tricrypt/${file}`);

const calls = cxxIn('src/calls');

if (require.main === module) console.log([...library, ...calls, ...cxxIn('src/node')].join('\n'));

module.exports = { ROOT, library, calls, cxxIn };
