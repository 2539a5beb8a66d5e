'use strict';

const test = require('tape');
const { groth16 } = require('tricrypt/pairing');
const { rejects } = require('../support');
const { Circuit } = require('../support/groth16');
const { SETTINGS } = require('./support');

const range = (length) => Array.from({ length }, (_, i) => i);

for (const { curve, circuit, key, good } of SETTINGS) {
  const proofs = [good, circuit.prove(1), circuit.prove(2)];
  /** Both forms are mixed, and a bad item has the inputs of another. */
  const listOf = (length, bad = []) =>
    range(length).map((i) => ({
      proof: proofs[i % 3][i % 5 === 1 ? 'object' : 'bytes'],
      inputs: proofs[(i + bad.includes(i)) % 3].inputs,
    }));

  test(`${curve.name}: a batch finds just the bad proofs, wherever they are`, async (t) => {
    for (const length of [0, 1, 2, 7, 17]) t.ok(groth16.verifyBatch(listOf(length), key), `${length} valid`);
    for (const bad of [0, 7, 8]) t.notOk(groth16.verifyBatch(listOf(9, [bad]), key), `bad at ${bad}`);
    t.deepEqual(groth16.findInvalid(listOf(35, [16, 34]), key), [16, 34]);
    t.deepEqual(groth16.findInvalid(listOf(10, range(10)), key), range(10));
    t.deepEqual(await groth16.findInvalidAsync(listOf(33, [20]), key, { threads: 2 }), [20]);
    t.equal(await groth16.verifyBatchAsync(listOf(5), key), true);
    t.equal(await groth16.verifyBatchAsync(listOf(5, [4]), key), false);
  });

  test(`${curve.name}: errors that cancel under equal weights are found`, (t) => {
    const [a, b, c] = good.points;
    const shifted = [c.add(curve.G), c.subtract(curve.G)].map(
      (wrong) => curve.encodeProof([a, b, wrong]).bytes,
    );
    const inC = shifted.map((proof) => ({ proof, inputs: good.inputs }));
    const inInputs = [1n, -1n].map((step) => ({
      proof: good.bytes,
      inputs: good.inputs.with(0, good.inputs[0] + step),
    }));
    for (const pair of [inC, inInputs]) {
      const items = [...pair, ...listOf(3)];
      t.notOk(groth16.verifyBatch(items, key));
      t.deepEqual(groth16.findInvalid(items, key), [0, 1]);
    }
    t.end();
  });
}

const [{ curve, key, good }] = SETTINGS;

test('verifyAsync keeps the calls of different keys apart', async (t) => {
  const other = new Circuit(curve, 2, 'other');
  const keys = [key, groth16.VerifyingKey.fromSnarkjs(other.toSnarkjs()), SETTINGS[1].key];
  const proofs = [good, other.prove('other'), SETTINGS[1].good];
  const calls = proofs.flatMap(({ bytes, inputs }) =>
    keys.map((one) => groth16.verifyAsync(bytes, inputs, one)),
  );
  t.deepEqual(
    await Promise.all(calls),
    range(9).map((i) => i % 4 === 0),
  );
});

test('an abort rejects a batch, and only its own call of a gathered one', async (t) => {
  const controller = new AbortController();
  const { signal } = controller;
  const batch = groth16.findInvalidAsync(
    new Array(5000).fill({ proof: good.bytes, inputs: good.inputBytes }),
    key,
    { signal },
  );
  const [aborted, kept] = [{ signal }, {}].map((options) =>
    groth16.verifyAsync(good.bytes, good.inputs, key, options),
  );
  controller.abort();
  await Promise.all([batch, aborted].map((call) => rejects(t, call, signal.reason)));
  t.equal(await kept, true);
});
