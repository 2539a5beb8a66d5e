'use strict';

const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { ROOT } = require('../support');

const MAIN = path.join(ROOT, 'lib/cli/main.js');

/** Output is read as Latin-1, so that comparing it compares bytes. */
function runProgram(program, args, options) {
  const { status, stdout, stderr } = spawnSync(program, args, {
    encoding: 'latin1',
    timeout: 60_000,
    ...options,
  });
  return { status, stdout, stderr };
}

const tricrypt = (args, options) => runProgram(process.execPath, [MAIN, ...args], options);

/** A folder that holds `files` until the test ends. */
function folderWith(t, files) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tricrypt-cli-'));
  t.teardown(() => fs.rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), content);
  return folder;
}

module.exports = { MAIN, runProgram, tricrypt, folderWith };
