'use strict';

// Views of every kind, arguments that change, and signing in the background.

const test = require('tape');
const { slhDsa } = require('tricrypt');
const { binding } = require('../../lib/internal/binding');
const { Status } = require('../../lib/errors');
const { measureJob, runJobSync } = require('../../lib/internal/jobs');
const { hex, holdsForAll, rejects, seededBytes } = require('../support');
const { VIEWS, detach } = require('../support/views');
const { SETS, flipBit, numberOf, seededKeyPair, signsFast } = require('./support');

const SET = 'SLH-DSA-SHA2-128f';
const { keyPair, sign, signAsync, verify, sizes } = slhDsa(SET);
const { publicKey, secretKey } = seededKeyPair(SET);
const message = seededBytes('message', 40);
const context = seededBytes('context', 9);
const randomness = seededBytes('randomness', 16);
const signature = sign(message, secretKey, { context, randomness });

test('slhDsa: reads every kind of view alike', async (t) => {
  for (const [kind, view] of Object.entries(VIEWS)) {
    const args = [view(message), view(secretKey), { context: view(context), randomness: view(randomness) }];
    t.equal(hex(keyPair(view(secretKey.subarray(0, sizes.seed))).publicKey), hex(publicKey), kind);
    t.ok(sign(...args).equals(signature), 'sign');
    t.ok((await signAsync(...args)).equals(signature), 'signAsync');
    t.ok(verify(view(signature), view(message), view(publicKey), { context: view(context) }), 'verify');
    const prehashed = { prehash: 'sha512' };
    t.ok(verify(sign(view(message), secretKey, prehashed), message, publicKey, prehashed), 'prehash');
  }
});

test('slhDsa: a getter runs once, before any bytes are looked at', async (t) => {
  let reads = 0;
  const calling = {
    randomness,
    get context() {
      reads++;
      sign(Buffer.alloc(1), keyPair().secretKey);
      return context;
    },
  };
  t.ok(sign(message, secretKey, calling).equals(signature), 'it may call the library');
  t.equal(reads, 1);

  const detaching = () => {
    const bytes = Uint8Array.from(message);
    return [
      bytes,
      secretKey,
      {
        get context() {
          return detach(bytes) && context;
        },
      },
    ];
  };
  t.throws(() => sign(...detaching()), { code: 'ERR_TC_TYPE' }, 'a detached message is not the empty one');
  t.throws(() => verify(signature, ...detaching()), { code: 'ERR_TC_TYPE' });
  await rejects(t, signAsync(...detaching()), 'ERR_TC_TYPE');
});

test('signAsync: has copied its arguments by the time that it returns', async (t) => {
  const copies = [message, secretKey, context, randomness].map((bytes) => Uint8Array.from(bytes));
  const pending = signAsync(copies[0], copies[1], { context: copies[2], randomness: copies[3] });
  for (const copy of copies) detach(copy.fill(0));
  t.ok((await pending).equals(signature));
});

test('signAsync: gives the bytes of sign, at once and on any number of threads', async (t) => {
  const sets = [...SETS.filter(signsFast), 'SPHINCS-Xoodyak-128s'];
  const keys = sets.map((set) => seededKeyPair(set).secretKey);
  const options = { deterministic: true, prehash: 'shake256' };
  const threads = [1, 2, 3, 64];
  const made = await Promise.all(
    sets.map((set, i) =>
      slhDsa(set).signAsync(message, keys[i], { ...options, threads: threads[(i + 2) % 4] }),
    ),
  );
  holdsForAll(t, sets, (set, i) => made[i].equals(slhDsa(set).sign(message, keys[i], options)), 'same bytes');
  const [first, second] = await Promise.all([signAsync(message, secretKey), signAsync(message, secretKey)]);
  t.ok(!first.equals(second) && verify(first, message, publicKey), 'hedged by default');
});

test('signAsync: rejects where sign throws', async (t) => {
  await rejects(t, signAsync('text', secretKey), 'ERR_TC_TYPE');
  await rejects(t, signAsync(message, publicKey), 'ERR_TC_LENGTH');
  await rejects(t, signAsync(message, secretKey, { context: Buffer.alloc(256) }), 'ERR_TC_LENGTH');
  await rejects(t, signAsync(message, flipBit(secretKey, 0), { threads: 2 }), 'ERR_TC_ENCODING');
  await rejects(t, signAsync(message, secretKey, { thread: 2 }), 'ERR_TC_OPTION');
  await rejects(t, signAsync(message, secretKey, { threads: 0 }), 'ERR_TC_OPTION');
  await rejects(t, signAsync(message, secretKey, { threads: 257 }), 'ERR_TC_LIMIT');
});

test('signAsync: stops when aborted', async (t) => {
  const reason = new Error('enough');
  await rejects(
    t,
    signAsync(message, secretKey, { signal: AbortSignal.abort(reason) }),
    reason,
    'before it starts',
  );
  for (const threads of [1, 2]) {
    const controller = new AbortController();
    // Run to its end, this key would be refused instead.
    const pending = slhDsa('SLH-DSA-SHAKE-192s').signAsync(message, Buffer.alloc(96), {
      signal: controller.signal,
      threads,
    });
    setImmediate(() => controller.abort(reason));
    await rejects(t, pending, reason, `part way, on ${threads}`);
  }
  t.ok((await signAsync(message, secretKey, { context, randomness })).equals(signature), 'and signs again');
});

test('slhDsa: signing needs under 1 MiB, on any number of threads', (t) => {
  const needsLittle = (set) => {
    const bytes = (kind) => Buffer.alloc(slhDsa(set).sizes[kind]);
    const args = [
      numberOf(set),
      bytes('signature'),
      message,
      context,
      0,
      bytes('secretKey'),
      bytes('randomness'),
    ];
    const size = measureJob('slhDsaSign', args, 256);
    return size > 0 && size < 2 ** 20;
  };
  holdsForAll(t, SETS, needsLittle, 'workspace');
  t.end();
});

test('slhDsa: the binding trusts no length, set or mode', (t) => {
  const wrongOf = (value) =>
    typeof value === 'number'
      ? [17, 254, 2 ** 32 - 1]
      : [value.subarray(0, -1), Buffer.concat([value, value])];
  for (const [name, args, checked, run] of [
    [
      'keyPair',
      [2, Buffer.alloc(32), Buffer.alloc(64), Buffer.alloc(48)],
      [0, 1, 2, 3],
      (args) => binding.slhDsaKeyPair(...args) === Status.OK,
    ],
    [
      'sign',
      [2, Buffer.alloc(sizes.signature), message, Buffer.alloc(200), 0, secretKey, randomness],
      [0, 1, 4, 5, 6],
      (args) => runJobSync('slhDsaSign', args) === Status.OK,
    ],
    [
      'verify',
      [2, signature, message, context, 0, publicKey],
      [0, 1, 4, 5],
      (args) => binding.slhDsaVerify(...args) === 1,
    ],
  ]) {
    t.ok(run(args), `${name} takes good arguments`);
    const cases = checked.flatMap((at) => wrongOf(args[at]).map((wrong) => args.with(at, wrong)));
    holdsForAll(t, cases, (wrong) => !run(wrong), 'and no others');
  }
  t.end();
});
