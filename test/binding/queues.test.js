'use strict';

// What many pending calls cost.

const { getEventListeners } = require('node:events');
const { readFileSync } = require('node:fs');
const { setImmediate } = require('node:timers/promises');
const test = require('tape');
const { equihash, sha256, slhDsa } = require('tricrypt');
const { binding } = require('../../lib/internal/binding');
const { rejects } = require('../support');
const { BACKGROUND_WORK } = require('../support/background-work');
const { spyOn } = require('../support/spy');
const { detach } = require('../support/views');

const { host } = binding;
const header = Buffer.alloc(140);
const startLong = (options) => slhDsa('SLH-DSA-SHAKE-256s').signAsync(header, Buffer.alloc(128), options);

test('calls that share a signal put one listener on it', async (t) => {
  const controller = new AbortController();
  const { signal } = controller;
  const mine = () => equihash.mine(header, { n: 48, k: 5, target: 0n, signal }).next();
  const pending = Array.from({ length: 12 }, () => [startLong({ signal }), mine()]).flat();
  t.equal(getEventListeners(signal, 'abort').length, 1);
  controller.abort();
  const outcomes = await Promise.allSettled(pending);
  t.ok(
    outcomes.every(({ reason }) => reason === signal.reason),
    'and all are stopped',
  );
  t.equal(getEventListeners(signal, 'abort').length, 0);
});

test('of many long jobs, sixteen take turns and the rest hold no workspace', async (t) => {
  const controller = new AbortController();
  const slices = [];
  spyOn(t, host, 'advance', (task) => slices.push(task));
  const pending = Array.from({ length: 30 }, () => startLong({ signal: controller.signal }));
  while (slices.length < 20) await setImmediate();
  controller.abort();
  await Promise.allSettled(pending);
  t.equal(new Set(slices).size, 16);
  t.deepEqual(await equihash.findInvalidBlockHeadersAsync([header]), [0], 'later work is let in');
});

test('an abort arrives although an earlier listener stops the event', async (t) => {
  const controller = new AbortController();
  const { signal } = controller;
  signal.addEventListener('abort', (event) => event.stopImmediatePropagation());
  const search = equihash.mine(header, { n: 48, k: 5, target: 0n, nonceCount: 2000, signal });
  const pending = [search.next(), ...Array.from({ length: 20 }, () => startLong({ signal }))];
  let turns = 0;
  spyOn(t, host, 'advance', () => turns++);
  controller.abort();
  await Promise.all(pending.map((promise) => rejects(t, promise, signal.reason)));
  t.ok(turns < 20, 'and the work does not run to its end');
});

test('an abort event on a signal that is not aborted stops nothing, and a later abort arrives', async (t) => {
  const controller = new AbortController();
  const { signal } = controller;
  const { solve, sign } = BACKGROUND_WORK;
  const pending = [solve.start({ signal }), sign.start({ signal }), sha256.file(__filename, { signal })];
  const mining = equihash.mine(header, { n: 48, k: 5, target: 0n, signal }).next();
  signal.dispatchEvent(new Event('abort'));
  t.deepEqual(await Promise.all(pending), [solve.sync(), sign.sync(), sha256(readFileSync(__filename))]);
  controller.abort();
  await rejects(t, mining, signal.reason);
});

test('stopped work gives no result, although a stub then hides the abort', async (t) => {
  const controller = new AbortController();
  const pending = startLong({ signal: controller.signal });
  controller.abort();
  Object.defineProperty(controller.signal, 'aborted', { value: false });
  await rejects(t, pending, 'ERR_TC_STATE');
});

test('a signal needs no throwIfAborted, which those of jsdom 20 lack', async (t) => {
  const controller = new AbortController();
  const signal = Object.assign(controller.signal, { throwIfAborted: undefined });
  t.deepEqual(await sha256.file(__filename, { signal }), sha256(readFileSync(__filename)));
  const mining = equihash.mine(header, { n: 48, k: 5, target: 0n, signal }).next();
  const pending = [mining, startLong({ signal })];
  controller.abort();
  await Promise.all(pending.map((promise) => rejects(t, promise, signal.reason)));
});

test('throwing into a search stops it while a next() is pending', async (t) => {
  const search = equihash.mine(header, { n: 48, k: 5, target: 0n });
  const next = search.next();
  const reason = new Error('enough');
  await rejects(t, search.throw(reason), reason);
  t.ok((await next).done);
});

test("a signal's own code can neither empty a message nor strand a job's copies", async (t) => {
  const { keyPair, signAsync, verify } = slhDsa('SPHINCS-Xoodyak-128f');
  const { publicKey, secretKey } = keyPair();
  const signalWith = (methods) => Object.assign(new AbortController().signal, methods);
  for (const fatalCall of [1, 2]) {
    const message = Uint8Array.from(header);
    let calls = 0;
    const signal = Object.defineProperty(signalWith({}), 'aborted', {
      get: () => void (++calls === fatalCall && detach(message)),
    });
    const outcome = await signAsync(message, secretKey, { signal }).catch(({ code }) => code);
    t.ok(outcome === 'ERR_TC_TYPE' || verify(outcome, header, publicKey));
  }

  const calls = [];
  for (const method of ['open', 'close']) spyOn(t, host, method, () => calls.push(method));
  const refusal = new Error('no listeners');
  const signal = signalWith({
    addEventListener() {
      throw refusal;
    },
  });
  await rejects(t, signAsync(header, secretKey, { signal }), refusal);
  t.deepEqual(calls, ['open', 'close']);
});
