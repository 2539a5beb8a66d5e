'use strict';

const { MESSAGES, toVerify } = require('./signed');
const { column, timeAbort } = require('./support');

const toItems = (signatures, messages, keys) =>
  signatures.map((signature, row) => ({ signature, message: messages[row], publicKey: keys[row] }));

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

const sodiumLoop = {
  'sodium-native': (sodium, signatures, messages, keys) => () =>
    signatures.every((signature, row) =>
      sodium.crypto_sign_verify_detached(signature, messages[row], keys[row]),
    ),
};

const CRATES = { crates: ['ed25519-dalek', 'solana-ed25519'], avx512Crates: ['ed25519-simd'] };

const verifyBatch = (count) => ({
  ...batch(`verifyBatch/${count}`, count, (ed25519, items) => ed25519.verifyBatch(items)),
  rivals: sodiumLoop,
  ...CRATES,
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
    rivals: sodiumLoop,
    crates: CRATES.crates,
  },
  {
    ...batch(
      'findInvalid.allBad/1024',
      1024,
      (ed25519, items) => ed25519.findInvalid(items).length === items.length,
    ),
    inputs: () => toVerify('ed25519', 1024).with(MESSAGES, column('another message', 1024, 32)),
    verifies: undefined,
    judged: true,
    levels: 'top',
  },
  {
    ...block('', (ed25519, items) => ed25519.verifyBatchAsync(items)),
    operation: 'ed25519.verifyBatch',
    ...CRATES,
  },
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
