'use strict';

const { blake2b } = require('@noble/hashes/blake2.js');
const test = require('tape');
const { equihash } = require('tricrypt');
const { findBlockHeaderFault } = require('../../lib/equihash/block');
const { holdsForAll, rejects, seededBytes, fromHex } = require('../support');
const { REGTEST, minedBlock } = require('./cases');
const { blockHash, serialise, toBigInt } = require('./oracle');

const { chains, parseBlockHeader, serializeBlockHeader, verifyBlockHeader, findInvalidBlockHeadersAsync } =
  equihash;
const MAX = 2n ** 256n - 1n;
const TARGET = 0x7fffffn << 232n;
const OPTIONS = { ...REGTEST, powLimit: TARGET };

const good = minedBlock(0x207fffff, (work) => work <= TARGET);
const idle = minedBlock(0x207fffff, (work) => work > TARGET);
const faultOf = (bytes, options) => findBlockHeaderFault(bytes, { ...OPTIONS, ...options });
const withPrefix = (prefix, rest = good.solution) => Buffer.concat([good.header, fromHex(prefix), rest]);

test('equihash.parseBlockHeader: gives each field, and ignores what follows', (t) => {
  const { header, solution, bytes } = good;
  const block = parseBlockHeader(Buffer.concat([bytes, seededBytes('transactions', 500)]));
  t.deepEqual(block, {
    version: header.readInt32LE(0),
    previousHash: header.subarray(4, 36),
    merkleRoot: header.subarray(36, 68),
    commitments: header.subarray(68, 100),
    time: header.readUInt32LE(100),
    bits: 0x207fffff,
    nonce: header.subarray(108),
    solution,
    header,
    target: TARGET,
    hash: blockHash(header, solution),
    size: bytes.length,
  });
  const buffers = Object.values(block).filter(Buffer.isBuffer);
  holdsForAll(t, buffers, (field) => field.buffer.byteLength === field.length, 'each owns its memory');
  t.end();
});

test('equihash.parseBlockHeader: version is signed, and time is not', (t) => {
  const bytes = Buffer.from(good.bytes);
  for (const offset of [0, 100]) bytes.set(fromHex('04000080'), offset);
  const { version, time } = parseBlockHeader(bytes);
  t.deepEqual([version, time], [-2147483644, 2147483652]);
  t.end();
});

test("equihash.verifyBlockHeader: a Komodo notary's block needs the documented target", (t) => {
  const target = 0x0f0f0fn << 232n;
  const { bytes } = minedBlock(0x1d00ffff, (work) => work <= target);
  const komodo = { ...chains.komodo, ...REGTEST };
  t.equal(findBlockHeaderFault(bytes, komodo), 'hash');
  t.equal(verifyBlockHeader(bytes, { ...komodo, target }), true);
  t.end();
});

test('equihash.parseBlockHeader: expands compact targets as Bitcoin does', (t) => {
  const expand = (exponent, mantissa) => {
    const target = (BigInt(mantissa) << (8n * BigInt(exponent))) >> 24n;
    return mantissa & 0x800000 || target > MAX ? 0n : target;
  };
  const mantissas = [0, 1, 0xff, 0x100, 0xffff, 0x10000, 0x123456, 0x7fffff, 0x800000, 0x800001];
  const cases = [0, 1, 2, 3, 4, 31, 32, 33, 34, 35, 36, 255].flatMap((e) => mantissas.map((m) => [e, m]));
  const bytes = Buffer.from(good.bytes);
  const agrees = ([exponent, mantissa]) => {
    bytes.writeUInt32LE(exponent * 2 ** 24 + mantissa, 104);
    const refused = faultOf(bytes, { powLimit: MAX }) === 'target';
    return (
      parseBlockHeader(bytes).target === expand(exponent, mantissa) &&
      refused === (expand(exponent, mantissa) === 0n)
    );
  };
  holdsForAll(t, cases, agrees, 'and 0n for one that is refused');
  t.end();
});

test('equihash: only the shortest length prefix is taken', (t) => {
  const shortest = { fc: 252, fdfd00: 253, fdffff: 65535, fe00000100: 65536 };
  const parses = ([prefix, size]) =>
    parseBlockHeader(withPrefix(prefix, Buffer.alloc(size))).solution.length === size;
  holdsForAll(t, Object.entries(shortest), parses, 'each form at its edge');
  const longer = ['fd2400', 'fdfc00', 'fe24000000', 'feffff0000', 'ff2400000000000000', 'ffffffffff00000000'];
  holdsForAll(
    t,
    longer,
    (prefix) => faultOf(withPrefix(prefix), { target: MAX }) === 'prefix',
    'longer forms',
  );
  t.throws(() => parseBlockHeader(withPrefix('fd2400')), { code: 'ERR_TC_ENCODING' });
  const huge = ['feffffffff', 'ff2400000001000000', 'ffffffffffffffffff'];
  holdsForAll(t, huge, (prefix) => faultOf(withPrefix(prefix)) === 'truncated', 'sizes past the end');
  t.equal(faultOf(withPrefix('23')), 'length', 'a shorter solution');
  t.equal(faultOf(withPrefix('25', Buffer.concat([good.solution], 37))), 'length', 'a longer one');
  t.end();
});

test('equihash.serializeBlockHeader: is the inverse of parseBlockHeader', (t) => {
  const roundTrips = (size) => {
    const bytes = withPrefix(size[0], seededBytes('solution', size[1]));
    const block = parseBlockHeader(Buffer.concat([bytes, Buffer.alloc(9)]));
    return serializeBlockHeader(block).equals(bytes) && block.size === bytes.length;
  };
  const sizes = Object.entries({ '00': 0, fc: 252, fdfd00: 253, fdffff: 65535, fe00000100: 65536 });
  holdsForAll(t, sizes, roundTrips, 'with each form of prefix');

  const { header, solution, bytes } = good;
  const block = parseBlockHeader(bytes);
  t.deepEqual(serializeBlockHeader({ header, solution, nonce: 5n }), bytes, 'from what mine yields');
  t.deepEqual(serializeBlockHeader({ ...block, solution: undefined }), header, 'without a solution');
  const changed = Buffer.from(bytes);
  changed.writeInt32LE(-5, 0);
  changed.writeUInt32LE(2 ** 32 - 1, 100);
  t.deepEqual(
    serializeBlockHeader({ ...block, version: -5, time: 2 ** 32 - 1 }),
    changed,
    'fields beat header',
  );

  for (const [code, change] of [
    ['ERR_TC_OPTION', { version: 2 ** 31 }],
    ['ERR_TC_OPTION', { time: -1 }],
    ['ERR_TC_OPTION', { bits: 0.5 }],
    ['ERR_TC_TYPE', { time: undefined }],
    ['ERR_TC_TYPE', { merkleRoot: undefined }],
    ['ERR_TC_LENGTH', { nonce: Buffer.alloc(4) }],
    ['ERR_TC_LENGTH', { header: bytes, version: undefined }],
  ]) {
    const message = new RegExp(`^${Object.keys(change)[0]} must`);
    t.throws(() => serializeBlockHeader({ ...block, ...change }), { code, message });
  }
  t.end();
});

test("equihash.targetToBits: rounds down to the compact form, as Bitcoin's does", (t) => {
  const { bitsToTarget, targetToBits } = equihash;
  t.equal(targetToBits(2n ** 224n - 1n), 0x1d00ffff, "Bitcoin's limit is its genesis block's bits");
  t.equal(targetToBits(chains.zcash.powLimit), 0x1f07ffff, "and so is Zcash's");
  t.deepEqual(
    [0n, 0x12n, 0x80n, MAX].map(targetToBits),
    [0, 0x01120000, 0x02008000, 0x2100ffff],
    'the edges',
  );
  const roundsDown = (target) => {
    const bits = targetToBits(target);
    const [size, mantissa] = [bits >>> 24, bits & 0xffffff];
    const lost = target - bitsToTarget(bits);
    return (
      mantissa >= 0x8000 && mantissa < 0x800000 && lost >= 0n && lost < 256n ** BigInt(Math.max(0, size - 3))
    );
  };
  const targets = Array.from({ length: 256 }, (_, bit) => [1n << BigInt(bit), MAX >> BigInt(bit)]).flat();
  holdsForAll(t, targets, roundsDown, 'at every width');
  t.equal(bitsToTarget(0x04923456), 0n, 'a negative target');
  for (const target of [-1n, MAX + 1n]) t.throws(() => targetToBits(target), { code: 'ERR_TC_OPTION' });
  for (const bits of [-1, 2 ** 32, NaN]) t.throws(() => bitsToTarget(bits), { code: 'ERR_TC_OPTION' });
  t.throws(() => targetToBits(1), { code: 'ERR_TC_TYPE' });
  t.throws(() => bitsToTarget('1d00ffff'), { code: 'ERR_TC_TYPE' });
  t.end();
});

test('equihash.verifyBlockHeader: a header cut anywhere is false', (t) => {
  for (const bytes of [good.bytes, serialise(good.header, Buffer.alloc(400))]) {
    holdsForAll(
      t,
      [...bytes.keys()],
      (size) => faultOf(bytes.subarray(0, size)) === 'truncated',
      `of ${bytes.length} bytes`,
    );
  }
  t.throws(() => parseBlockHeader(good.bytes.subarray(0, -1)), { code: 'ERR_TC_ENCODING' });
  t.end();
});

test('equihash.verifyBlockHeader: needs the solution, the target and the limit', (t) => {
  t.equal(verifyBlockHeader(good.bytes, OPTIONS), true, 'a target equal to the limit');
  t.equal(verifyBlockHeader(Buffer.concat([good.bytes], 2000), OPTIONS), true, 'a whole block');
  t.equal(faultOf(good.bytes, { powLimit: TARGET - 1n }), 'target', 'a target above the limit');
  t.equal(verifyBlockHeader(good.bytes, REGTEST), false, "the default limit is mainnet's");
  t.equal(faultOf(idle.bytes), 'hash', 'a solution without the work');
  t.equal(faultOf(good.bytes, { personalization: 'BgoldPoW' }), 'collision', 'the work without a solution');
  t.end();
});

test("equihash.verifyBlockHeader: a share's target replaces the header's own and the limit", (t) => {
  const negative = minedBlock(0x20ffffff, () => true);
  for (const { bytes, work } of [good, idle, negative]) {
    t.equal(faultOf(bytes, { target: work, powLimit: 0n }), undefined, 'a hash equal to the target');
    t.equal(faultOf(bytes, { target: work - 1n }), 'hash', 'one above it');
  }
  t.equal(faultOf(negative.bytes, { powLimit: MAX }), 'target', 'without one, a negative target is refused');
  t.equal(faultOf(good.bytes, { target: 0n }), 'hash', 'zero is a target too');
  t.equal(
    faultOf(serialise(good.header, Buffer.alloc(36)), { target: MAX }),
    'duplicate',
    'the solution still counts',
  );
  t.end();
});

test("equihash: TrustNote's hash is BLAKE2b-256 of the solution, big-endian", (t) => {
  const hash = Buffer.from(blake2b(good.solution, { dkLen: 32 }));
  const powHash = 'trustnote';
  t.deepEqual(parseBlockHeader(good.bytes, { powHash }).hash, hash);
  t.equal(faultOf(good.bytes, { powHash, target: toBigInt(hash) }), undefined);
  t.equal(faultOf(good.bytes, { powHash, target: toBigInt(hash) - 1n }), 'hash');
  t.end();
});

test('equihash.findInvalidBlockHeadersAsync: agrees with verifyBlockHeader', async (t) => {
  const whole = Buffer.concat([good.bytes], 5000);
  const kinds = [
    good.bytes,
    idle.bytes,
    whole,
    Buffer.alloc(0),
    withPrefix('fd2400'),
    good.bytes.subarray(0, -1),
  ];
  const list = Array.from(seededBytes('list', 300), (byte) => kinds[byte % kinds.length]);
  for (const options of [OPTIONS, { ...OPTIONS, target: MAX }]) {
    const expected = list.flatMap((bytes, i) => (verifyBlockHeader(bytes, options) ? [] : [i]));
    for (const threads of [1, 3])
      t.deepEqual(await findInvalidBlockHeadersAsync(list, { ...options, threads }), expected);
  }
  t.deepEqual(await findInvalidBlockHeadersAsync([]), [], 'an empty list');

  const copy = Buffer.from(good.bytes);
  const pending = findInvalidBlockHeadersAsync([copy], OPTIONS);
  copy.fill(0);
  t.deepEqual(await pending, [], 'the list is copied at once');
  await rejects(t, findInvalidBlockHeadersAsync([good.bytes, 'ab']), 'ERR_TC_TYPE', 'text in the list');
  await rejects(t, findInvalidBlockHeadersAsync(good.bytes), 'ERR_TC_TYPE', 'one header for a list');
  await rejects(t, findInvalidBlockHeadersAsync(new Array(2 ** 20 + 1)), 'ERR_TC_LIMIT', 'too many');
  const signal = AbortSignal.abort();
  await rejects(t, findInvalidBlockHeadersAsync(list, { signal }), signal.reason, 'aborted');
});

test("equihash.chains: frozen, legal, and with the chains' own limits", (t) => {
  t.ok(Object.isFrozen(chains));
  holdsForAll(
    t,
    Object.values(chains),
    (chain) => Object.isFrozen(chain) && equihash.memoryFor(chain) > 0,
    'each preset',
  );
  t.equal(chains.zcash.powLimit, 2n ** 243n - 1n);
  t.equal(chains.zcashTestnet.powLimit, 2n ** 251n - 1n);
  t.equal(chains.zcashRegtest.powLimit, MAX / 17n);
  t.equal(chains.trustNote.powLimit, 2n ** 247n - 1n);
  t.equal(chains.zero.powLimit, (0x0ab1fn << 236n) - 1n);
  t.end();
});
