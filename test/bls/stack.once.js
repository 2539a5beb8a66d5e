'use strict';

// A worker's JavaScript may use all but 192 KiB of its thread's stack. A native call that takes more than that
// can crash the process, and none goes deeper than a failed batch, whose items are judged in lanes.

const { once } = require('node:events');
const { Worker, isMainThread, parentPort } = require('node:worker_threads');
const test = require('tape');
const { signersOf } = require('./support');

const COUNT = 16;

/** Makes the call from the deepest frame in which it does not throw. */
function atEndOfStack(call) {
  try {
    return atEndOfStack(call);
  } catch {
    return call();
  }
}

if (isMainThread) {
  test('bls: a failed batch fits in the stack that a worker has left', async (t) => {
    const [invalid] = await once(new Worker(__filename), 'message');
    t.deepEqual(invalid, [...Array(COUNT).keys()]);
  });
} else {
  const { scheme, itemOf } = signersOf({});
  const items = Array.from({ length: COUNT }, (_, i) => ({ ...itemOf(i % 4, i), message: Buffer.of(i) }));
  const judge = () => Array.from(scheme.findInvalid(items));
  judge(); // Compiling would need more stack than running.
  parentPort.postMessage(atEndOfStack(judge));
}
