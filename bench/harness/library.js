'use strict';
// The copy of tricrypt that is being measured: this checkout, or the one that --library names.

const { execFile } = require('node:child_process');
const { createRequire } = require('node:module');
const path = require('node:path');
const { promisify } = require('node:util');
const { LEVELS } = require('../results/figures');

function requireFrom(folder, entry = 'tricrypt') {
  return createRequire(path.join(folder, 'package.json'))(entry);
}

/** The levels that load here, lowest first, and those that do not. */
async function findLevels(folder, wanted = LEVELS) {
  const load = (level) =>
    promisify(execFile)(
      process.execPath,
      ['-e', "try { require('./') } catch (error) { console.log(error.message) }"],
      {
        cwd: folder,
        env: { ...process.env, TRICRYPT_BACKEND: level },
      },
    );
  const refusals = (await Promise.all(wanted.map(load))).map(({ stdout }) => stdout.split('\n')[0]);
  const levels = wanted.filter((_, index) => !refusals[index]);
  if (!levels.length) throw new Error(`tricrypt does not load: ${refusals[0]}`);
  return { levels, skipped: wanted.filter((level) => !levels.includes(level)) };
}

module.exports = { requireFrom, findLevels };
