'use strict';

const { execFileSync } = require('node:child_process');
const test = require('tape');

const GROWTH = `
  const semaphore = new (require(process.argv[1]).Semaphore)(0);
  const order = [];
  const used = () => (gc(), process.memoryUsage().heapUsed);
  semaphore.acquire(() => order.push('first'));
  const before = used();
  for (let i = 0; i < 200_000; i++) {
    const admit = () => order.push(i);
    semaphore.acquire(admit);
    semaphore.cancel(admit);
  }
  const growth = used() - before;
  semaphore.acquire(() => order.push('last'));
  semaphore.release();
  semaphore.release();
  console.log(JSON.stringify({ growth, order }));`;

test('calls that are aborted while they wait leave nothing behind', (t) => {
  const args = ['--expose-gc', '--eval', GROWTH, require.resolve('../../lib/internal/semaphore')];
  const { growth, order } = JSON.parse(execFileSync(process.execPath, args));
  t.ok(growth < 1e6, 'under five bytes each');
  t.deepEqual(order, ['first', 'last']);
  t.end();
});
