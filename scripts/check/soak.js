'use strict';

// npm run soak -- [CALLS]
// Mixed calls of the whole API, good and bad, while background work is aborted and workers are ended at random.
// It fails on a changed result, and unless memory is flat after the warm-up.
// The script pins the size of V8's young generation, whose own growth would pass for a leak.

const assert = require('node:assert');
const { randomInt } = require('node:crypto');
const { once } = require('node:events');
const { setImmediate: nextTurn, setTimeout: sleep } = require('node:timers/promises');
const { Worker } = require('node:worker_threads');
const { signersOf } = require('../../test/bls/support');
const { BACKGROUND_WORK } = require('../../test/support/background-work');
const { catalogue } = require('../../test/support/catalogue');
const { show } = require('../../test/support/trees');

const CALLS = Number(process.argv[2] ?? 10e6);
const ROUNDS = 100;
const ALLOWED_GROWTH = 1.15;

/** Cheap calls run more often, so that each function gets a like share of the time. */
async function weigh(entry) {
  const expected = show(await entry.call(...entry.args));
  const started = process.cpuUsage();
  for (let i = 0; i < 20; i++) await entry.call(...entry.args);
  const { user, system } = process.cpuUsage(started);
  return { ...entry, expected, weight: 1 / (user + system + 100) };
}

async function callOften({ name, call, args, expected, isAsync }, count) {
  for (let i = 1; i < count; i++) {
    const result = call(...args);
    if (result instanceof Promise) await result;
  }
  assert.strictEqual(show(await call(...args)), expected, name);
  const refused = () => call(...args.map(() => true));
  if (isAsync) await assert.rejects(refused, { name: 'TricryptError' });
  else assert.throws(refused, { name: 'TricryptError' });
}

function abortAtRandom() {
  const started = Object.values(BACKGROUND_WORK).map(({ start }) =>
    start({ threads: randomInt(1, 4), signal: AbortSignal.timeout(randomInt(10)) }),
  );
  return Promise.all(
    started.map((work) => work.catch((error) => assert.strictEqual(error.name, 'TimeoutError'))),
  );
}

const voters = signersOf({}, 1);
const vote = voters.itemOf(0, '');

/** Single calls that share batches, of which some are forged and some aborted. */
function gatherAtRandom() {
  const calls = Array.from({ length: randomInt(1, 300) }, async () => {
    const [isForged, signal] = [
      randomInt(20) === 0,
      randomInt(4) ? undefined : AbortSignal.timeout(randomInt(20)),
    ];
    const message = isForged ? vote.publicKey : vote.message;
    await voters.scheme.verifyAsync(vote.signature, message, vote.publicKey, { signal }).then(
      (verdict) => assert.strictEqual(verdict, !isForged),
      (error) => assert.strictEqual(error.name, 'TimeoutError'),
    );
  });
  return Promise.all(calls);
}

async function endWorkerAtRandom() {
  const worker = new Worker(require.resolve('../../test/support/busy-worker'));
  await once(worker, 'message');
  await sleep(randomInt(30));
  await worker.terminate();
}

async function main() {
  const entries = [];
  for (const entry of catalogue()) entries.push(await weigh(entry));
  const total = entries.reduce((sum, { weight }) => sum + weight, 0);

  const resident = [];
  let calls = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const background = Promise.all([abortAtRandom(), gatherAtRandom(), endWorkerAtRandom()]);
    for (const entry of entries) {
      const count = Math.ceil((CALLS / ROUNDS) * (entry.weight / total));
      await callOften(entry, count);
      await nextTurn();
      calls += count;
    }
    await background;
    globalThis.gc();
    const [rss, heap, buffers] = ['rss', 'heapUsed', 'external'].map(
      (part) => process.memoryUsage()[part] / 2 ** 20,
    );
    resident.push(rss);
    if (round % 10 === 9) {
      console.log(
        `${calls} calls: ${rss.toFixed(0)} MiB, with ${heap.toFixed(1)} of objects and ${buffers.toFixed(1)} of buffers`,
      );
    }
  }

  // The least of many readings, since idle workspaces and the allocator's caches only ever add.
  const [early, late] = [0.2, 0.8].map((from) =>
    Math.min(...resident.slice(from * ROUNDS, (from + 0.2) * ROUNDS)),
  );
  console.log(
    `${calls} calls, ${ROUNDS} workers ended; ${early.toFixed(0)} MiB early, ${late.toFixed(0)} MiB late`,
  );
  assert.ok(late < early * ALLOWED_GROWTH, 'memory grew');
}

main();
