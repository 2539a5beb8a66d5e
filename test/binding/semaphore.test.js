'use strict';

const test = require('tape');
const { Semaphore } = require('../../lib/internal/semaphore');

test('a semaphore grants its permits, then in order of arrival, skipping those who cancelled', (t) => {
  const semaphore = new Semaphore(2);
  const admitted = [];
  const waiters = [0, 1, 2, 3, 4].map((id) => () => admitted.push(id));
  for (const waiter of waiters) semaphore.acquire(waiter);
  t.deepEqual(admitted, [0, 1]);
  t.deepEqual([semaphore.cancel(waiters[1]), semaphore.cancel(waiters[3])], [false, true]);
  for (let i = 0; i < 3; i++) semaphore.release();
  semaphore.acquire(waiters[0]);
  t.deepEqual(admitted, [0, 1, 2, 4, 0]);
  t.end();
});

test('a semaphore keeps its order through long queues that empty and fill again', (t) => {
  const semaphore = new Semaphore(1);
  const ids = Array.from({ length: 3000 }, (_, id) => id);
  for (let round = 0; round < 3; round++) {
    const admitted = [];
    const waiters = ids.map((id) => () => admitted.push(id));
    for (const waiter of waiters) semaphore.acquire(waiter);
    for (const id of ids) if (id % 3 > 0) semaphore.cancel(waiters[id]);
    const expected = ids.filter((id) => id % 3 === 0);
    for (let i = 0; i < expected.length; i++) semaphore.release();
    t.deepEqual(admitted, expected);
  }
  t.end();
});
