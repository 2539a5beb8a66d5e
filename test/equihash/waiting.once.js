'use strict';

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
