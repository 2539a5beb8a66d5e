'use strict';

// The default maxMemory, when the available memory changes and when Workers share it.

const { once } = require('node:events');
const fs = require('node:fs');
const { mock } = require('node:test');
const { setImmediate } = require('node:timers/promises');
const { Worker } = require('node:worker_threads');
const test = require('tape');
const { equihash, info } = require('tricrypt');
const { whenMemoryAllows } = require('../../lib/equihash/memory');
const { idleWorkspaceBytes } = require('../../lib/internal/jobs');
const { availableMemory } = require('../../lib/platform/memory');

const MB = 1e6;
const onLinux = { skip: process.platform !== 'linux' || !process.availableMemory };
const withWorkers = { skip: onLinux.skip || info().backend === 'wasm' };

function pretendAvailable(t, read) {
  t.teardown(() => mock.reset());
  mock.method(process, 'availableMemory', read);
  mock.method(process, 'constrainedMemory', () => 0);
}

/** A Worker whose solve never ends and touches nothing. It may use any amount, as far as it knows. */
async function reserveInWorker(t, bytes) {
  const code = `require(${JSON.stringify(require.resolve('../../lib/equihash/memory'))})
    .whenMemoryAllows(${bytes}, undefined, () => new Promise(() => setInterval(() => {}, 1000)));
    require('node:worker_threads').parentPort.postMessage(0);`;
  const worker = new Worker(code, { eval: true });
  t.teardown(() => worker.terminate());
  await once(worker, 'message');
  return worker;
}

test('equihash: the available memory is read afresh while another solve runs', onLinux, async (t) => {
  let available = 2 ** 40;
  pretendAvailable(t, () => available);
  let finish;
  const first = whenMemoryAllows(3 * MB, undefined, () => new Promise((resolve) => (finish = resolve)));
  available = 0;
  const puzzle = { n: 144, k: 5 };
  const outcome = equihash.solve(Buffer.alloc(140), puzzle).catch((error) => error.code);
  available = 2 ** 40;
  finish();
  await first;
  t.equal(await outcome, 'ERR_TC_LIMIT');
});

test("equihash: a solve counts another Worker's untouched memory", withWorkers, async (t) => {
  const puzzle = { n: 108, k: 5 };
  const needed = equihash.memoryFor(puzzle);
  // More than any idle workspace of an earlier test could cover.
  const large = needed + idleWorkspaceBytes();
  const worker = await reserveInWorker(t, large);
  pretendAvailable(t, () => large + needed / 2);

  const events = [];
  const pending = whenMemoryAllows(large, undefined, async () => events.push('started'));
  await setImmediate();
  events.push('terminating');
  await Promise.all([worker.terminate(), pending]);
  t.deepEqual(events, ['terminating', 'started'], 'solve waits, and a terminated Worker holds nothing');
});

test('equihash.solveSync: is refused the room that another Worker has reserved', withWorkers, async (t) => {
  const puzzle = { n: 144, k: 5 };
  const needed = equihash.memoryFor(puzzle);
  await reserveInWorker(t, needed);
  pretendAvailable(t, () => 1.1 * needed);
  t.throws(() => equihash.solveSync(Buffer.alloc(140), puzzle), { code: 'ERR_TC_LIMIT' });
});

test("availableMemory: counts a container's inactive file cache", onLinux, (t) => {
  pretendAvailable(t, () => 5 * MB);
  mock.method(process, 'constrainedMemory', () => process.memoryUsage.rss() + 100 * MB);
  mock.method(fs, 'readFileSync', () => 'anon 1\nactive_file 2\ninactive_file 30000000\n');
  const available = availableMemory();
  mock.reset();
  t.equal(available, 35 * MB);
  t.end();
});
