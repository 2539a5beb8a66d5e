'use strict';

const { Worker } = require('node:worker_threads');
const { once } = require('node:events');
const noble = require('@noble/curves/abstract/poseidon.js');
const { bn254_Fr: Fr } = require('@noble/curves/bn254.js');
const test = require('tape');
const { poseidon } = require('tricrypt/pairing');
const { binding } = require('../../lib/internal/binding');
const { ROOT, codeOf, hex, holdsForAll, seededBytes, vectorTest } = require('../support');

const R = Fr.ORDER;
const element = (seed) => BigInt(`0x${hex(seededBytes(seed, 40))}`) % R;
const rowOf = (seed, arity) => Array.from({ length: arity }, (_, i) => element(`${seed},${i}`));

function nobleHash(arity, roundsPartial) {
  const options = { Fp: Fr, t: arity + 1, roundsFull: 8, roundsPartial, sboxPower: 5 };
  const permute = noble.poseidon({ ...options, ...noble.grainGenConstants(options) });
  return (inputs) => permute([0n, ...inputs])[0];
}

// It comes first, so that the Workers find no tables and race to make them.
test('poseidon: Workers that start together agree', async (t) => {
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const rows = [14, 15, 16].map((arity) => rowOf('worker', arity));
  const code = `
    const { parentPort, workerData: { root, gate, rows } } = require('node:worker_threads');
    const { poseidon } = require(root + '/lib/pairing');
    if (Atomics.add(gate, 0, 1) === 0) Atomics.wait(gate, 0, 1);
    Atomics.notify(gate, 0);
    parentPort.postMessage(poseidon.many(rows));`;
  const start = () =>
    once(new Worker(code, { eval: true, workerData: { root: ROOT, gate, rows } }), 'message');
  for (const [hashes] of await Promise.all([start(), start()])) t.deepEqual(hashes, rows.map(poseidon));
});

vectorTest("poseidon: circomlib's hashes", 'pairing/poseidon-bn254.json', (t, file) => {
  const counting = file.widths
    .filter((width) => width.permutationOfCounting)
    .map(({ inputs, permutationOfCounting: [output] }) => ({
      inputs: Array.from({ length: inputs }, (_, i) => i + 1),
      output,
    }));
  const cases = [...file.vectors, ...counting].map(({ inputs, output }) => [
    inputs.map(BigInt),
    BigInt(output),
  ]);
  holdsForAll(t, cases, ([inputs, output]) => poseidon(inputs) === output, 'one by one');
  const mixed = [...cases, ...cases.toReversed()];
  const hashes = poseidon.many(mixed.map(([inputs]) => inputs));
  holdsForAll(t, mixed, ([, output], i) => hashes[i] === output, 'in one list');

  let [a, b] = file.iterated.start.map(BigInt);
  for (let step = 0; step < file.iterated.steps; step++) [a, b] = [b, poseidon([a, b])];
  t.equal(b, BigInt(file.iterated.output), 'iterated');

  const isRefused = ({ name, inputs }) => {
    const [row, code] = [inputs.map(BigInt), name.endsWith('inputs') ? 'ERR_TC_LENGTH' : 'ERR_TC_ENCODING'];
    return codeOf(() => poseidon(row)) === code && codeOf(() => poseidon.many([[1n], row])) === code;
  };
  holdsForAll(t, file.invalid, isRefused, 'refusals');
});

test('poseidon: agrees with @noble/curves, at the edges of words and limbs too', (t) => {
  const edges = [
    0n,
    1n,
    R - 1n,
    ...[30n, 44n, 52n, 64n, 128n, 192n, 253n].flatMap((n) => [2n ** n - 1n, 2n ** n]),
  ];
  for (const [arity, partialRounds] of [
    [1, 56],
    [2, 57],
    [5, 60],
  ]) {
    const rows = edges.flatMap((edge, i) => [Array(arity).fill(edge), rowOf(i, arity)]);
    const expected = rows.map(nobleHash(arity, partialRounds));
    t.deepEqual([rows.map(poseidon), poseidon.many(rows)], [expected, expected], `${arity} inputs`);
  }
  t.end();
});

test('poseidon.many: gives what poseidon does, for any count and any mix of lengths', (t) => {
  const agrees = (rows) => String(poseidon.many(rows)) === String(rows.map(poseidon));
  const pairs = Array.from({ length: 131 }, (_, i) => rowOf(i, 2));
  const lists = [...Array(18).keys(), 63, 64, 65, 131].map((count) => pairs.slice(0, count));
  holdsForAll(t, lists, agrees, 'pairs');
  t.ok(agrees(Array.from(seededBytes('arities', 400), (byte, i) => rowOf(i, 1 + (byte % 16)))), 'mixed');
  t.end();
});

test('poseidon: names the input that it refuses, and never reduces one', (t) => {
  for (const [inputs, code, message] of [
    [1n, 'ERR_TC_TYPE', /^inputs must be an array/],
    [new BigUint64Array(2), 'ERR_TC_TYPE', /^inputs must be an array/],
    [[1n, 2], 'ERR_TC_TYPE', /^inputs\[1\] must be a BigInt/],
    [['1'], 'ERR_TC_TYPE', /^inputs\[0\] must be a BigInt/],
    [Array(2), 'ERR_TC_TYPE', /^inputs\[0\] must be a BigInt/],
    [Array(2 ** 31), 'ERR_TC_LENGTH', /^inputs must hold 1 to 16/],
    ...[-1n, R, 2n ** 256n + 1n].map((input) => [
      [0n, input],
      'ERR_TC_ENCODING',
      /^inputs\[1\] must be at least 0/,
    ]),
  ])
    t.throws(() => poseidon(inputs), { code, message });
  t.throws(() => poseidon.many([[1n], [2n, R]]), { code: 'ERR_TC_ENCODING', message: /^rows\[1\]\[1\] / });
  t.throws(() => poseidon.many([1n, 2n]), { code: 'ERR_TC_TYPE', message: /^rows\[0\] must be an array/ });
  t.throws(() => poseidon.many(new Set()), { code: 'ERR_TC_TYPE' });
  t.end();
});

test('poseidon: leaves the scratch area clear', (t) => {
  binding.scratch.fill(0);
  poseidon(rowOf('secret', 16));
  poseidon.many(Array(70).fill(rowOf('secret', 2)));
  t.notOk(binding.scratch.some(Boolean));
  t.end();
});
