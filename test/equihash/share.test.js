'use strict';

const { blake2b } = require('@noble/hashes/blake2.js');
const test = require('tape');
const { equihash } = require('tricrypt');
const { REGTEST, minedBlock, solvedCase } = require('./cases');
const { blockHash, toBigInt } = require('./oracle');

const MAX = 2n ** 256n - 1n;
const TARGET = 0x7fffffn << 232n;

const block = minedBlock(0x207fffff, (work) => work <= TARGET);
const share = minedBlock(0x207fffff, (work) => work > TARGET);

const check = ({ header, solution }, options) =>
  equihash.checkShare(header, solution, { ...REGTEST, powLimit: TARGET, ...options });

function outcome(found, options) {
  const { fault, isBlock } = check(found, options);
  return `${fault ?? 'good'}${isBlock ? ' block' : ''}`;
}

test('equihash.checkShare: holds the hash against both targets', (t) => {
  const { header, solution, work } = share;
  t.deepEqual(check(share, { target: work }), {
    fault: undefined,
    hash: blockHash(header, solution),
    isBlock: false,
  });
  t.equal(outcome(share, { target: work - 1n }), 'target');
  t.equal(
    outcome(share, { target: 0n, blockTarget: work }),
    'good block',
    'a block need not meet the share target',
  );
  t.equal(outcome(share, { target: MAX, blockTarget: work - 1n }), 'good');
  t.equal(outcome(block, { target: MAX, blockTarget: 0n }), 'good', 'zero is a target too');
  t.end();
});

test("equihash.checkShare: takes the header's own bits as verifyBlockHeader does", (t) => {
  const hard = minedBlock(0x1d00ffff, (work) => work <= TARGET);
  const negative = minedBlock(0x20ffffff, () => true);
  t.deepEqual(
    [block, hard, block, negative].map((found) => outcome(found, { target: MAX })),
    ['good block', 'good', 'good block', 'good'],
  );
  t.equal(outcome(block, { target: 0n, powLimit: TARGET - 1n }), 'target', 'bits past the limit');
  t.equal(
    outcome(block, { target: 0n, powLimit: 0n, blockTarget: MAX }),
    'good block',
    'blockTarget has no limit',
  );
  const short = solvedCase(REGTEST, 20);
  t.equal(outcome(short, { target: MAX }), 'good', 'a header of another length has no bits');
  t.equal(outcome(short, { target: MAX, blockTarget: MAX }), 'good block');
  t.end();
});

test('equihash.checkShare: a bad solution is no block, and still has a hash', (t) => {
  const { header } = block;
  for (const [size, fault] of [
    [36, 'duplicate'],
    [35, 'length'],
    [200, 'length'],
  ]) {
    const solution = Buffer.alloc(size);
    const expected = { fault, hash: blockHash(header, solution), isBlock: false };
    t.deepEqual(check({ header, solution }, { target: MAX, blockTarget: MAX }), expected);
  }
  t.equal(
    outcome(share, { target: 0n, personalization: 'BgoldPoW' }),
    'collision',
    'it comes before the target',
  );
  t.end();
});

test("equihash.checkShare: reads TrustNote's hash big-endian", (t) => {
  const work = toBigInt(blake2b(share.solution, { dkLen: 32 }));
  const options = { powHash: 'trustnote', blockTarget: 0n };
  t.deepEqual(
    [work, work - 1n].map((target) => outcome(share, { ...options, target })),
    ['good', 'target'],
  );
  t.end();
});

test('equihash.checkShare: needs targets that are BigInts in range', (t) => {
  for (const options of [{}, { target: 1 }, { target: MAX + 1n }, { target: 1n, blockTarget: -1n }])
    t.throws(() => check(share, options), { code: 'ERR_TC_OPTION' });
  t.end();
});
