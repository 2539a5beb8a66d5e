'use strict';
// The speed and memory that tricrypt aims at, on one core and called from JavaScript.

const {
  BASELINE,
  LOOP_OF_VERIFY,
  NODE_26,
  WITHOUT_FLAG,
  findCase,
  ourTiming,
  referenceTiming,
  rivalsOf,
  secondsEach,
} = require('./figures');
const { formatMemory, formatRatio, formatSeconds } = require('./format');

const [MiB, GiB] = [2 ** 20, 2 ** 30];

function ours(results, name, level) {
  const entry = findCase(results, name);
  return secondsEach(entry, ourTiming(entry, level));
}

// A baseline gives { label, seconds } for a case, or nothing where it was not measured.

const fastestOf = (isWanted, otherCase) => (results, name, level) => {
  const entry = findCase(results, otherCase ?? name);
  const timing = rivalsOf(entry, level).find(isWanted);
  return (
    timing && {
      label: `${timing.rival}${otherCase ? ` at ${otherCase}` : ''}`,
      seconds: secondsEach(entry, timing),
    }
  );
};
const isNative = ({ level }) => level !== undefined;
const fastest = fastestOf(() => true);
const native = fastestOf(isNative);
const rival = (name) => fastestOf((timing) => timing.rival === name);
const own = (other) => (results, _, level) => ({
  label: `own ${other}`,
  seconds: ours(results, other, level),
});
const ownLevel = (level) => (results, name) => ({
  label: `own ${level} level`,
  seconds: ours(results, name, level),
});
const reference = (label) => (results, name, level) => {
  const entry = findCase(results, name);
  return { label, seconds: secondsEach(entry, referenceTiming(entry, label, level)) };
};

// A target's `judge` gives { against, goal, measured, met }, or nothing where a figure is missing.

/** `ratio` times as fast as `baseline`. It holds at every vector level, unless `level` names one. */
const speed = (name, ratio, baseline, level) => ({
  name,
  level,
  judge(results, at) {
    const { label, seconds } = baseline(results, name, at) ?? {};
    const lead = seconds / ours(results, name, at);
    return (
      lead && {
        against: label,
        goal: `≥ ${formatRatio(ratio)}`,
        measured: formatRatio(lead),
        met: lead >= ratio,
      }
    );
  },
});

const ceiling = (against, read, format) => (name, limit) => ({
  name,
  judge(results, at) {
    const timing = ourTiming(findCase(results, name), at);
    const value = timing && read(timing, results, at);
    if (!Number.isFinite(value)) return undefined;
    return { against, goal: `≤ ${format(limit)}`, measured: format(value), met: value <= limit };
  },
});
const latency = ceiling('time', ({ seconds }) => seconds, formatSeconds);
const memory = ceiling('peak memory', (timing) => timing.memory, formatMemory);
const COPIED_MILLION = 1e6 * (64 + 32 + 32);
const memoryBesideInput = ceiling(
  'peak memory less the copied input',
  (timing) => Math.max(0, timing.memory - COPIED_MILLION),
  formatMemory,
);
const timeOver = (other) =>
  ceiling(
    `time of own ${other}`,
    ({ seconds }, results, at) => seconds / ours(results, other, at),
    formatRatio,
  );
const memoryOver = (other) =>
  ceiling(
    `memory of own ${other}`,
    (timing, results, at) => timing.memory / ourTiming(findCase(results, other), at)?.memory,
    formatRatio,
  );

// Time counts as in proportion while the cost of each item stays within a quarter of what it was.
const IN_PROPORTION = 0.8;
const scales = (small, large) => [speed(large, IN_PROPORTION, own(small)), memoryOver(small)(large, 10)];

/** The batches on secp256k1 and P-256 aim at three times their rival's loop where there are eight lanes. */
const inLanes = (name, ratio, baseline) => [
  speed(name, ratio, baseline, 'avx2'),
  speed(name, 3, baseline, 'avx512'),
];

const slhDsaTargets = (size) => [
  speed(`slhDsa.sign/SHA2-${size}`, 3.5, rival(NODE_26)),
  speed(`slhDsa.sign/SHAKE-${size}`, 2.5, rival(NODE_26)),
  speed(`slhDsa.sign/SHAKE-${size}`, 1, native),
  ...['Gimli', 'Xoodyak'].map((hash) =>
    speed(`slhDsa.sign/${hash}-${size}`, 1, own(`slhDsa.sign/SHAKE-${size}`)),
  ),
  ...['SHA2', 'SHAKE'].flatMap((hash) => [
    speed(`slhDsa.keyPair/${hash}-${size}`, 1, fastest),
    speed(`slhDsa.verify/${hash}-${size}`, 1, fastest),
    memory(`slhDsa.sign/${hash}-${size}`, MiB),
  ]),
];

const TARGETS = [
  speed('blake2b/3B', 2, rival('node:crypto')),
  speed('blake2s/3B', 2, rival('node:crypto')),
  speed('blake2b.into/64B', 1.3, rival('sodium-native')),
  ...['blake2b', 'blake2s', 'blake2bp', 'blake2sp'].map((hash) => speed(`${hash}/1MiB`, 1, fastest)),
  speed(
    'blake2bp/1MiB',
    2.3,
    fastestOf((timing) => !isNative(timing), 'blake2b/1MiB'),
  ),
  speed('sha512/1MiB', 0.95, rival('node:crypto')),
  speed('keccak256/1MiB', 0.9, native),
  speed('blake2b.many/4096x256B', 2.5, rival('sodium-native')),
  speed('blake2b.many.packed/4096x256B', 1.1, native),
  speed('blake2b.many/4096x1KiB', 1, native, 'avx2'),
  speed('blake2b.many/4096x1KiB', 1.3, native, 'avx512'),
  speed('sha256d.many/4096x64B', 5, rival('node:crypto')),
  speed('merkle.root/4096x256B', 2.5, rival('sodium-native')),
  ...scales('blake2b.many/4096x256B', 'blake2b.many/40960x256B'),
  ...scales('merkle.root/4096x256B', 'merkle.root/40960x256B'),
  speed('merkle.proveAll/4096x32B', 1, rival('merkletreejs')),
  // A path grows from 12 nodes to 16.
  speed('merkle.proveAll/40960x32B', (IN_PROPORTION * 12) / 16, own('merkle.proveAll/4096x32B')),
  speed('sha256.stream/256x64KiB', 0.9, rival('node:crypto')),
  memory('blake2b.file/256MiB', 16 * MiB),

  speed('ed25519.verify/32B', 1.2, native),
  speed('ed25519.verify/32B', 1.3, rival('sodium-native')),
  speed('ed25519.verify/32B', 1, ownLevel('portable')),
  speed('ed25519.verify.parsed/32B', 2, fastestOf(isNative, 'ed25519.verify/32B')),
  speed('ed25519.verifyBatch/8', 1, native),
  speed('ed25519.verifyBatch/64', 1.7, native),
  speed('ed25519.verifyBatch/1024', 2.4, native),
  speed('ed25519.verifyBatch.strict/1024', 1.5, native),
  speed('ed25519.sign.parsed/32B', 1, native),
  speed('ed25519.findInvalid.12bad/1024', 1.5, reference(LOOP_OF_VERIFY)),
  speed('ed25519.findInvalid.allBad/1024', 1, reference(LOOP_OF_VERIFY)),
  speed('ed25519.verifyAsync/256', 2.2, reference(LOOP_OF_VERIFY)),
  speed('ed25519.verifyAsync/1', 1 / 4, reference(LOOP_OF_VERIFY)),
  speed('ed25519.verifyBatchAsync.2threads/10k', 1.7, own('ed25519.verifyBatchAsync/10k')),
  latency('ed25519.verifyBatchAsync.stall/10k', 0.01),
  latency('ed25519.verifyBatchAsync.abort/10k', 0.05),
  speed('ed25519.verifyBatchAsync/1M', IN_PROPORTION, own('ed25519.verifyBatchAsync/10k')),
  memoryBesideInput('ed25519.verifyBatchAsync/1M', 64 * MiB),

  ...['secp256k1.verify/32B', 'secp256k1.recover/32B', 'schnorr.verify/32B'].map((name) =>
    speed(name, 1.15, native),
  ),
  speed('secp256k1.sign/32B', 1.3, native),
  speed('secp256k1.sharedSecret', 1.1, native),
  speed('p256.verify/32B', 1, native),
  ...inLanes('secp256k1.verifyBatch/1024', 1.8, native),
  ...inLanes('secp256k1.recoverMany/1024', 1.8, native),
  ...inLanes('p256.verifyBatch/1024', 1.8, native),
  ...inLanes('p256.recoverMany/1024', 1.8, fastestOf(isNative, 'p256.verify/32B')),
  ...inLanes('schnorr.verifyBatch/1024', 2.5, native),

  ...['sign/32B', 'verify/32B', 'verifyAggregate.parsed/512'].map((call) => speed(`bls.${call}`, 1, native)),
  speed('bls.verifyBatch/64', 1.3, native, 'avx2'),
  speed('bls.verifyBatch/64', 2.5, native, 'avx512'),
  speed('bls.verify/32B', 1, rival('bls-eth-wasm'), 'wasm'),
  latency('bls.verifyBatchAsync.abort/2048', 0.05),

  speed('x25519.sharedSecret', 1, rival('aws-lc-rs')),
  speed('x25519.keyPair', 1, rival('aws-lc-rs')),
  ...['ed448.sign.parsed/32B', 'ed448.verify/32B', 'x448.sharedSecret'].map((name) =>
    speed(name, 1.5, native),
  ),
  ...['ed448.sign.parsed/32B', 'x448.sharedSecret'].map((name) =>
    speed(name, 1.3, ownLevel('avx2'), 'avx512'),
  ),
  speed('ristretto255.multiply', 1, native),
  speed('ristretto255.msmVartime/1024', 1, native),

  speed('groth16.verify/bn254', 1.25, native),
  speed('groth16.verify/bls12-381', 1, native),
  ...['bn254', 'bls12-381'].map((curve) =>
    speed(`groth16.verifyBatch/${curve},64`, 3, fastestOf(isNative, `groth16.verify/${curve}`)),
  ),

  ...slhDsaTargets('128s'),
  ...slhDsaTargets('128f'),

  speed('poseidon/2', 1, native),
  speed('poseidon/16', 1, native),
  speed('poseidon.many/1024x2', 1.5, native),
  speed('poseidon.many/10240x2', IN_PROPORTION, own('poseidon.many/1024x2')),

  speed('equihash.verify/200,9', 2, native),
  timeOver('equihash.verify/200,9')('equihash.checkShare/200,9', 1.2),
  speed('equihash.solve/200,9', 1.7, native),
  speed('equihash.solve/200,9', 1.2, reference(BASELINE)),
  memory('equihash.solve/200,9', 192 * MiB),
  timeOver('equihash.solve/200,9')('equihash.solve/144,5', 25),
  memory('equihash.solve/144,5', 2 * GiB),
  memory('equihash.solve/192,7', 2.5 * GiB),
  speed('equihash.solve.reference/100,4', 1, own('equihash.solve/200,9')),
  speed('equihash.mine.2threads/200,9', 1.7, own('equihash.mine/200,9')),
  latency('equihash.solve.abort/200,9', 0.05),
  latency('equihash.solve.abort/144,5', 0.05),

  ...['blake2b/256B', 'blake2s/256B'].map((call) => speed(`compat.blakejs.${call}`, 1, fastest)),
  ...['createKeyPair', 'sign/32B', 'verify/32B'].map((call) => speed(`compat.supercop.${call}`, 1, fastest)),
  speed('compat.secp256k1.ecdsaVerify/32B', 1.5, fastest),
  speed('compat.tiny-secp256k1.verify/32B', 5, fastest),
  ...Object.entries({
    'algosdk/verifyBytes': 30,
    '@ton/crypto/signVerify': 30,
    '@stellar/stellar-base/Keypair.verify': 30,
    '@solana/web3.js/Transaction.verifySignatures': 15,
    'ethers/recoverAddress': 8,
    'viem/recoverAddress': 8,
  }).map(([call, ratio]) => speed(`sdk.${call}`, ratio, reference(WITHOUT_FLAG))),
  speed('cli.hash/1GiB', 1, rival('b2sum')),
  speed('load/ed25519', 1, rival('sodium-native')),
  speed('load/root', 1 / 2, rival('sodium-native')),

  speed('ed25519.verify/32B', 5, rival('@noble/curves'), 'wasm'),
  ...['blake2b', 'blake2s', 'sha256', 'sha512', 'sha3_256'].map((hash) =>
    speed(`${hash}/1MiB`, 1, rival('hash-wasm'), 'wasm'),
  ),
];

/** Every target that `results` has the figures for, as { name, level, against, goal, measured, met }. */
function judgeTargets(results) {
  const vectorLevels = results.levels.filter((level) => level.startsWith('avx'));
  return TARGETS.flatMap(({ name, level: only, judge }) =>
    (only ? [only] : vectorLevels).flatMap((level) => {
      const verdict = judge(results, level);
      return verdict ? [{ name, level, ...verdict }] : [];
    }),
  );
}

module.exports = { TARGETS, judgeTargets };
