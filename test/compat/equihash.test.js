'use strict';

const { createHash } = require('node:crypto');
const { promisify } = require('node:util');
const test = require('tape');
const { equihash } = require('tricrypt');
const createEngine = require('tricrypt/compat/equihash');
const { verify } = require('tricrypt/compat/equihashverify');
const { fromHex, seededBytes, vectorTest, holdsForAll, rejects } = require('../support');

const engine = createEngine('khovratovich');
const toValue = (indices) => Buffer.from(Uint32Array.from(indices).buffer);

// What the original solver finds for this input, in its order, which is not the canonical one.
const INPUT = createHash('sha256').update('hello world').digest();
const INDICES = [
  1017, 1840, 5344, 64928, 10664, 16664, 3465, 4792, 11044, 30541, 20245, 29662, 11664, 42036, 3589, 9086,
  1807, 52253, 22130, 30987, 40754, 58884, 5483, 35597, 23848, 35739, 7104, 38859, 2276, 7026, 50298, 59296,
];

test("compat/equihash: accepts the old solver's proofs and no forgeries", (t) => {
  const check = (change, input = INPUT) =>
    engine.verify(input, { nonce: 4, value: toValue(INDICES), ...change });
  t.equal(check({}), true);
  t.equal(
    check({ n: 90, k: 5 }, Buffer.concat([INPUT, Buffer.of(1, 2, 3)])),
    true,
    'a part of a word is dropped',
  );
  t.equal(check({}, Buffer.concat([INPUT, Buffer.alloc(32), INPUT])), true, 'so is all past 64 bytes');
  t.equal(check({}, INPUT.subarray(4)), false);
  const forgeries = [
    { value: Buffer.alloc(128) },
    { value: toValue([...INDICES.slice(0, 16), ...INDICES.slice(0, 16)]) },
    { value: toValue(INDICES.toSorted()) },
    { value: toValue(INDICES.with(0, INDICES[0] + 2 ** 16)) },
    { value: toValue([...INDICES, 1, 1]) },
    { value: Buffer.concat([toValue(INDICES), Buffer.of(0)]) },
    { value: Buffer.alloc(0) },
    ...[undefined, 5, 4.5, -1, 2 ** 32 + 4, '4'].map((nonce) => ({ nonce })),
    ...[0, 6, 84, 1000, NaN].map((n) => ({ n })),
    ...[0, 4, 8].map((k) => ({ k, value: toValue(Array.from({ length: 2 ** k }, (_, i) => i)) })),
  ];
  holdsForAll(t, forgeries, (change) => check(change) === false, 'forgeries');
  t.throws(() => check({ value: INDICES }), { code: 'ERR_TC_TYPE' });
  t.throws(() => check({}, 'hello world'), { code: 'ERR_TC_TYPE' });
  t.throws(() => createEngine('tromp'), { code: 'ERR_TC_OPTION' });
  t.end();
});

test('compat/equihash: solves from nonce 2', async (t) => {
  const solve = promisify(engine.solve);
  const proof = await solve(INPUT, {});
  t.deepEqual(
    { ...proof, nonce: proof.nonce >= 2 && proof.nonce <= 4, value: proof.value.length },
    { n: 90, k: 5, nonce: true, value: 128 },
  );
  t.equal(engine.verify(INPUT, proof), true);
  t.equal(engine.verify(INPUT, await solve(INPUT, { n: 40, k: 3 })), true, 'a k below 5');
  await rejects(t, solve(INPUT, { k: 8 }), 'ERR_TC_OPTION');
});

vectorTest(
  "compat/equihash: the old package's proofs",
  'equihash/reference-format.json',
  (t, { vectors, invalid }) => {
    const fits = ({ seed }) => seed.length === 128;
    const check = ({ seed, n, k, nonce, indices }) =>
      engine.verify(fromHex(seed), { n, k, nonce, value: toValue(indices) });
    holdsForAll(t, vectors.filter(fits), check, 'honest');
    holdsForAll(
      t,
      [...vectors.filter((entry) => !fits(entry)), ...invalid],
      (entry) => !check(entry),
      'the rest',
    );
  },
);

test('compat/equihashverify: takes the arguments of each fork', async (t) => {
  const mine = async (size, personalization) => {
    for await (const found of equihash.mine(seededBytes(size, size), { n: 48, k: 5, personalization }))
      return found;
  };
  const { header, solution } = await mine(140, 'ZcashPoW');
  t.equal(verify(header, solution, 48, 5), true);
  t.equal(verify(header, solution, 'ZcashPoW', 48, 5), true);
  t.equal(verify(header, solution, 'ZcashPoW and more', 48, 5), true, 'only 8 bytes count');
  t.equal(verify(header, solution, 'ZcashPOW', 48, 5), false);
  t.equal(verify(header, solution), false, 'the default is 200/9');
  t.equal(verify(header, Buffer.alloc(1344)), false, 'repeats XOR to zero');
  t.equal(verify(header, Buffer.concat([solution, Buffer.of(0)]), 48, 5), false);
  const longer = await mine(141, 'ZcashPoW');
  t.equal(verify(longer.header, longer.solution, 48, 5), false, 'a header has 140 bytes');
  for (const args of [
    [],
    [header],
    ['00', solution],
    [header, solution, 48],
    [header, solution, 'ZcashPoW'],
    [header, solution, '48', '5'],
  ]) {
    t.throws(() => verify(...args), TypeError);
  }
  t.throws(() => verify(header, solution, 49, 5), { code: 'ERR_TC_OPTION' });
});

for (const file of ['blocks', 'summed']) {
  vectorTest('compat/equihashverify: real blocks', `equihash/${file}.json`, (t, { vectors }) => {
    holdsForAll(
      t,
      vectors,
      ({ header, solution, personalization, n, k }) => {
        const block = [fromHex(header), fromHex(solution)];
        return (
          verify(...block, personalization, n, k) &&
          verify(...block) === (n === 200 && personalization === 'ZcashPoW')
        );
      },
      file,
    );
  });
}
