'use strict';

// Each function runs twice, with different secrets. Whatever then differs in memory that we keep came from them.
// The native stack has its own test, in deps/tricrypt/test/unit/wipe.c.

const test = require('tape');
const { binding } = require('../../lib/internal/binding');
const { catalogue } = require('../support/catalogue');

/** Under WebAssembly that is everything: the stack, the queued copies and the workspaces. */
const keptMemory = () => [
  binding.scratch,
  ...(binding.memory ? [new Uint8Array(binding.memory.buffer)] : []),
];

async function memoryAfter({ call, args }) {
  await call(...args);
  return Buffer.concat(keptMemory());
}

test('no secret stays in the scratch area or in WebAssembly memory', async (t) => {
  const [first, second] = ['one', 'two'].map((seed) => catalogue(seed).filter(({ isSecret }) => isSecret));
  const leaks = async (a, b) => {
    await memoryAfter(a); // Lets the memory grow first.
    return !(await memoryAfter(a)).equals(await memoryAfter(b));
  };

  const faults = [];
  for (const [index, entry] of first.entries())
    if (await leaks(entry, second[index])) faults.push(entry.name);
  t.deepEqual(faults, [], `${first.length} functions`);

  const careless = (secret) => ({ call: () => binding.scratch.fill(secret), args: [] });
  t.ok(await leaks(careless(1), careless(0)), 'a planted leak is found');
});

/** Uses up Buffer's pool, and gives the whole of the next one, zeroed. */
function freshPool() {
  const old = Buffer.allocUnsafe(1).buffer;
  let pool = old;
  while (pool === old) pool = Buffer.allocUnsafe(Buffer.poolSize / 4).buffer;
  return Buffer.from(pool).fill(0);
}

test("no secret goes into Buffer's shared pool", async (t) => {
  const faults = [];
  for (const { name, call, args } of catalogue().filter(({ isSecret }) => isSecret)) {
    const pool = freshPool();
    await call(...args);
    const holdsPartOf = (arg) => arg instanceof Uint8Array && pool.includes(arg.subarray(0, 16));
    if (args.some(holdsPartOf)) faults.push(name);
  }
  t.deepEqual(faults, []);
  t.end();
});
