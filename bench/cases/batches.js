'use strict';

const { LOOP_OF_VERIFY } = require('../results/figures');
const { ED25519_VERIFIERS, MESSAGES, toItems, toVerify } = require('./signed');
const { column, timeAbort } = require('./support');

const batch = (name, count, run) => ({
  name: `ed25519.${name}`,
  items: count,
  inputs: () => toVerify('ed25519', count),
  verifies: MESSAGES,
  ours({ ed25519 }, ...columns) {
    const items = toItems(...columns);
    return () => run(ed25519, items);
  },
});

/** A loop of single checks, which gives one verdict by `every` or one for each item by `map`. */
const sodiumLoop = (method) => ({
  'sodium-native': (sodium, signatures, messages, keys) => () =>
    signatures[method]((signature, row) =>
      sodium.crypto_sign_verify_detached(signature, messages[row], keys[row]),
    ),
});
const ownLoop = (method) => ({
  [LOOP_OF_VERIFY]:
    ({ ed25519 }, signatures, messages, keys) =>
    () =>
      signatures[method]((signature, row) => ed25519.verify(signature, messages[row], keys[row])),
});

const ONE_VERDICT = {
  operation: 'ed25519.verifyBatch',
  rivals: sodiumLoop('every'),
  ...ED25519_VERIFIERS,
  crates: [...ED25519_VERIFIERS.crates, 'ed25519-dalek batch', 'solana-ed25519 batch'],
};

const verifyBatch = (count) => ({
  ...batch(`verifyBatch/${count}`, count, (ed25519, items) => ed25519.verifyBatch(items)),
  ...ONE_VERDICT,
});

/** `count` of 1,024 signatures, at places that follow no pattern, are over other messages. */
function findInvalid(variant, count) {
  const others = column('another message', 1024, 32);
  const bad = new Set(others.toSorted(Buffer.compare).slice(0, count));
  const expected = Buffer.from(others.map((other) => Number(!bad.has(other))));
  return {
    name: `ed25519.findInvalid.${variant}/1024`,
    items: 1024,
    inputs() {
      const columns = toVerify('ed25519', 1024);
      return columns.with(
        MESSAGES,
        columns[MESSAGES].map((signed, row) => (expected[row] ? signed : others[row])),
      );
    },
    check: (verdicts) => verdicts.equals(expected),
    ours({ ed25519 }, ...columns) {
      const items = toItems(...columns);
      return {
        run: () => ed25519.findInvalid(items),
        encode: (invalid) => items.map((_, index) => !invalid.includes(index)),
      };
    },
    operation: 'ed25519.findInvalid',
    rivals: sodiumLoop('map'),
    ...ED25519_VERIFIERS,
    references: ownLoop('map'),
    levels: 'native',
    seconds: 0.6,
  };
}

/** Each caller asks for one signature, and all ask at once. */
const verifyAsync = (callers) => ({
  name: `ed25519.verifyAsync/${callers}`,
  items: callers,
  inputs: () => toVerify('ed25519', callers),
  verifies: MESSAGES,
  ours: ({ ed25519 }, signatures, messages, keys) => ({
    run: () =>
      Promise.all(
        signatures.map((signature, row) => ed25519.verifyAsync(signature, messages[row], keys[row])),
      ),
    encode: (verdicts) => verdicts.every((verdict) => verdict === true),
  }),
  ...ONE_VERDICT,
  references: ownLoop('every'),
  levels: 'native',
});

const block = (variant, run) => ({
  ...batch(`verifyBatchAsync${variant}/10k`, 1e4, run),
  levels: 'top',
  seconds: 0.8,
});
const LATENCY = { latency: true, items: undefined };

/** The longest that the event loop stands still while `start`'s work is under way. */
async function timeStall(start) {
  let [previous, longest] = [performance.now(), 0];
  const tick = () => {
    const now = performance.now();
    [previous, longest] = [now, Math.max(longest, now - previous)];
  };
  const timer = setInterval(tick, 1);
  const result = await start().finally(() => clearInterval(timer));
  tick();
  return { result, seconds: longest / 1e3 };
}

module.exports = [
  ...[8, 64, 1024].map(verifyBatch),
  {
    ...batch('verifyBatch.strict/1024', 1024, (ed25519, items) =>
      ed25519.verifyBatch(items, { rules: 'strict' }),
    ),
    rivals: sodiumLoop('every'),
    ...ED25519_VERIFIERS,
    // Its equation is cofactored, so it accepts signatures that the strict rules refuse.
    crates: ED25519_VERIFIERS.crates.filter((crate) => crate !== 'crrl'),
  },
  findInvalid('12bad', 12),
  findInvalid('allBad', 1024),
  ...[1, 256].map(verifyAsync),
  { ...block('', (ed25519, items) => ed25519.verifyBatchAsync(items)), ...ONE_VERDICT, rivals: undefined },
  block('.2threads', (ed25519, items) => ed25519.verifyBatchAsync(items, { threads: 2 })),
  { ...block('.stall', (ed25519, items) => timeStall(() => ed25519.verifyBatchAsync(items))), ...LATENCY },
  {
    ...block('.abort', (ed25519, items) =>
      timeAbort((signal) => ed25519.verifyBatchAsync(items, { signal }), 5),
    ),
    ...LATENCY,
    verifies: undefined,
    judged: true,
  },
  {
    // Signing a million would take longer than checking them, so the same 20,000 come round again.
    name: 'ed25519.verifyBatchAsync/1M',
    items: 1e6,
    inputs: () => toVerify('ed25519', 2e4),
    judged: true,
    ours({ ed25519 }, ...columns) {
      const distinct = toItems(...columns);
      const items = Array.from({ length: 1e6 }, (_, index) => distinct[index % distinct.length]);
      return () => ed25519.verifyBatchAsync(items);
    },
    levels: 'top',
    seconds: 0,
    memory: true,
    slow: true,
  },
];
