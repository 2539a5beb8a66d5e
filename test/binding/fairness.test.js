'use strict';

// Short work beside long work. Each test compares orders and counts, which a busy machine does not change.

const { availableParallelism } = require('node:os');
const { setImmediate, setTimeout: sleep } = require('node:timers/promises');
const test = require('tape');
const { equihash, info, slhDsa } = require('tricrypt');
const { binding } = require('../../lib/internal/binding');
const { spyOn } = require('../support/spy');
const { BACKGROUND_WORK } = require('../support/background-work');

const { host } = binding;
const inWasm = info().backend === 'wasm';
/** How many tasks of one kind run at once. */
const WIDTH = inWasm ? 2 : Math.max(2, availableParallelism());
const header = Buffer.alloc(140);

const solveLarge = (signal) => equihash.solve(header, { signal });
const signSlowly = (signal) =>
  slhDsa('SLH-DSA-SHAKE-192s').signAsync(header, Buffer.alloc(96), { signal, threads: 2 });

/** Whether `short` ends before any of enough calls of `long` to fill their queue. */
async function overtakes(long, short) {
  const controller = new AbortController();
  const longOnes = Array.from({ length: WIDTH }, () => long(controller.signal));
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
