'use strict';

// Runs each area's *.test.js on every back end that this machine has, and its *.once.js on the best of them.
//
//   node test/run.js [--slow] [--no-once] [--backends best,wasm] [--runtime "deno run -A"] [PART OF A PATH...]
//
// --slow runs the *.slow.js files instead. Back ends named by --backends or TRICRYPT_BACKEND must all run.
// What was left out is printed last, in lines that start with "note:".

const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { parseArgs } = require('node:util');
const { NATIVE_LEVELS } = require('../lib/internal/levels');
const { ROOT } = require('../scripts/root');
const { countChecks } = require('./support/tap');
const { auditVectors } = require('./support/vectors-folder');

/** Best first. */
const BACKENDS = ['wasm', ...NATIVE_LEVELS].reverse();

const { values, positionals } = parseArgs({
  options: {
    slow: { type: 'boolean' },
    runtime: { type: 'string' },
    'no-once': { type: 'boolean' },
    backends: { type: 'string' },
  },
  allowPositionals: true,
});
const [runtime, ...runtimeArgs] = values.runtime?.split(' ') ?? [process.execPath];
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'tricrypt-test-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true }));

const totals = { passed: 0, failed: 0, skipped: 0 };
const notes = [];
/** For each back end, the files of outside vectors that ran on it. */
const vectorsRun = new Map();

function fail(reason) {
  console.log(`FAIL ${reason}`);
  totals.failed++;
}

/** Output goes through a file, because a pipe fails under Wine. */
async function runOn(backend, args) {
  const log = path.join(fs.mkdtempSync(path.join(scratch, 'run-')), 'log');
  const output = fs.openSync(log, 'w');
  const env = { ...process.env, TRICRYPT_BACKEND: backend };
  const child = spawn(runtime, [...runtimeArgs, ...args], {
    cwd: ROOT,
    env,
    stdio: ['ignore', output, output],
  });
  const [code] = await once(child, 'close');
  fs.closeSync(output);
  return { code, text: fs.readFileSync(log, 'utf8') };
}

async function findBackends() {
  const named = (values.backends ?? process.env.TRICRYPT_BACKEND)?.split(',');
  const usable = new Set();
  for (const backend of named ?? BACKENDS) {
    const { code, text } = await runOn(backend === 'best' ? '' : backend, ['test/support/print-backend.js']);
    if (code === 0) {
      usable.add(/^backend (\w+)/m.exec(text)[1]);
      continue;
    }
    const refusal = `not run on ${backend}: ${/^\w*Error: (.*)/m.exec(text)?.[1] ?? text}`;
    if (named) fail(refusal);
    else notes.push(refusal);
  }
  return [...usable];
}

/** The files of one kind, grouped by folder. */
function findAreas(kind) {
  const areas = new Map();
  for (const name of fs.readdirSync(__dirname, { recursive: true }).sort()) {
    const file = path.posix.join('test', name.replaceAll(path.sep, '/'));
    if (!file.endsWith(`.${kind}.js`) || file.includes('node_modules')) continue;
    if (positionals.length > 0 && !positionals.some((part) => file.includes(part))) continue;
    areas.set(path.dirname(file), [...(areas.get(path.dirname(file)) ?? []), file]);
  }
  return [...areas].map(([area, files]) => ({ area: kind === 'test' ? area : `${area} (${kind})`, files }));
}

async function runArea({ area, files }, backend) {
  const started = Date.now();
  const { code, text } = await runOn(backend, ['test/support/load.js', ...files]);
  const { passed, failed, skipped } = countChecks(text, code);
  for (const [, file] of text.matchAll(/^# ran vectors (\S+)/gm)) vectorsRun.get(backend).add(file);
  if (failed > 0) console.log(text.replace(/^ok .*\n/gm, '').replace(/^(# .*\n)+(?=# )/gm, ''));
  const seconds = ((Date.now() - started) / 1000).toFixed(1);
  const counts = `${passed} checks${skipped > 0 ? ` and ${skipped} skipped` : ''}`;
  console.log(`${failed > 0 ? 'FAIL' : 'ok  '} ${area} on ${backend}: ${counts} in ${seconds} s`);
  totals.passed += passed;
  totals.failed += failed;
  totals.skipped += skipped;
}

async function main() {
  const backends = await findBackends();
  for (const backend of backends) vectorsRun.set(backend, new Set());
  const queue = findAreas(values.slow ? 'slow' : 'test').flatMap((area) =>
    backends.map((backend) => [area, backend]),
  );
  if (backends.length > 0 && !values.slow && !values['no-once']) {
    queue.push(...findAreas('once').map((area) => [area, backends[0]]));
  }
  if (queue.length === 0) fail('there is nothing to run');
  const files = queue.flatMap(([area]) => area.files);
  for (const part of positionals)
    if (!files.some((file) => file.includes(part))) fail(`no test file has ${part} in its path`);

  const work = async () => {
    while (queue.length > 0) await runArea(...queue.shift());
  };
  await Promise.all(Array.from({ length: Math.min(os.availableParallelism(), 4) }, work));

  const vectors = auditVectors({ ran: vectorsRun, isWhole: positionals.length === 0 && !values.slow });
  for (const fault of vectors.faults) fail(`vectors: ${fault}`);
  for (const note of [...notes, ...vectors.notes]) console.log(`note: ${note}`);
  console.log(`${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`);
  process.exitCode = totals.failed > 0 ? 1 : 0;
}

main();
