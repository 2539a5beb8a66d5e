'use strict';

// Runs each area's *.test.js on every back end that this machine has, and its *.once.js on the best of them.
//
//   node test/run.js [--slow] [--no-once] [--backends best,wasm] [--runtime "deno run -A"] [PART OF A PATH...]
//
// --slow runs the *.slow.js files instead. Back ends named by --backends or TRICRYPT_BACKEND must all run.

const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { parseArgs } = require('node:util');
const { NATIVE_LEVELS } = require('../lib/internal/levels');
const { VECTORS } = require('./support/vectors-folder');

/** Best first. */
const BACKENDS = ['wasm', ...NATIVE_LEVELS].reverse();
/** Files of the outside vectors for schemes that the library does not have yet. */
const PENDING_VECTORS = ['ecdsa/', 'pairing/'];
const ROOT = path.join(__dirname, '..');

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

const totals = { passed: 0, failed: 0 };
const vectorsRun = new Set();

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
    console.log(`not run on ${backend}: ${/^\w*Error: (.*)/m.exec(text)?.[1] ?? text}`);
    if (named) totals.failed++;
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
  const passed = text.match(/^ok /gm)?.length ?? 0;
  const finished = code === 0 && /^# ok\s*$/m.test(text);
  const failed = text.match(/^not ok /gm)?.length ?? (finished ? 0 : 1);
  for (const [, file] of text.matchAll(/^# ran vectors (\S+)/gm)) vectorsRun.add(`${backend} ${file}`);
  if (failed > 0) console.log(text.replace(/^ok .*\n/gm, '').replace(/^(# .*\n)+(?=# )/gm, ''));
  const seconds = ((Date.now() - started) / 1000).toFixed(1);
  console.log(`${failed > 0 ? 'FAIL' : 'ok  '} ${area} on ${backend}: ${passed} checks in ${seconds} s`);
  totals.passed += passed;
  totals.failed += failed;
}

function checkEveryVectorRan(backends) {
  const files = fs.readdirSync(VECTORS, { recursive: true }).filter((file) => /\.json(\.gz)?$/.test(file));
  if (files.length === 0) totals.failed++;
  const pending = files.filter((file) => PENDING_VECTORS.some((start) => file.startsWith(start)));
  console.log(`vectors pending: ${pending.join(', ')}`);
  const due = files.filter((file) => !pending.includes(file));
  for (const entry of backends.flatMap((backend) => due.map((file) => `${backend} ${file}`))) {
    if (vectorsRun.has(entry.replaceAll(path.sep, '/'))) continue;
    console.log(`FAIL vectors not run: ${entry}`);
    totals.failed++;
  }
}

async function main() {
  const backends = await findBackends();
  const queue = findAreas(values.slow ? 'slow' : 'test').flatMap((area) =>
    backends.map((backend) => [area, backend]),
  );
  if (backends.length > 0 && !values.slow && !values['no-once']) {
    queue.push(...findAreas('once').map((area) => [area, backends[0]]));
  }
  if (queue.length === 0) totals.failed++;

  const work = async () => {
    while (queue.length > 0) await runArea(...queue.shift());
  };
  await Promise.all(Array.from({ length: Math.min(os.availableParallelism(), 4) }, work));

  if (VECTORS === undefined) console.log('outside vectors not run: TRICRYPT_VECTORS names no folder');
  else if (positionals.length === 0 && !values.slow) checkEveryVectorRan(backends);
  console.log(`${totals.passed} passed, ${totals.failed} failed`);
  process.exitCode = totals.failed > 0 ? 1 : 0;
}

main();
