'use strict';

// Random and mutated signatures, judged by libsecp256k1: natively for ECDSA, and as WebAssembly for Schnorr.
// TRICRYPT_SIGNATURES is the count of ECDSA verifications. A quarter as many keys are recovered. A twentieth as
// many signatures are made, and as many Schnorr signatures verified.

// Unlike the package's main file, this one never falls back on JavaScript.
const libsecp256k1 = require('secp256k1/bindings');
const test = require('tape');
const tiny = require('tiny-secp256k1');
const { schnorr, secp256k1 } = require('tricrypt');
const { publicKeyConvert } = require('tricrypt/compat/secp256k1');
const { hex, seededBytes } = require('../support');
const { CURVES, flipped, toBytes, toNumber, withLastByte } = require('./support');

const COUNT = Number(process.env.TRICRYPT_SIGNATURES ?? 20_000);

// Many cases make the oracle throw, and a stack trace would cost more than the verdict.
Error.stackTraceLimit = 0;

const POOL_SIZE = 256;
const MAX_BATCH = 2048;
const { n, p } = CURVES.find(({ name }) => name === 'secp256k1');
const EDGES = [
  0n,
  1n,
  2n,
  p - n - 1n,
  p - n,
  n / 2n,
  n / 2n + 1n,
  n - 1n,
  n,
  n + 1n,
  p - 1n,
  p,
  2n ** 256n - 1n,
];

let [stream, refills] = [Buffer.alloc(0), 0];
function randomBytes(size) {
  if (stream.length < size) stream = seededBytes(`${process.env.TRICRYPT_SEED ?? 1} ${refills++}`, 2 ** 16);
  const bytes = stream.subarray(0, size);
  stream = stream.subarray(size);
  return bytes;
}
const below = (limit) => randomBytes(4).readUInt32LE() % limit;
const pick = (choices) => choices[below(choices.length)];
const times = (count, make) => Array.from({ length: count }, make);

/** Each gives 32 other bytes in place of an integer. */
const CHANGES = [
  (bytes) => flipped(bytes, below(256)),
  () => randomBytes(32),
  () => toBytes(pick(EDGES)),
  () => randomBytes(32).fill(pick([0, 0xff]), below(16), 16 + below(17)),
  () => toBytes(BigInt(below(2 ** 16))),
  (bytes) => toBytes((n - (toNumber(bytes) % n)) % n),
];

function changedAt(bytes, offset) {
  const copy = Buffer.from(bytes);
  copy.set(pick(CHANGES)(copy.subarray(offset, offset + 32)), offset);
  return copy;
}

function changedKey(key) {
  if (below(2)) return changedAt(key, key.length === 65 ? pick([1, 33]) : key.length - 32);
  return key.length === 32 ? changedAt(key, 0) : Buffer.concat([Buffer.of(below(8)), key.subarray(1)]);
}

const MUTATIONS = [
  (item) => ({ ...item, signature: changedAt(item.signature, 0) }),
  (item) => ({ ...item, signature: changedAt(item.signature, 32) }),
  (item) => ({ ...item, message: changedAt(item.message, 0) }),
  (item) => ({ ...item, publicKey: changedKey(item.publicKey) }),
];

function mutated(item, chanceIn8) {
  while (below(8) < chanceIn8) item = pick(MUTATIONS)(item);
  return item;
}

/** libsecp256k1's packages throw for bytes that they cannot parse. */
function orElse(otherwise, call) {
  try {
    return call();
  } catch (error) {
    if (!/could not be (parsed|recover)|^Expected (Point|Signature)$/.test(error.message)) throw error;
    return otherwise;
  }
}

/** Counts the answers of each kind, and keeps the first cases on which the two libraries differ. */
class Tally {
  positive = 0;
  negative = 0;
  differences = [];

  get total() {
    return this.positive + this.negative;
  }

  /** An answer is a verdict, a key or undefined. */
  add(item, expected, ...answers) {
    this[expected ? 'positive' : 'negative']++;
    const same = (answer) =>
      expected?.length && answer ? !Buffer.compare(expected, answer) : answer === expected;
    if (answers.every(same) || this.differences.length >= 10) return;
    this.differences.push(
      Object.entries(item)
        .map(([name, bytes]) => `${name} ${hex(bytes)}`)
        .join(', '),
    );
  }

  assert(t, name) {
    t.deepEqual(this.differences, [], `${name}: ${this.positive} accepted, ${this.negative} refused`);
    t.ok(Math.min(this.positive, this.negative) > this.total / 20, 'both answers are common');
  }
}

function compareVerdicts(tally, scheme, items, options, judge) {
  const invalid = new Set(scheme.findInvalid(items, options));
  for (const [i, item] of items.entries()) {
    const alone = scheme.verify(item.signature, item.message, item.publicKey, options);
    tally.add(
      item,
      orElse(false, () => judge(item)),
      alone,
      !invalid.has(i),
    );
  }
}

/** Returns the signatures that have a key, with that key. */
function compareRecoveries(tally, sources) {
  const compressed = below(2) === 0;
  const options = { prehashed: true, lowS: false, compressed };
  const items = sources.map(({ signature, message }) => ({
    signature: withLastByte(signature, pick([0, 1, 0, 1, 2, 3])),
    message,
  }));
  const together = secp256k1.recoverMany(items, options);
  return items.flatMap(({ signature, message }, i) => {
    const compact = sources[i].signature;
    const publicKey = orElse(undefined, () =>
      libsecp256k1.ecdsaRecover(compact, signature[64], message, compressed),
    );
    tally.add(items[i], publicKey, secp256k1.recover(signature, message, options), together[i]);
    return publicKey ? { signature: compact, message, publicKey } : [];
  });
}

function compareKey(tally, publicKey) {
  const compressed = below(2) === 0;
  const answerOf = (convert) => orElse(undefined, () => convert(publicKey, compressed));
  tally.add({ publicKey }, answerOf(libsecp256k1.publicKeyConvert), answerOf(publicKeyConvert));
}

test(`ECDSA on secp256k1: ${COUNT} signatures agree with libsecp256k1`, (t) => {
  const isAddon = (file) => /[\\/]secp256k1[\\/].*\.node$/.test(file);
  t.ok(Object.keys(require.cache).some(isAddon), 'the oracle is the native build');

  const signed = times(POOL_SIZE, (_, i) => {
    const [secretKey, message] = [randomBytes(32), randomBytes(32)];
    const { signature } = libsecp256k1.ecdsaSign(message, secretKey);
    return { signature, message, publicKey: libsecp256k1.publicKeyCreate(secretKey, i % 2 === 0) };
  });
  const [verdicts, recoveries, keys] = times(3, () => new Tally());
  while (verdicts.total < COUNT) {
    const size = Math.min(1 + below(pick([40, MAX_BATCH])), COUNT - verdicts.total);
    // A mutated signature is valid under the key recovered from it. So new valid cases cost no signing, and
    // have halves and digests that no signer would meet.
    const valid = compareRecoveries(
      recoveries,
      times(Math.ceil(size / 4), () => mutated(pick(signed), 6)),
    );
    valid.push(pick(signed));
    const items = times(size, (_, i) => (i < valid.length ? valid[i] : mutated(pick(valid), 6)));
    for (let i = size - 1; i > 0; i--) {
      const j = below(i + 1);
      [items[i], items[j]] = [items[j], items[i]];
    }

    const lowS = below(4) === 0;
    compareVerdicts(
      verdicts,
      secp256k1,
      items,
      { prehashed: true, lowS },
      ({ signature, message, publicKey }) => {
        const judged = lowS ? signature : libsecp256k1.signatureNormalize(Buffer.from(signature));
        return libsecp256k1.ecdsaVerify(judged, message, publicKey);
      },
    );
    for (const { publicKey } of valid) compareKey(keys, changedKey(publicKey));
  }
  verdicts.assert(t, 'verify and findInvalid');
  recoveries.assert(t, 'recover and recoverMany');
  keys.assert(t, 'mutated keys');
  t.end();
});

test('ECDSA on secp256k1: signs as libsecp256k1 does', (t) => {
  const signatures = new Tally();
  while (signatures.total < COUNT / 20) {
    const [secretKey, message] = [randomBytes(32), randomBytes(32)];
    const { signature, recid } = libsecp256k1.ecdsaSign(message, secretKey);
    const ours = secp256k1.sign(message, secretKey, { prehashed: true, format: 'recoverable' });
    signatures.add({ secretKey, message }, withLastByte(signature, recid), ours);
  }
  t.deepEqual(signatures.differences, [], `${signatures.total} signatures`);
  t.end();
});

test('Schnorr: signatures agree with libsecp256k1', (t) => {
  const count = Math.ceil(COUNT / 20);
  const signed = times(Math.min(count, 4 * POOL_SIZE), () => {
    const [secretKey, message, randomness] = times(3, () => randomBytes(32));
    const signature = tiny.signSchnorr(message, secretKey, randomness);
    return { signature, message, publicKey: tiny.xOnlyPointFromScalar(secretKey) };
  });
  // The oracle is slow, so it judges each unchanged item once.
  const verdictsOf = new WeakMap();
  function judge(item) {
    if (!verdictsOf.has(item))
      verdictsOf.set(item, tiny.verifySchnorr(item.message, item.publicKey, item.signature));
    return verdictsOf.get(item);
  }
  const verdicts = new Tally();
  while (verdicts.total < count) {
    const size = Math.min(1 + below(pick([40, 256])), count - verdicts.total);
    const chanceIn8 = pick([0, 1, 4, 6]);
    compareVerdicts(
      verdicts,
      schnorr,
      times(size, () => mutated(pick(signed), chanceIn8)),
      undefined,
      judge,
    );
  }
  verdicts.assert(t, 'verify and findInvalid');
  t.end();
});
