'use strict';

// Removes each check of each verifier in turn, and fails unless some test does: `node scripts/mutate [NAME]`.
//
// The tests first run with nothing removed, and must pass. That also shows which of them make a check refuse
// something, and only those can miss it. They see no outside vectors. It needs Linux, and writes only to build/
// and out/.

const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { ROOT } = require('../root');
const { findChecks } = require('./checks');
const { TREE, ADDON, buildTree } = require('./tree');
const { VERIFIERS } = require('./verifiers');

const TIMEOUT_MS = 300_000;

function checksOf(verifier) {
  const checks = Object.entries(verifier.sources).flatMap(([file, scope]) => {
    const source = fs.readFileSync(path.join(ROOT, file), 'utf8');
    const found = findChecks(source, scope);
    if (found.length === 0) throw new Error(`no checks were found in ${file}`);
    const lineOf = ({ start }) => source.slice(0, start).split('\n').length;
    return found.map((check) => ({ ...check, verifier, file, line: lineOf(check) }));
  });
  const stale = Object.keys(verifier.redundant).find((name) => !checks.some((check) => check.name === name));
  if (stale) throw new Error(`no check is named "${stale}"`);
  return checks;
}

function runTest([command, ...args], removed) {
  const env = { ...process.env, TRICRYPT_ADDON: ADDON, TRICRYPT_VECTORS: '', TRICRYPT_MUTANT: removed?.id };
  const options = { cwd: TREE, env, encoding: 'utf8', maxBuffer: Infinity, timeout: TIMEOUT_MS };
  const { status, stdout, stderr, error } = spawnSync(command, args, options);
  if (error) throw new Error(`${command} did not finish without ${removed?.name}`, { cause: error });
  return { passed: status === 0, output: stdout + stderr };
}

function passUnmutated(test, command) {
  const { passed, output } = runTest(command);
  if (!passed) throw new Error(`${test} fails with no check removed:\n${output.replace(/^ok .*\n/gm, '')}`);
  return { command, refuses: ({ id }) => output.includes(`\ncheck ${id} refused\n`) };
}

function fateOf(check, tests) {
  if (check.name in check.verifier.redundant) return 'redundant';
  const reaching = tests.filter(({ refuses }) => refuses(check));
  if (reaching.length === 0) return 'UNREACHED';
  return reaching.every(({ command }) => runTest(command, check).passed) ? 'SURVIVED' : 'killed';
}

const chosen = VERIFIERS.filter(({ name }) => name.includes(process.argv[2] ?? ''));
if (chosen.length === 0) throw new Error(`no verifier has ${process.argv[2]} in its name`);

const checks = chosen.flatMap(checksOf).map((check, id) => ({ ...check, id }));
const commandOf = buildTree(checks);

for (const verifier of chosen) {
  const tests = verifier.tests.map((test) => passUnmutated(test, commandOf(test)));
  const counts = { killed: 0, redundant: 0, SURVIVED: 0, UNREACHED: 0 };
  for (const check of checks.filter((each) => each.verifier === verifier)) {
    const fate = fateOf(check, tests);
    counts[fate]++;
    console.log(`${fate.padEnd(10)}${path.basename(check.file)}:${check.line} ${check.name}`);
  }
  const missed = counts.SURVIVED + counts.UNREACHED;
  console.log(
    `${verifier.name}: ${counts.killed} killed, ${counts.redundant} redundant, ${missed} untested\n`,
  );
  if (missed > 0) process.exitCode = 1;
}
