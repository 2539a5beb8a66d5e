'use strict';
// Applications with tricrypt/register, against the same without it.

const { execFileSync } = require('node:child_process');
const path = require('node:path');
const { requireFrom } = require('../harness/library');
const { WITHOUT_FLAG } = require('../results/figures');
const { SDKS, loadSdk } = require('../sdks/calls');
const { column } = require('./support');

const ROWS = 32;
const FOLDER = path.join(__dirname, '..', 'sdks');

/** `prepare` is given whether the flag is on, then the columns. */
const withAndWithout = (name, inputs, prepare, options) => ({
  name,
  entry: 'tricrypt/package.json',
  inputs,
  ours: (_, ...columns) => prepare(true, ...columns),
  references: { [WITHOUT_FLAG]: (_, ...columns) => prepare(false, ...columns) },
  judged: true,
  levels: 'native',
  sdk: true,
  slow: true,
  ...options,
});

// Enough for the JIT to compile an SDK's own code, as in a server that has been up for a second.
const WARM_UP_MS = 500;

const checking = (name) =>
  withAndWithout(
    `sdk.${name}/${SDKS[name].call}`,
    () => [column('seed', ROWS, 32), column('message', ROWS, 32)],
    async (isFlagged, secrets, messages) => {
      if (isFlagged) requireFrom(process.cwd(), 'tricrypt/register');
      const prepare = await loadSdk(name, 'require');
      const signers = secrets.map((secret, row) => prepare(secret, messages[row]));
      const signatures = await Promise.all(signers.map(({ sign }) => sign()));
      const run = (row) => signers[row].check(signatures[row]);
      const until = performance.now() + WARM_UP_MS;
      for (let calls = 0; performance.now() < until; calls++) await run(calls % ROWS);
      return run;
    },
    { rows: ROWS, seconds: 0.5 },
  );

/** A whole process, from its start to its end. */
const starting = (name, program) =>
  withAndWithout(
    `sdkStart/${name}`,
    () => [column('unused', 1, 1)],
    (isFlagged) => () => {
      const flag = isFlagged ? ['-r', 'tricrypt/register'] : [];
      return execFileSync(process.execPath, [...flag, path.join(FOLDER, 'start', program)]).length === 0;
    },
    { spawns: true, levels: 'top', seconds: 3 },
  );

module.exports = [
  ...Object.keys(SDKS).map(checking),
  starting('empty CommonJS', 'empty.cjs'),
  starting('empty ES module', 'empty.mjs'),
  starting('require of @ton/crypto', 'ton.cjs'),
  starting('import of ethers', 'ethers.mjs'),
];
