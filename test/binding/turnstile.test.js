'use strict';

const test = require('tape');
const { Turnstile } = require('../../lib/internal/turnstile');

test('a turnstile admits up to its width, then in order of arrival, skipping those who withdrew', (t) => {
  const turnstile = new Turnstile(2);
  const admitted = [];
  const visitors = [0, 1, 2, 3, 4].map((id) => () => admitted.push(id));
  for (const visitor of visitors) turnstile.enter(visitor);
  t.deepEqual(admitted, [0, 1]);
  t.deepEqual([turnstile.withdraw(visitors[1]), turnstile.withdraw(visitors[3])], [false, true]);
  for (let i = 0; i < 3; i++) turnstile.leave();
  turnstile.enter(visitors[0]);
  t.deepEqual(admitted, [0, 1, 2, 4, 0]);
  t.end();
});

test('a turnstile keeps its order through long queues that empty and fill again', (t) => {
  const turnstile = new Turnstile(1);
  const ids = Array.from({ length: 3000 }, (_, id) => id);
  for (let round = 0; round < 3; round++) {
    const admitted = [];
    const visitors = ids.map((id) => () => admitted.push(id));
    for (const visitor of visitors) turnstile.enter(visitor);
    for (const id of ids) if (id % 3 > 0) turnstile.withdraw(visitors[id]);
    const expected = ids.filter((id) => id % 3 === 0);
    for (let i = 0; i < expected.length; i++) turnstile.leave();
    t.deepEqual(admitted, expected);
  }
  t.end();
});
