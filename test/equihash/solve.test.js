'use strict';

const test = require('tape');
const { equihash } = require('tricrypt');
const { holdsForAll, rejects, seededBytes, hex } = require('../support');
const { REGTEST, GENESIS, solvedCase } = require('./cases');
const { blockHash, faultsOf, serialise, solveAll } = require('./oracle');

const { solve, solveSync, memoryFor } = equihash;
const MiB = 2 ** 20;

test("equihash.solve: arrives at Zcash's genesis block", async (t) => {
  const solutions = await solve(GENESIS.header);
  const mined = solutions.filter((solution) => blockHash(GENESIS.header, solution).equals(GENESIS.hash));
  t.equal(mined.length, 1, 'one solution gives the published hash');
  t.equal(equihash.verifyBlockHeader(serialise(GENESIS.header, mined[0])), true, 'and makes a valid block');
  t.deepEqual(await solve(GENESIS.header, { threads: 3 }), solutions, 'three threads find the same');
});

const EXHAUSTIVE = [
  [REGTEST, 60],
  [{ n: 44, k: 3 }, 6],
  [{ n: 65, k: 4, format: 'summed' }, 2],
  [{ n: 77, k: 6 }, 6],
  [{ n: 24, k: 1, format: 'reference' }, 3],
  [{ n: 33, k: 2, format: 'reference' }, 6],
  [{ n: 60, k: 5, format: 'reference' }, 8],
];

test('equihash.solveSync: finds what an exhaustive search finds, sorted bytewise', (t) => {
  for (const [puzzle, count] of EXHAUSTIVE) {
    const headers = Array.from({ length: count }, (_, seed) =>
      seededBytes(seed, puzzle.format === 'reference' ? 20 : 140),
    );
    const expected = headers.map((header) => solveAll(header, puzzle).map(hex));
    t.ok(expected.flat().length > 0, `${puzzle.n}/${puzzle.k} has solutions`);
    t.deepEqual(
      headers.map((header) => solveSync(header, puzzle).map(hex)),
      expected,
      'and all are found',
    );
  }
  t.end();
});

test('equihash.solve: wide leaves, in each format, satisfy the oracle', async (t) => {
  for (const puzzle of [
    { n: 162, k: 8 },
    { n: 136, k: 7, format: 'summed' },
    { n: 143, k: 7, format: 'reference' },
  ]) {
    let [header, solutions] = [undefined, []];
    for (let seed = 0; solutions.length === 0; seed++)
      solutions = await solve((header = seededBytes(seed, 20)), puzzle);
    const faults = solutions.flatMap((solution) =>
      faultsOf(header, equihash.toIndices(solution, puzzle), puzzle),
    );
    t.deepEqual(faults, [], `${puzzle.n}/${puzzle.k}`);
  }
});

test('equihash.solve: any count of threads gives the solutions of one', async (t) => {
  const puzzle = { n: 108, k: 5 };
  const header = seededBytes(1, 140);
  const expected = solveSync(header, puzzle);
  t.ok(expected.length > 0);
  for (const threads of [2, 3, 7, 40])
    t.deepEqual(await solve(header, { ...puzzle, threads }), expected, `${threads}`);
});

test('equihash.solveSync: a puzzle with more indices than leaves has no solution', (t) => {
  const headers = [0, 1, 2, 3, 4, 5].map((seed) => seededBytes(seed, 140));
  holdsForAll(
    t,
    headers,
    (header) => solveSync(header, { n: 104, k: 12 }).length === 0,
    'however its layers swell',
  );
  t.end();
});

test('equihash.solve: calls at once share nothing, and copy their headers', async (t) => {
  const headers = Array.from({ length: 12 }, (_, seed) => seededBytes(seed, 140));
  const puzzleOf = (i) => (i % 2 ? REGTEST : { n: 96, k: 5 });
  const expected = headers.map((header, i) => solveSync(header, puzzleOf(i)));
  const pending = headers.map((header, i) => solve(header, puzzleOf(i)));
  for (const header of headers) header.fill(0);
  t.deepEqual(await Promise.all(pending), expected);
  holdsForAll(t, expected.flat(), (one) => one.buffer.byteLength === one.length, 'each owns its memory');
});

test('equihash.solve: an abort rejects with its reason, and spoils no later solve', async (t) => {
  const { header, solution } = solvedCase(REGTEST);
  const before = AbortSignal.abort();
  await rejects(t, solve(header, { ...REGTEST, signal: before }), before.reason, 'before the start');
  for (const threads of [1, 2]) {
    const controller = new AbortController();
    const pending = solve(header, { signal: controller.signal, threads });
    setTimeout(() => controller.abort(controller), 5);
    await rejects(t, pending, controller, `under way on ${threads}`);
  }
  t.deepEqual((await solve(header, REGTEST))[0], solution);
});

test('equihash.memoryFor: real puzzles fit their budgets', (t) => {
  t.ok(memoryFor() <= 192 * MiB, '200/9');
  t.ok(memoryFor({ n: 144, k: 5 }) <= 2048 * MiB, '144/5');
  t.ok(memoryFor({ n: 192, k: 7 }) <= 2560 * MiB, '192/7');
  t.ok(memoryFor({ n: 390, k: 12 }) > 2 ** 31 * 48, 'the largest holds its leaves');
  t.end();
});

test('equihash.solve: refuses what does not fit, and says how much it needs', async (t) => {
  const header = Buffer.alloc(140);
  const refusal = (puzzle) => ({
    code: 'ERR_TC_LIMIT',
    message: new RegExp(`needs ${memoryFor(puzzle)} bytes`),
  });
  const maxMemory = memoryFor(REGTEST);
  t.deepEqual(solveSync(header, { ...REGTEST, maxMemory }), solveAll(header, REGTEST), 'exactly enough');
  t.throws(
    () => solveSync(header, { ...REGTEST, maxMemory: maxMemory - 1 }),
    refusal(REGTEST),
    'a byte short',
  );
  t.throws(() => equihash.mine(header, { maxMemory: MiB }), refusal({}), 'mine');
  await rejects(t, solve(header, { maxMemory: 0 }), 'ERR_TC_LIMIT', 'solve');
  t.throws(() => solveSync(Buffer.alloc(MiB + 1), REGTEST), { code: 'ERR_TC_LIMIT' }, 'a header past 1 MiB');
  t.ok(Array.isArray(solveSync(Buffer.alloc(MiB), REGTEST)), 'one of 1 MiB');
});
