'use strict';

// `npm run test:slow -- snarkjs`: proofs that snarkjs has just made must verify.

const test = require('tape');
const { groth16 } = require('../../lib');
const { folderWith, tricrypt } = require('../cli/run');
const { setUpAndProve } = require('./prove');

for (const curve of ['bn128', 'bls12381']) {
  test(`snarkjs on ${curve}: fresh proofs verify, and only for their own inputs`, async (t) => {
    const made = await setUpAndProve(curve, [3n, 2n ** 80n]);
    const key = groth16.VerifyingKey.fromSnarkjs(made.key);
    const items = made.proofs.map(({ proof, publicSignals }) => ({ proof, inputs: publicSignals }));
    t.deepEqual(items[0].inputs, ['35']);
    for (const { proof, inputs } of items) t.ok(groth16.verify(proof, inputs, key));
    t.ok(groth16.verifyBatch(items, key));
    t.deepEqual(groth16.findInvalid([items[0], { ...items[1], inputs: ['35'] }, items[1]], key), [1]);

    const files = Object.entries({ key: made.key, ...items[0] }).map(([name, json]) => [
      name,
      JSON.stringify(json),
    ]);
    const cwd = folderWith(t, Object.fromEntries(files));
    t.equal(tricrypt(['proof', 'key', 'inputs', 'proof'], { cwd }).stdout, 'OK\n');
  });
}
