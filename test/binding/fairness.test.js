'use strict';

// Short work beside long work. Each test compares orders and counts, which a busy machine does not change.

const { availableParallelism } = require('node:os');
const { setImmediate, setTimeout: sleep } = require('node:timers/promises');
const test = require('tape');
const { ed25519, equihash, info, slhDsa } = require('tricrypt');
const { binding } = require('../../lib/internal/binding');
const { spyOn } = require('../support/spy');
const { BACKGROUND_WORK } = require('../support/background-work');

const { host } = binding;
const inWasm = info().backend === 'wasm';
/** How many tasks of one kind run at once. */
const WIDTH = inWasm ? 2 : Math.max(2, availableParallelism());
const header = Buffer.alloc(140);

const solveLarge = (signal) => equihash.solve(header, { signal });
const signSlowly = (signal, threads = 2) =>
  slhDsa('SLH-DSA-SHAKE-192s').signAsync(header, Buffer.alloc(96), { signal, threads });

/** Whether `short` ends before any of enough calls of `long` to fill their queue. */
async function overtakes(long, short, count = WIDTH) {
  const controller = new AbortController();
  const longOnes = Array.from({ length: count }, () => long(controller.signal));
  const first = await Promise.race([short().then(() => 'short'), ...longOnes]);
  controller.abort();
  await Promise.allSettled(longOnes);
  return first === 'short';
}

test('short work does not wait for long work to end', { skip: WIDTH > 8 }, async (t) => {
  const checkHeader = () => equihash.findInvalidBlockHeadersAsync([header], { threads: 2 });
  const solveSmall = () => equihash.solve(header, { n: 48, k: 5 });
  t.ok(await overtakes(solveLarge, checkHeader), 'a check on two threads, behind solves');
  t.ok(await overtakes(solveLarge, solveSmall), 'a small solve, behind large ones');
  t.ok(await overtakes(signSlowly, checkHeader), 'a check on two threads, behind others on two threads');
});

test('a backlog of one kind of call holds up no other kind', async (t) => {
  const signOnPool = (signal) => signSlowly(signal, 1);
  t.ok(await overtakes(signOnPool, () => ed25519.verifyBatchAsync([]), 20), 'a batch, behind signing');

  // Sixteen of these fill a batch.
  const { sizes, verifyAsync } = slhDsa('SLH-DSA-SHA2-128s');
  const bytes = [sizes.signature, 0, sizes.publicKey].map((size) => Buffer.alloc(size));
  const controller = new AbortController();
  const opened = [];
  spyOn(t, host, 'open', (job) => opened.push(job));
  const backlog = Array.from({ length: 16 * 40 }, () => verifyAsync(...bytes, { signal: controller.signal }));
  await Promise.all(Array.from({ length: 16 }, () => ed25519.verifyAsync(bytes[2], header, bytes[2])));
  controller.abort();
  await Promise.allSettled(backlog);
  const place = opened.indexOf(host.jobs.eddsaBatch.id);
  t.ok(place > 0 && place < 20, `verifyAsync starts after ${place} of another scheme's 40 batches`);
});

test('work that yields its threads goes on where it stopped', { skip: inWasm }, async (t) => {
  const { keyPair, sign, signAsync } = slhDsa('SLH-DSA-SHA2-128s');
  const { secretKey } = keyPair(Buffer.alloc(48));
  const puzzle = { n: 120, k: 5 };
  const { advance } = host;
  let turns = 0;
  t.teardown(() => (host.advance = advance));
  host.advance = (task, done) => (turns++, advance(task, done) || host.yield(task));

  const solutions = equihash.solveSync(header, puzzle);
  const signature = sign(header, secretKey, { deterministic: true });
  for (const threads of [1, 3]) t.deepEqual(await equihash.solve(header, { ...puzzle, threads }), solutions);
  t.deepEqual(await signAsync(header, secretKey, { deterministic: true, threads: 2 }), signature);
  t.ok(turns > 3, 'after more than one turn');
});

test(
  'in WebAssembly all tasks together get one slice in a turn of the event loop',
  { skip: !inWasm },
  async (t) => {
    const controller = new AbortController();
    const { signal } = controller;
    const starts = [solveLarge, signSlowly, () => BACKGROUND_WORK.solve.start({ signal })];
    let slices = 0;
    spyOn(t, host, 'advance', () => slices++);
    const pending = [...starts, ...starts].map((start) => start(signal));
    for (let turn = 0; turn < 10; turn++) await setImmediate();
    t.ok(slices >= 9 && slices <= 12, `${slices} slices in 10 turns`);
    controller.abort();
    await Promise.allSettled(pending);
  },
);

test('a large workspace goes back to the system while small work goes on', { skip: inWasm }, async (t) => {
  const puzzle = { n: 108, k: 5 };
  const large = equihash.memoryFor(puzzle);
  await equihash.solve(header, puzzle);
  t.ok(host.idleBytes() >= large, 'it is kept at first');
  for (let i = 0; i < 100 && host.idleBytes() >= large; i++) {
    await sleep(100);
    await equihash.findInvalidBlockHeadersAsync([header]);
  }
  t.ok(host.idleBytes() < large && host.idleBytes() > 0, 'and the small one stays');
});
