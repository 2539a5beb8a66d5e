'use strict';

// A worker that keeps every kind of background work pending, on the pool and on our own threads, until it is ended.

const { parentPort } = require('node:worker_threads');
const { BACKGROUND_WORK } = require('./background-work');

for (const { start } of Object.values(BACKGROUND_WORK)) {
  for (const threads of [1, 3]) {
    const again = () => start({ threads }).then(() => void again());
    again();
  }
}
parentPort.postMessage('busy');
