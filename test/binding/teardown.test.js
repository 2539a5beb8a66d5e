'use strict';

// Workers that end with work pending must not take the process with them.

const { once } = require('node:events');
const { setTimeout: sleep } = require('node:timers/promises');
const { Worker } = require('node:worker_threads');
const test = require('tape');
const { BACKGROUND_WORK } = require('../support/background-work');

test('workers can be terminated in the middle of every kind of work', async (t) => {
  const endAfter = async (milliseconds) => {
    const worker = new Worker(require.resolve('../support/busy-worker'));
    await once(worker, 'message');
    await sleep(milliseconds);
    await worker.terminate();
  };
  await Promise.all([0, 1, 5, 20].map(endAfter));
  t.deepEqual(await BACKGROUND_WORK.batch.start({ threads: 2 }), [7, 257, 507], 'and this thread works on');
});

test('a worker can be terminated while it copies a list', async (t) => {
  const code = `require(${JSON.stringify(require.resolve('../../lib/internal/binding'))}).binding.host.packList(64, () => {
    require('node:worker_threads').parentPort.postMessage('copying');
    for (;;);
  });`;
  const worker = new Worker(code, { eval: true });
  await once(worker, 'message');
  t.equal(await worker.terminate(), 1);
});
