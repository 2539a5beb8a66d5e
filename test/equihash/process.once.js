'use strict';

// How a solve behaves within its process: memory, file reads and exits.

const { spawnSync } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs/promises');
const { Worker } = require('node:worker_threads');
const test = require('tape');
const { equihash } = require('tricrypt');
const { ROOT } = require('../support');

const PRELUDE = `const { equihash } = require(${JSON.stringify(ROOT)}); const header = Buffer.alloc(140);`;
const ENDLESS = `${PRELUDE} equihash.mine(header, { target: 0n, threads: 2 }).next();`;

function run(code, command = [process.execPath]) {
  const options = { encoding: 'utf8', timeout: 120_000 };
  const { status, stdout, stderr } = spawnSync(command[0], [...command.slice(1), '-e', code], options);
  return { status, output: stdout + stderr };
}

test('equihash: file reads do not wait behind solves', async (t) => {
  const controller = new AbortController();
  let solved = 0;
  const start = () => equihash.solve(Buffer.alloc(140), { signal: controller.signal }).then(() => solved++);
  const solves = Promise.allSettled(Array.from({ length: 8 }, start));
  await fs.readFile(__filename);
  t.equal(solved, 0);
  controller.abort();
  const reasons = (await solves).map(({ reason }) => reason);
  t.deepEqual(reasons, Array(8).fill(controller.signal.reason), 'all were still under way');
});

test('equihash: an endless search holds up neither process.exit() nor worker.terminate()', async (t) => {
  t.deepEqual(run(`${ENDLESS} setTimeout(() => process.exit(7), 50);`), { status: 7, output: '' });
  const worker = new Worker(
    `${ENDLESS} setTimeout(() => require('worker_threads').parentPort.postMessage(0), 50);`,
    { eval: true },
  );
  await once(worker, 'message');
  t.equal(await worker.terminate(), 1);
});

test('equihash: an abandoned search lets the process end', (t) => {
  t.deepEqual(run(`${PRELUDE} equihash.mine(header, { n: 48, k: 5 }).next();`), { status: 0, output: '' });
  t.end();
});

/** Makes the process seem to be in a container with room for `solves` of the puzzle `small`. */
const contained = (solves) => `${PRELUDE}
  const small = { n: 108, k: 5 };
  const resident = process.memoryUsage.rss();
  process.memoryUsage.rss = () => resident;
  process.constrainedMemory = () => resident + ${solves} * equihash.memoryFor(small);`;

test("equihash: a puzzle past the container's limit is refused", (t) => {
  const { output } = run(
    `${contained(1.5)} equihash.solve(header).catch((e) => console.log(e.code, e.message));`,
  );
  t.match(output, new RegExp(`^ERR_TC_LIMIT solving 200/9 needs ${equihash.memoryFor()} bytes`));
  t.end();
});

test('equihash: solves that fit the container one at a time take turns', (t) => {
  const { output } = run(`${contained(1.5)}
    const { host } = require(${JSON.stringify(require.resolve('../../lib/internal/binding'))}).binding;
    const { open, close } = host;
    host.open = (...args) => (console.log('open'), open(...args));
    host.close = (...args) => (console.log('close'), close(...args));
    const waiting = new AbortController();
    equihash.solve(header, small);
    equihash.solve(header, { ...small, signal: waiting.signal }).catch(console.log);
    equihash.solve(header, small);
    waiting.abort('aborted');`);
  t.deepEqual(output.trim().split('\n'), ['open', 'aborted', 'close', 'open', 'close']);
  t.end();
});

test('equihash: a failed allocation rejects', { skip: process.platform !== 'linux' }, (t) => {
  const largest = '{ n: 390, k: 12, maxMemory: Infinity }';
  const code = `${PRELUDE} equihash.solve(header, ${largest}).catch((e) => console.log(e.code, e.message));`;
  const { output } = run(code, ['sh', '-c', 'ulimit -v 64000000 && exec "$@"', 'sh', process.execPath]);
  t.match(output, /^ERR_TC_LIMIT solving 390\/12 needs \d+ bytes, but the system refused/);
  t.end();
});

test('equihash.findInvalidBlockHeadersAsync: copies the list once', (t) => {
  const { output } = run(`${PRELUDE}
    const list = Array(100_000).fill(Buffer.alloc(1487));
    const before = process.memoryUsage.rss();
    equihash.findInvalidBlockHeadersAsync(list).then((invalid) => {
      const copies = (1024 * process.resourceUsage().maxRSS - before) / (1487 * list.length);
      console.log(invalid.length, Math.round(copies));
    });`);
  t.equal(output, '100000 1\n');
  t.end();
});
