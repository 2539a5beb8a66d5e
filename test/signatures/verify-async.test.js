'use strict';

const { getEventListeners } = require('node:events');
const { setImmediate: nextTurn } = require('node:timers/promises');
const test = require('tape');
const tricrypt = require('tricrypt');
const { binding } = require('../../lib/internal/binding');
const { rejects, seededBytes } = require('../support');
const { RULES, craftCases, honestItems, spoiled } = require('./cases');

const { ed25519, ed25519ctx, ed25519ph, ed448 } = tricrypt;
const honest = honestItems(ed25519, 40);
const ask = (scheme, item, options) =>
  scheme.verifyAsync(item.signature, item.message, item.publicKey, options);
const cycle = (count) => Array.from({ length: count }, (_, i) => honest[i % honest.length]);

/** The number of items in each job that `action` ran, in place and in the background. */
async function jobsDuring(action) {
  const { host } = binding;
  const { runSync, open } = host;
  const jobs = { inPlace: [], background: [] };
  const counting =
    (method, sizes) =>
    (job, args, ...rest) => {
      sizes.push(args[0].length);
      return method(job, args, ...rest);
    };
  Object.assign(host, { runSync: counting(runSync, jobs.inPlace), open: counting(open, jobs.background) });
  try {
    await action();
  } finally {
    Object.assign(host, { runSync, open });
  }
  return jobs;
}

test('verifyAsync: crafted signatures under every rule set at once get their own verdicts', async (t) => {
  const cases = craftCases();
  const verdicts = await Promise.all(
    cases.map((item) => Promise.all(RULES.map((rules) => ask(ed25519, item, { rules })))),
  );
  t.deepEqual(
    verdicts,
    cases.map((item) => RULES.map((rules) => item.verdicts[rules])),
  );
});

test('verifyAsync: schemes and contexts that differ do not mix', async (t) => {
  // The last two would be the same as UTF-8 text.
  const contexts = ['a', 'b', Uint8Array.of(1, 23), Uint8Array.of(12, 3), Buffer.of(0xfe), Buffer.of(0xff)];
  const claims = [ed25519ctx, ed25519ph, ed448].flatMap((scheme) =>
    contexts.map((context) => ({
      scheme,
      context,
      item: honestItems(scheme, 1, { options: { context } })[0],
    })),
  );
  const pairs = claims.flatMap((signed) => claims.map((asked) => [signed, asked]));
  t.deepEqual(
    await Promise.all(pairs.map(([{ item }, { scheme, context }]) => ask(scheme, item, { context }))),
    pairs.map(([signed, asked]) => signed === asked),
  );
});

test('verifyAsync: wrong types, wrong lengths and aborts touch only their own call', async (t) => {
  const controller = new AbortController();
  const reason = new Error('the client left');
  const [item] = honest;
  const calls = [
    ...honest.map((other) => ask(ed25519, other)),
    ask(ed25519, { ...item, message: 'text' }),
    ask(ed25519, item, { threads: 2 }),
    ask(ed25519, { ...item, signature: item.signature.subarray(1) }),
    ask(ed25519, { ...item, publicKey: Buffer.alloc(33) }),
    ask(ed25519, item, { signal: controller.signal }),
    ask(ed25519, item, { signal: AbortSignal.abort(reason) }),
    ask(ed25519, spoiled(item)),
    ask(ed25519, { ...item, publicKey: new ed25519.VerifyingKey(item.publicKey) }),
  ];
  controller.abort(reason);
  t.deepEqual(await Promise.all(calls.map((call) => call.catch((error) => error.code ?? error))), [
    ...honest.map(() => true),
    ...['ERR_TC_TYPE', 'ERR_TC_OPTION', false, false, reason, reason, false, true],
  ]);
});

test('verifyAsync: has copied its input and its context when it returns', async (t) => {
  const context = Buffer.from('epoch 1');
  const items = honestItems(ed25519ctx, 20, { options: { context } });
  const calls = items.map((item) => ask(ed25519ctx, item, { context }));
  for (const bytes of [context, ...items.flatMap(Object.values)]) bytes.fill(0xaa);
  t.deepEqual(await Promise.all(calls), Array(20).fill(true));
});

test('verifyAsync: calls of one turn share a batch, and a few run in place', async (t) => {
  const askAll = (count) => jobsDuring(() => Promise.all(cycle(count).map((item) => ask(ed25519, item))));
  t.deepEqual(await askAll(1), { inPlace: [1], background: [] });
  t.deepEqual(await askAll(100), { inPlace: [], background: [100] });
  t.deepEqual(await askAll(1100), { inPlace: [], background: [1024, 76] });
  const apart = await jobsDuring(() =>
    Promise.all(honest.map((item, i) => ask(ed25519ctx, item, { context: `${i}` }))),
  );
  t.deepEqual(apart.inPlace, [], 'many small groups do not hold the event loop');
});

test('verifyAsync: calls that arrive while a batch runs form the next', async (t) => {
  const { host } = binding;
  const { advance } = host;
  const held = [];
  const jobs = await jobsDuring(async () => {
    host.advance = (...args) => (held.push(args), 0);
    const calls = honest.map((item) => ask(ed25519, item));
    while (held.length === 0) await nextTurn();
    for (const item of cycle(12)) {
      calls.push(ask(ed25519, item));
      await nextTurn();
    }
    host.advance = advance;
    advance(...held[0]);
    await Promise.all(calls);
  });
  t.deepEqual(jobs, { inPlace: [], background: [40, 12] });
});

test('verifyAsync: work that every caller has aborted is dropped, and no listener is left', async (t) => {
  const controller = new AbortController();
  const jobs = await jobsDuring(async () => {
    const calls = cycle(3000).map((item) => ask(ed25519, item, { signal: controller.signal }));
    controller.abort();
    await rejects(t, Promise.all(calls), controller.signal.reason);
    await nextTurn();
    t.ok(await ask(ed25519, honest[0]));
  });
  t.deepEqual(jobs, { inPlace: [1], background: [] });

  const { signal } = new AbortController();
  await Promise.all(honest.map((item) => ask(ed25519, item, { signal })));
  t.equal(getEventListeners(signal, 'abort').length, 0);
});

test('verifyAsync and batches: a long message is hashed in steps, apart from other calls', async (t) => {
  const message = Buffer.alloc(11 * 2 ** 20, seededBytes('long', 251));
  for (const scheme of [ed25519, ed25519ph]) {
    const { publicKey, secretKey } = scheme.keyPair();
    const long = { signature: scheme.sign(message, secretKey), message, publicKey };
    const [short] = honestItems(scheme, 1);
    const jobs = await jobsDuring(async () => {
      t.deepEqual(await Promise.all([long, short].map((item) => ask(scheme, item))), [true, true]);
    });
    t.deepEqual(jobs, { inPlace: [1], background: [1] });
    t.deepEqual(await scheme.findInvalidAsync([short, long, spoiled(long), spoiled(short)]), [2, 3]);
  }
});
