'use strict';

const { getEventListeners } = require('node:events');
const { setTimeout: sleep } = require('node:timers/promises');
const test = require('tape');
const { equihash } = require('tricrypt');
const { binding } = require('../../lib/internal/binding');
const { rejects, seededBytes } = require('../support');
const { REGTEST, collect } = require('./cases');
const { blockHash, littleEndianValue, solveAll } = require('./oracle');

const TEMPLATE = seededBytes('template', 140);
const mine = (options) => equihash.mine(TEMPLATE, { ...REGTEST, ...options });

/** What `mine` should yield with no target, by the oracle. */
function expectedHits({ nonceStart = 0, nonceCount, nonceOffset = 136, nonceLength = 4 }) {
  return Array.from({ length: nonceCount }, (_, i) => BigInt(nonceStart) + BigInt(i)).flatMap((nonce) => {
    const header = Buffer.from(TEMPLATE);
    for (let i = 0; i < nonceLength; i++) header[nonceOffset + i] = Number((nonce >> BigInt(8 * i)) & 255n);
    return solveAll(header, REGTEST).map((solution) => ({
      nonce,
      header,
      solution,
      hash: blockHash(header, solution),
    }));
  });
}

/** Counts the jobs that start and end during a test. */
function watchJobs(t) {
  const { open, close } = binding.host;
  const jobs = { started: 0, ended: 0 };
  binding.host.open = (...args) => (jobs.started++, open(...args));
  binding.host.close = (...args) => (jobs.ended++, close(...args));
  t.teardown(() => Object.assign(binding.host, { open, close }));
  return jobs;
}

test('equihash.mine: changes only the counter, and yields every solution in order', async (t) => {
  const ranges = [
    { nonceCount: 10 },
    { nonceStart: 250, nonceCount: 12, nonceOffset: 108 },
    { nonceStart: 2n ** 64n - 5n, nonceCount: 10, nonceOffset: 108, nonceLength: 32 },
    { nonceStart: 246, nonceCount: 10, nonceOffset: 0, nonceLength: 1 },
  ];
  for (const range of ranges) t.deepEqual(await collect(mine(range)), expectedHits(range));
  const [toTheEnd] = ranges.slice(-1);
  t.deepEqual(
    await collect(mine({ ...toTheEnd, nonceCount: undefined })),
    expectedHits(toTheEnd),
    'it never wraps',
  );
  t.deepEqual(await collect(mine({ nonceCount: 0 })), [], 'an empty range');
});

test('equihash.mine: each way to give a target', async (t) => {
  const all = expectedHits({ nonceCount: 30 });
  const atMost = (target) => all.filter(({ hash }) => littleEndianValue(hash) <= target);
  const work = littleEndianValue(all[0].hash);
  const cases = [
    [{ target: work }, work],
    [{ target: work - 1n }, work - 1n],
    [{ bits: 0x20400000 }, 2n ** 254n],
    [{ zeroBits: 1 }, 2n ** 255n - 1n],
    [{ zeroBits: 256 }, 0n],
  ];
  for (const [options, target] of cases)
    t.deepEqual(await collect(mine({ nonceCount: 30, ...options })), atMost(target));
});

test('equihash.mine: threads and memory change nothing that is yielded', async (t) => {
  const alone = await collect(mine({ nonceCount: 1000 }));
  t.deepEqual(await collect(mine({ nonceCount: 1000, threads: 3 })), alone, 'several batches at once');

  const larger = { n: 102, k: 5, nonceCount: 4 };
  const expected = await collect(mine(larger));
  const maxMemory = equihash.memoryFor({ n: 102, k: 5, threads: 2 });
  const jobs = watchJobs(t);
  let most = 0;
  const onProgress = () => (most = Math.max(most, jobs.started - jobs.ended));
  t.deepEqual(
    await collect(mine({ ...larger, threads: 2, maxMemory, onProgress })),
    expected,
    'room for one solve',
  );
  t.equal(most, 1, 'which the threads share');
});

test('equihash.mine: reports progress, with or without hits', async (t) => {
  const reports = [];
  await collect(mine({ nonceCount: 600, target: 0n, onProgress: (progress) => reports.push(progress) }));
  t.ok(reports.length > 1 && reports[0].nonces < 600, 'on the way');
  t.deepEqual(reports.at(-1), { nonces: 600, solutions: (await collect(mine({ nonceCount: 600 }))).length });
});

test('equihash.mine: waits for a slow consumer', async (t) => {
  const jobs = watchJobs(t);
  const search = mine({ threads: 2 });
  t.equal(jobs.started, 0, 'nothing starts before the first next()');
  await search.next();
  while (jobs.ended < jobs.started) await sleep(10);
  t.ok(jobs.started <= 3, 'one batch in hand, and one for each thread');
  await search.return();
});

test('equihash.mine: every way out stops the work', async (t) => {
  const jobs = watchJobs(t);
  const isIdle = (message) => t.ok(jobs.started > 0 && jobs.ended === jobs.started, message);
  const controller = new AbortController();
  const { signal } = controller;

  for await (const hit of mine({ threads: 2, signal })) if (hit) break;
  isIdle('break');
  t.equal(getEventListeners(signal, 'abort').length, 0, 'which leaves no listener');

  const endless = mine({ target: 0n });
  const pending = endless.next();
  await endless.return();
  t.equal((await pending).done, true);
  isIdle('return() during a next() that would never settle');

  const failure = new Error('from onProgress');
  const onProgress = () => {
    throw failure;
  };
  await rejects(t, collect(mine({ onProgress, threads: 2 })), failure);
  isIdle('an error in onProgress');

  await rejects(
    t,
    collect(mine({ target: 0n, signal, onProgress: () => controller.abort(failure) })),
    failure,
  );
  isIdle('an abort');
  await rejects(t, mine({ signal }).next(), failure, 'a signal already aborted');

  const between = new AbortController();
  const search = mine({ signal: between.signal });
  await search.next();
  between.abort(failure);
  await rejects(t, search.next(), failure, 'an abort between two hits');
});

test('equihash.mine: copies the header at the call, and refuses bad options there', async (t) => {
  const header = Buffer.from(TEMPLATE);
  const search = equihash.mine(header, { ...REGTEST, nonceCount: 10 });
  header.fill(0);
  t.deepEqual(await collect(search), expectedHits({ nonceCount: 10 }));

  const bad = [
    ...[
      { target: 1n, bits: 0x207fffff },
      { bits: 0x207fffff, zeroBits: 0 },
      { target: 1 },
      { target: 2n ** 256n },
    ],
    ...[
      { bits: 0 },
      { bits: 0x20800001 },
      { bits: 0x23000001 },
      { bits: 2 ** 32 },
      { zeroBits: 257 },
      { zeroBits: null },
    ],
    ...[
      { nonceLength: 0 },
      { nonceLength: 33 },
      { nonceOffset: 137 },
      { nonceOffset: -1 },
      { onProgress: true },
    ],
    ...[
      { nonceStart: 2 ** 32 },
      { nonceStart: -1n },
      { nonceStart: '1' },
      { nonceStart: 1, nonceCount: 2 ** 32 },
    ],
  ];
  for (const options of bad)
    t.throws(() => mine(options), { code: 'ERR_TC_OPTION' }, Object.keys(options).join());
  t.throws(() => equihash.mine(Buffer.alloc(3), REGTEST), { code: 'ERR_TC_LENGTH' }, 'no room for a nonce');
});

test('equihash.mine: refuses a puzzle on which the search would never end', (t) => {
  const start = (n, k) => () => equihash.mine(Buffer.alloc(140), { n, k });
  const refusal = (message) => ({ code: 'ERR_TC_OPTION', message });
  t.throws(
    start(88, 10),
    refusal(/has no solution: it needs 1024 different indices, and there are only 512$/),
  );
  t.throws(start(130, 12), refusal(/has no solution/), '4,096 of 2,048');
  t.throws(start(80, 9), refusal(/fewer than one header in 2\^64/), 'all 512 of 512');
  t.throws(start(100, 9), refusal(/fewer than one header in 2\^64/), '512 of 2,048: one in 2^100');
  t.doesNotThrow(start(110, 9), '512 of 4,096: one in 2^47');
  t.deepEqual(equihash.solveSync(Buffer.alloc(140), { n: 88, k: 10 }), [], 'one solve does end');
  t.end();
});
