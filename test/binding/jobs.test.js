'use strict';

const { getEventListeners } = require('node:events');
const test = require('tape');
const { rejects } = require('../support');
const { BACKGROUND_WORK } = require('../support/background-work');

for (const [name, { start, sync }] of Object.entries(BACKGROUND_WORK)) {
  test(`${name}: concurrent calls on any number of threads agree with the synchronous one`, async (t) => {
    const counts = [1, 2, 3, 1, 1, 1, 1, 7];
    const pending = counts.map((threads) => start({ threads }));
    const expected = sync();
    t.deepEqual(await Promise.all(pending), Array(counts.length).fill(expected));
  });

  test(`${name}: an abort rejects with its reason, whether the work is running or still waiting`, async (t) => {
    const controller = new AbortController();
    const { signal } = controller;
    const reason = new Error('enough');
    const pending = [1, 1, 1, 1, 2, 2, 2, 2].map((threads) => start({ signal, threads }));
    controller.abort(reason);
    await Promise.all(pending.map((promise) => rejects(t, promise, reason, 'aborted')));
    await rejects(t, start({ signal }), reason, 'aborted beforehand');
    t.deepEqual(getEventListeners(signal, 'abort'), [], 'no listener is left');
    t.deepEqual(await start({}), sync(), 'later work is unharmed');
  });

  test(`${name}: bad threads and signals reject`, async (t) => {
    for (const threads of [0, 1.5, '2', null])
      await rejects(t, start({ threads }), 'ERR_TC_OPTION', `threads ${threads}`);
    await rejects(t, start({ threads: 257 }), 'ERR_TC_LIMIT', 'too many threads');
    await rejects(t, start({ signal: new AbortController() }), 'ERR_TC_OPTION', 'a controller for a signal');
  });
}
