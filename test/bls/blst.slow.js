'use strict';

// Random and mutated cases, judged by blst with all its checks on. TRICRYPT_SIGNATURES is their count. Each is
// verified alone, and again in a batch. blst's binding has Ethereum's suite only.

const blst = require('@chainsafe/blst');
const test = require('tape');
const { bls } = require('tricrypt');
const { hex, seededBytes } = require('../support');
const { flipped, infinity, negated, noble, withTorsion } = require('./support');

const COUNT = Number(process.env.TRICRYPT_SIGNATURES ?? 500);
const POOL_SIZE = 64;
const MAX_BATCH = 200;

// Many cases make the oracle throw, and a stack trace would cost more than the verdict.
Error.stackTraceLimit = 0;

let drawn = 0;
const randomBytes = (size) => seededBytes(`${process.env.TRICRYPT_SEED ?? 1} ${drawn++}`, size);
const below = (limit) => randomBytes(4).readUInt32LE() % limit;
const oneOf = (list) => list[below(list.length)];

const scheme = bls();
const { p } = noble.G1.Point.CURVE();

/** The oracle's key, or undefined. It also reads uncompressed points, which the standard does not allow. */
function oracleKey(bytes) {
  try {
    return bytes.length === 48 ? blst.PublicKey.fromBytes(bytes, true) : undefined;
  } catch {
    return undefined;
  }
}

function oracleVerdict({ signature, message, publicKey, publicKeys = [publicKey] }) {
  try {
    const point = blst.Signature.fromBytes(signature);
    const keys = publicKeys.map(oracleKey);
    return (
      signature.length === 96 &&
      !keys.includes(undefined) &&
      blst.fastAggregateVerify(message, keys, point, true)
    );
  } catch {
    return false;
  }
}

/** The last coordinate, replaced. */
function withCoordinate(bytes, change) {
  const start = bytes.length - 48;
  const flags = start === 0 ? bytes[0] & 0xe0 : 0;
  const old = BigInt(`0x${hex(bytes.subarray(start))}`) - (BigInt(flags) << 376n);
  const copy = Buffer.from(bytes);
  copy.write(change(old).toString(16).padStart(96, '0'), start, 'hex');
  copy[0] |= flags;
  return copy;
}

const uncompressed = (bytes) =>
  (bytes.length === 48 ? blst.PublicKey : blst.Signature).fromBytes(bytes).toBytes(false);

const MUTATIONS = [
  (bytes) => flipped(bytes, below(8 * bytes.length)),
  (bytes) => flipped(bytes, below(8 * bytes.length)),
  (bytes) => flipped(bytes, below(3)),
  (bytes) => Buffer.concat([bytes.subarray(0, 1), randomBytes(bytes.length - 1)]),
  (bytes) => randomBytes(bytes.length),
  (bytes) => withCoordinate(bytes, (x) => x + p),
  (bytes) => withCoordinate(bytes, () => oneOf([0n, 1n, 2n, p - 1n, p, p + 1n])),
  (bytes) => infinity(bytes.length),
  (bytes) => flipped(infinity(bytes.length), below(8 * bytes.length)),
  (bytes) => oneOf([bytes.subarray(1), bytes.subarray(0, -1), Buffer.concat([bytes, Buffer.of(0)])]),
  (bytes) => (below(4) === 0 ? withTorsion(bytes) : negated(bytes)),
  uncompressed,
];
const mutate = (bytes) => oneOf(MUTATIONS)(bytes);

/** Signs with both libraries, and notes if they differ. */
function makeItem(pool, faults) {
  const message = below(2) ? randomBytes(below(200)) : Buffer.of(below(4));
  const signers = Array.from({ length: below(8) ? 1 : 2 + below(3) }, () => oneOf(pool));
  const theirs = blst.aggregateSignatures(signers.map(({ oracle }) => oracle.sign(message))).toBytes();
  const signature = scheme.aggregate(signers.map(({ secretKey }) => scheme.sign(message, secretKey)));
  if (!signature.equals(theirs)) faults.push(`signing ${hex(message)}`);
  const publicKeys = signers.map(({ publicKey }) => publicKey);
  return { signature, message, ...(signers.length > 1 ? { publicKeys } : { publicKey: publicKeys[0] }) };
}

function makeSigner(faults) {
  const [seed, index] = [randomBytes(32 + below(40)), below(2 ** 32)];
  const oracle = blst.SecretKey.deriveMasterEip2333(seed).deriveChildEip2333(index);
  const pair = scheme.deriveKeyPair(seed, `m/${index}`);
  if (!pair.publicKey.equals(oracle.toPublicKey().toBytes())) faults.push(`deriving from ${hex(seed)}`);
  return { ...pair, oracle };
}

function spoil(item, other) {
  const { signature, message, publicKey, publicKeys } = item;
  const withKeys = (change) => {
    if (publicKey) return { publicKey: change(publicKey) };
    const index = below(publicKeys.length);
    return { publicKeys: publicKeys.with(index, change(publicKeys[index])) };
  };
  const changes = [
    ...Array(4).fill(() => ({ signature: mutate(signature) })),
    ...Array(4).fill(() => withKeys(mutate)),
    () => ({ signature: other.signature }),
    () => ({ message: Buffer.concat([message, Buffer.of(0)]) }),
    // These two leave a single signer's equation true.
    () => ({ signature: negated(signature), ...withKeys(negated) }),
    () => ({ signature: infinity(96), ...withKeys(() => infinity(48)) }),
  ];
  return { ...item, ...oneOf(changes)() };
}

const verify = ({ signature, message, publicKey, publicKeys }) =>
  publicKey
    ? scheme.verify(signature, message, publicKey)
    : scheme.verifyAggregate(signature, message, publicKeys);

const show = (item) => JSON.stringify(Object.values(item).flat().map(hex));

test(`bls: ${COUNT} random and mutated cases agree with blst`, async (t) => {
  const faults = [];
  const pool = Array.from({ length: POOL_SIZE }, () => makeSigner(faults));
  let accepted = 0;
  for (let done = 0, size; done < COUNT && faults.length === 0; done += size) {
    size = Math.min(1 + below(oneOf([4, 20, MAX_BATCH])), COUNT - done);
    pool[below(POOL_SIZE)] = makeSigner(faults);
    const good = Array.from({ length: Math.ceil(size / 4) }, () => makeItem(pool, faults));
    const goodOneIn = oneOf([1.02, 2, 4, 8, 1000]);
    const items = Array.from({ length: size }, (_, i) =>
      below(1000) < 1000 / goodOneIn ? good[i % good.length] : spoil(oneOf(good), oneOf(good)),
    );
    const verdicts = new Map([...new Set(items)].map((item) => [item, oracleVerdict(item)]));
    for (const [item, verdict] of verdicts) if (verify(item) !== verdict) faults.push(`alone: ${show(item)}`);
    const invalid = new Set(below(2) ? scheme.findInvalid(items) : await scheme.findInvalidAsync(items));
    items.forEach(
      (item, i) => invalid.has(i) === verdicts.get(item) && faults.push(`in a batch: ${show(item)}`),
    );
    if (size <= 20 && scheme.verifyBatch(items) !== (invalid.size === 0))
      faults.push(`batch: ${items.map(show)}`);
    // An item that came twice counts once.
    size = verdicts.size;
    accepted += [...verdicts.values()].filter(Boolean).length;
  }
  t.deepEqual(faults, []);
  t.ok(accepted > COUNT / 20 && accepted < COUNT / 2, `${accepted} were valid`);
});
