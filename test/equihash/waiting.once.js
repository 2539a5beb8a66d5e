'use strict';

const os = require('node:os');
const { setImmediate } = require('node:timers/promises');
const { promiseHooks } = require('node:v8');
const test = require('tape');
const { whenMemoryAllows } = require('../../lib/equihash/memory');

// More than any machine has, so that each runs alone.
const ALL = 2 ** 52;

test('equihash: solves that wait for memory go in order, and are not all woken by each release', async (t) => {
  const ids = Array.from({ length: 600 }, (_, id) => id);
  const controller = new AbortController();
  const order = [];
  let promises = 0;
  t.teardown(promiseHooks.onInit(() => promises++));
  const pending = ids.map((id) =>
    whenMemoryAllows(ALL, id % 3 === 1 ? controller.signal : undefined, async () => order.push(id)),
  );
  controller.abort();
  await Promise.allSettled(pending);
  t.equal(order.join(), ids.filter((id) => id % 3 !== 1).join());
  t.ok(promises < 20 * ids.length, 'waking all would make 80,000 promises');
});

function replace(t, object, name, value) {
  const original = object[name];
  t.teardown(() => (object[name] = original));
  object[name] = value;
}

test('equihash: small solves do not overtake a large one that waits', async (t) => {
  const MB = 1e6;
  replace(t, os, 'freemem', () => 100 * MB);
  replace(t, os, 'totalmem', () => 100 * MB + process.memoryUsage.rss());
  const order = [];
  const solve = (size) => whenMemoryAllows(size * MB, undefined, () => setImmediate(order.push(size)));
  await Promise.all([30, 80, 20].map(solve));
  t.deepEqual(order, [30, 80, 20]);
});

test('equihash: solves go on when no file can be opened to read the memory in use', async (t) => {
  const pending = [1, 2, 3].map((id) => whenMemoryAllows(ALL, undefined, () => setImmediate(id)));
  replace(t, process.memoryUsage, 'rss', () => {
    throw Object.assign(new Error('too many open files'), { code: 'EMFILE' });
  });
  t.deepEqual(await Promise.all(pending), [1, 2, 3]);
});
