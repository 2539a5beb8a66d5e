'use strict';

// Each function runs twice, with different secrets. Whatever then differs in memory that we keep came from them.
// The native stack has its own test, in deps/tricrypt/test/unit/wipe.c.

const { setImmediate } = require('node:timers/promises');
const test = require('tape');
const { blake2b, ed25519, oprf, slhDsa, x25519 } = require('tricrypt');
const { binding } = require('../../lib/internal/binding');
const { Heap } = require('../../lib/internal/wasm/heap');
const { seededBytes } = require('../support');
const { catalogue } = require('../support/catalogue');
const { bytesIn } = require('../support/trees');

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

test('nor after work that is aborted, running or waiting, or refused', async (t) => {
  const { signAsync } = slhDsa('SLH-DSA-SHAKE-192s');
  const abandon = async (seed) => {
    const controller = new AbortController();
    const options = { signal: controller.signal, randomness: seededBytes(seed, 24) };
    const pending = Array.from({ length: 20 }, () =>
      signAsync(seededBytes(seed, 9), seededBytes(seed, 96), options),
    );
    await setImmediate();
    controller.abort();
    const outcomes = await Promise.allSettled(pending);
    t.ok(
      outcomes.every(({ reason }) => reason === controller.signal.reason),
      'aborted',
    );
  };
  const refuse = (seed) => {
    const [secret, zeros] = [seededBytes(seed, 64).fill(0xff, 31, 32), Buffer.alloc(32)];
    const half = secret.subarray(0, 32);
    for (const [code, call] of [
      ['ERR_TC_ENCODING', () => slhDsa('SPHINCS-Xoodyak-128f').sign(zeros, secret)],
      ['ERR_TC_ENCODING', () => ed25519.SigningKey.fromSodium(secret)],
      ['ERR_TC_ENCODING', () => ed25519.Point.BASE.multiply(half)],
      ['ERR_TC_ENCODING', () => oprf.evaluate(half, secret)],
      ['ERR_TC_LOW_ORDER', () => x25519.sharedSecret(half, zeros)],
      ['ERR_TC_TYPE', () => blake2b.many([...Array(300).fill(secret), 'text'], { key: secret })],
    ])
      t.throws(call, { code });
  };
  for (const call of [abandon, refuse]) {
    const after = (seed) => memoryAfter({ call, args: [seed] });
    await after('one'); // Lets the memory grow first.
    t.ok((await after('one')).equals(await after('two')), call.name);
  }
});

test('nor when WebAssembly has no room for a call', { skip: !binding.memory }, (t) => {
  const key = seededBytes('key', 32);
  const { allocate } = Heap.prototype;
  t.teardown(() => (Heap.prototype.allocate = allocate));
  Heap.prototype.allocate = () => 0;
  t.throws(() => blake2b(Buffer.alloc(1000), { key }), { code: 'ERR_TC_LIMIT' });
  t.notOk(Buffer.from(binding.scratch).includes(key));
  t.end();
});

/** Uses up Buffer's pool, and gives the whole of the next one, zeroed. */
function freshPool() {
  const old = Buffer.allocUnsafe(1).buffer;
  let pool = old;
  while (pool === old) pool = Buffer.allocUnsafe(Buffer.poolSize / 4).buffer;
  return Buffer.from(pool).fill(0);
}

test("no secret goes into Buffer's shared pool", async (t) => {
  const leaks = async ({ call, args }) => {
    const pool = freshPool();
    await call(...args);
    // A key may be among the options.
    return bytesIn(args).some(([, bytes]) => pool.includes(bytes.subarray(0, 16)));
  };
  const faults = [];
  for (const entry of catalogue().filter(({ isSecret }) => isSecret))
    if (await leaks(entry)) faults.push(entry.name);
  t.deepEqual(faults, []);
  const planted = { call: ({ key }) => Buffer.from(key), args: [{ key: seededBytes('key', 32) }] };
  t.ok(await leaks(planted), 'a planted leak is found');
});
