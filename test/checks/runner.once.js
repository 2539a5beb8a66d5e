'use strict';

// The machinery that counts the checks must not let a failure or an omission pass unseen.

const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const fc = require('fast-check');
const test = require('tape');
const { temporaryFolder } = require('../bench/fixtures');
const { ROOT, holdsForAll, property } = require('../support');
const { countChecks } = require('../support/tap');
const { auditVectors, expectedFolder } = require('../support/vectors-folder');

const run = (command, ...args) => spawnSync(command, args, { cwd: ROOT, encoding: 'utf8' });

test("tape's output: skipped tests are counted, and a run that stops early or checks nothing fails", (t) => {
  for (const [program, expected] of [
    ["test('a', async (t) => { t.pass(); t.skip('b'); }); test('c', { skip: true }, () => {});", [1, 0, 2]],
    ["test('a', async (t) => { t.fail(); t.fail(); t.pass(); });", [1, 2, 0]],
    ["test('a', (t) => { t.pass(); process.kill(process.pid, 'SIGKILL'); });", [1, 1, 0]],
    ["test('a', async () => {});", [0, 1, 0]],
  ]) {
    const { stdout, status } = run(process.execPath, '-e', `const test = require('tape'); ${program}`);
    t.deepEqual(Object.values(countChecks(stdout, status)), expected, program);
  }
  t.end();
});

test('a test that asserts nothing fails', (t) => {
  const file = path.join(temporaryFolder(t), 'empty.js');
  const tests = "test('a', (t) => t.end()); test('b', async () => {}); test('c', async (t) => t.pass());";
  fs.writeFileSync(file, `const test = require(${JSON.stringify(require.resolve('tape'))}); ${tests}`);
  const { stdout, status } = run(process.execPath, 'test/support/load.js', file);
  t.deepEqual(countChecks(stdout, status), { passed: 1, failed: 2, skipped: 0 });
  t.end();
});

test('an asynchronous predicate is refused', (t) => {
  const neverTrue = async () => false;
  t.throws(() => holdsForAll(t, [1], neverTrue), /must not be asynchronous/);
  property({ equal: (outcome) => t.match(outcome, /must not be asynchronous/) }, '', [fc.nat()], neverTrue);
  t.end();
});

test('the outside vectors: every file runs on every back end', (t) => {
  const folder = temporaryFolder(t);
  const audit = (ran, where = folder) =>
    auditVectors({
      ran: new Map(Object.entries(ran).map(([backend, files]) => [backend, new Set(files)])),
      isWhole: true,
      folder: where,
    });
  t.deepEqual(audit({}).faults, [`${folder} holds none`]);
  for (const name of ['a.json', 'b.json.gz']) fs.writeFileSync(path.join(folder, name), '');
  t.deepEqual(audit({ wasm: ['a.json', 'b.json.gz'] }), { faults: [], notes: [] });
  t.deepEqual(audit({ wasm: ['b.json.gz'], avx2: ['a.json', 'b.json.gz'] }).faults, [
    'a.json did not run on wasm',
  ]);
  const absent = path.join(folder, 'vectors');
  t.deepEqual(audit({}, absent).faults, [`${absent} does not exist`]);
  t.deepEqual(
    [
      expectedFolder('', folder),
      expectedFolder('none', folder),
      expectedFolder('', absent),
      expectedFolder(absent, folder),
    ],
    [absent, undefined, undefined, absent],
    'they are expected where named, or where their parent folder exists',
  );
  t.end();
});

test('steps: counts add up, a failure anywhere fails the run, and notes come last', (t) => {
  const logs = path.join(temporaryFolder(t), 'logs');
  const ending = (steps) => {
    const script = `set -euo pipefail; source scripts/check/steps.sh; start_steps "$0"; ${steps}; wait; finish`;
    const { stdout, status } = run('bash', '-c', script, logs);
    return [
      status,
      ...stdout
        .replace(/ \(\d+ s\)/g, '')
        .split(/^Took .*\n/m)[1]
        .trimEnd()
        .split('\n'),
    ];
  };
  t.deepEqual(ending("step a true; step b printf 'note: left out\\n5 passed, 0 failed, 2 skipped\\n'"), [
    0,
    'note: left out',
    '6 passed, 0 failed, 2 skipped',
  ]);
  t.deepEqual(ending('step a false & step b true'), [1, 'FAIL a', '1 passed, 1 failed, 0 skipped']);
  t.deepEqual(ending('step a echo 3 passed, 2 failed'), [1, 'FAIL a', '3 passed, 2 failed, 0 skipped']);
  t.deepEqual(ending('step a false; finish_if_failed; step b true'), [
    1,
    'FAIL a',
    '0 passed, 1 failed, 0 skipped',
  ]);
  t.deepEqual(ending('true'), [1, '0 passed, 0 failed, 0 skipped']);
  const ctest = [
    ' 1/2 Test  #1: hash ....   Passed    0.10 sec',
    ' 2/2 Test  #2: wipe ....***Skipped   0.00 sec',
  ];
  t.deepEqual(ending(`step a printf '${ctest.join('\\n')}\\n'`), [0, '1 passed, 0 failed, 1 skipped']);
  t.end();
});

test('the slow checks: a misspelt step is refused before anything is installed', (t) => {
  const { status, stderr } = run('scripts/check/slow.sh', 'bounds', 'sanitise');
  t.equal(status, 2);
  t.match(stderr, /^There is no step named sanitise[^]*^sanitize /m);
  t.end();
});
