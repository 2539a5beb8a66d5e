'use strict';

// Wrong and unusual arguments, for every function alike.

const fc = require('fast-check');
const test = require('tape');
const { equihash, TricryptError } = require('tricrypt');
const { binding } = require('../../lib/internal/binding');
const { runJobSync } = require('../../lib/internal/jobs');
const { packList } = require('../../lib/internal/list');
const { toPuzzle } = require('../../lib/equihash/puzzle');
const { property } = require('../support');
const { VIEWS, detach } = require('../support/views');
const { REGTEST, minedBlock, collect } = require('./cases');

const OPTIONS = { ...REGTEST, powLimit: 2n ** 256n - 1n };
const { header, solution, bytes: block } = minedBlock(0x207fffff, (work) => work < 2n ** 254n);
const indices = equihash.toIndices(solution, REGTEST);

/** Each takes its bytes through `as`, and options. */
const CALLS = {
  verify: (as, options) => equihash.verify(as(header), solution, options),
  findFault: (as, options) => equihash.findFault(header, as(solution), options),
  solve: (as, options) => equihash.solve(as(header), options),
  solveSync: (as, options) => equihash.solveSync(as(header), options),
  mine: (as, options) =>
    collect(equihash.mine(as(header), Object.setPrototypeOf({ nonceCount: 5 }, options))),
  parseBlockHeader: (as, options) => equihash.parseBlockHeader(as(block), options),
  verifyBlockHeader: (as, options) => equihash.verifyBlockHeader(as(block), options),
  findInvalid: (as, options) =>
    equihash.findInvalidBlockHeadersAsync([as(Buffer.concat([block], 999))], options),
  toIndices: (as, options) => equihash.toIndices(as(solution), options),
};

/** What each call gives, or the code of its error. */
async function outcomes(as, options = () => OPTIONS) {
  const results = {};
  for (const [name, call] of Object.entries(CALLS)) {
    results[name] = await (async () => call(as, options()))().catch((error) => error.code ?? error);
  }
  return results;
}

const everyCall = (code) => Object.fromEntries(Object.keys(CALLS).map((name) => [name, code]));
const same = (bytes) => bytes;

test('equihash: any view of the same bytes gives the same result', async (t) => {
  const expected = await outcomes(same);
  t.equal(expected.verifyBlockHeader, true);
  for (const [name, as] of Object.entries(VIEWS)) t.deepEqual(await outcomes(as), expected, name);
});

test('equihash: nothing but bytes is read as bytes', async (t) => {
  const impostors = {
    text: (bytes) => bytes.toString('hex'),
    array: (bytes) => [...bytes],
    words: (bytes) => new Uint16Array(bytes),
    arrayBuffer: (bytes) => new Uint8Array(bytes).buffer,
    missing: () => undefined,
    detached: (bytes) => detach(new Uint8Array(bytes)),
  };
  for (const [name, as] of Object.entries(impostors))
    t.deepEqual(await outcomes(as), everyCall('ERR_TC_TYPE'), name);
});

test('equihash: bad options are refused by every call', async (t) => {
  const bad = [
    ...[
      { N: 48 },
      { personalisation: 'ZcashPoW' },
      { n: '48' },
      { n: 2 ** 32 + 48 },
      { k: 5.5 },
      { k: null },
      { n: 49 },
    ],
    ...[
      { format: 'Zcash' },
      { powHash: 'sha256' },
      { powLimit: 1 },
      { powLimit: -1n },
      { powLimit: 2n ** 256n },
    ],
    { format: 'reference', personalization: 'ZcashPoW' },
  ];
  for (const change of bad) {
    t.deepEqual(
      await outcomes(same, () => ({ ...OPTIONS, ...change })),
      everyCall('ERR_TC_OPTION'),
      Object.keys(change).join(),
    );
  }
  const short = () => ({ ...OPTIONS, personalization: 'Zcash' });
  t.deepEqual(await outcomes(same, short), everyCall('ERR_TC_LENGTH'), 'a short personalization');
  t.throws(() => equihash.verify(header, solution, 48, 5), { code: 'ERR_TC_TYPE' }, 'n and k as arguments');
  t.throws(
    () => equihash.verify(header, solution, { target: 1n }),
    { code: 'ERR_TC_OPTION' },
    'a target for verify',
  );
  t.throws(
    () => equihash.solveSync(header, { threads: 2 }),
    { code: 'ERR_TC_OPTION' },
    'threads for solveSync',
  );
  t.throws(
    () => equihash.solveSync(header, { maxMemory: '1' }),
    { code: 'ERR_TC_OPTION' },
    'maxMemory as text',
  );
  t.throws(() => equihash.memoryFor({ threads: 257 }), { code: 'ERR_TC_LIMIT' }, 'too many threads');
});

test('equihash: a getter can neither confuse a call nor change its bytes unseen', async (t) => {
  const reentrant = () => ({
    ...OPTIONS,
    get k() {
      equihash.verify(header, solution, { n: 96, k: 5 });
      return 5;
    },
  });
  t.deepEqual(await outcomes(same, reentrant), await outcomes(same), 'one that calls the library');

  let victim;
  const transferring = () => ({
    ...OPTIONS,
    get k() {
      detach(victim);
      return 5;
    },
  });
  const as = (bytes) => (victim = new Uint8Array(bytes));
  t.deepEqual(await outcomes(as, transferring), everyCall('ERR_TC_TYPE'), 'one that transfers the bytes');

  const options = { ...REGTEST, personalization: Buffer.from('ZcashPoW') };
  t.equal(equihash.verify(header, solution, options), true);
  options.personalization[0] ^= 1;
  t.equal(equihash.verify(header, solution, options), false, 'a personalization changed between calls');
});

test('equihash: lists of indices are checked', (t) => {
  const { fromIndices, canonicalize, toIndices } = equihash;
  t.deepEqual(fromIndices(Uint32Array.from(indices), REGTEST), solution, 'a Uint32Array');
  const reversed = indices.toReversed();
  t.deepEqual([canonicalize(reversed), reversed], [indices, indices.toReversed()], 'canonicalize copies');
  const wrong = {
    ERR_TC_LENGTH: [[], indices.slice(1), [...indices, 0], new Array(8192).fill(0)],
    ERR_TC_ENCODING: [-1, 0.5, NaN, 2 ** 32].map((index) => indices.with(3, index)),
    ERR_TC_TYPE: [solution, '1,2', undefined, indices.with(3, '1'), indices.with(3, 1n), new Array(32)],
  };
  for (const [code, lists] of Object.entries(wrong)) {
    for (const list of lists) {
      t.throws(() => fromIndices(list, REGTEST), { code });
      t.throws(() => canonicalize(list), { code });
    }
  }
  t.throws(
    () => fromIndices(indices.with(31, 512), REGTEST),
    { code: 'ERR_TC_ENCODING' },
    'one past the last leaf',
  );
  t.throws(() => toIndices(solution.subarray(1), REGTEST), { code: 'ERR_TC_LENGTH' });
  t.end();
});

test('equihash: arbitrary arguments give a result or a TricryptError', (t) => {
  // A solve would take minutes, and a promise cannot throw.
  const isQuick = (name) => typeof equihash[name] === 'function' && !/^solve|^mine|Async$/.test(name);
  const call = fc.constantFrom(
    ...Object.keys(equihash)
      .filter(isQuick)
      .map((name) => equihash[name]),
  );
  const options = fc.dictionary(
    fc.constantFrom(...Object.keys(equihash.chains.zcash)),
    fc.oneof(fc.nat(50), fc.anything()),
  );
  const argument = fc.oneof(
    fc.uint8Array({ maxLength: 200, size: 'max' }),
    options,
    fc.anything({ withBigInt: true }),
  );
  const survives = (use, args) => {
    try {
      return use(...args) !== true;
    } catch (error) {
      return error instanceof TricryptError;
    }
  };
  property(t, 'and never true', [call, fc.array(argument, { maxLength: 3 })], survives, 1000);
  t.end();
});

test('equihash: the binding trusts neither a puzzle nor a size', (t) => {
  const { chain } = toPuzzle(OPTIONS);
  const sized = (size) => new Uint8Array(size);
  const headers = packList([header], String);
  t.ok(binding.equihashToIndices(sized(124), chain, solution) < 0);
  t.ok(binding.equihashFromIndices(sized(35), chain, sized(128)) < 0);
  t.ok(binding.equihashCanonicalize(sized(32768)) < 0);
  t.ok(runJobSync('equihashFindBlockFaults', [sized(0), chain, sized(0), headers]) < 0);
  t.ok(runJobSync('equihashSolve', [sized(2), sized(36), chain, headers]) < 0);
  const counts = Uint8Array.of(9);
  t.deepEqual(
    [runJobSync('equihashSolve', [counts, sized(35), chain, headers]), counts[0]],
    [0, 0],
    'no room',
  );

  const isRefused = (word, value) => {
    const damaged = new Uint8Array(chain);
    new Uint32Array(damaged.buffer)[word] = value;
    const solved = runJobSync('equihashSolve', [counts, sized(36), damaged, headers]);
    return solved < 0 && binding.equihashFindFault(damaged, header, solution) === 1;
  };
  const huge = fc.oneof(fc.integer({ min: 513, max: 2 ** 32 - 1 }), fc.constant(2 ** 32 - 1));
  property(t, 'a wild n, k or format', [fc.nat(2), huge], isRefused);
  t.end();
});
