'use strict';
// Groth16 with one public input and a prepared key. Proofs come as compressed bytes, and all their points are tested.
// snarkjs takes objects instead, has no prepared key and tests no subgroup.

const { LOOP_OF_VERIFY } = require('../results/figures');

const ROWS = 16;
const BATCH = 64;
/** The column that is forged. */
const INPUTS = 1;
const CRATES = { bn254: ['arkworks'], 'bls12-381': ['blst', 'arkworks'] };
const LONG_CALLS = { levels: 'native', seconds: 0.6, slow: true };

function circuitOn(curve) {
  const { CURVES, Circuit } = require('../../test/support/groth16');
  return new Circuit(
    CURVES.find(({ name }) => name === curve),
    1,
  );
}

const prove = (circuit, count) => Array.from({ length: count }, (_, row) => circuit.prove(row));

/** The first `bad` proofs have another's inputs. */
const inputsOf =
  (curve, count, bad = 0) =>
  () => {
    const circuit = circuitOn(curve);
    const proofs = prove(circuit, count);
    const inputs = proofs.map((_, row) => proofs[(row + (row < bad)) % count].inputBytes);
    return [proofs.map(({ bytes }) => bytes), inputs, [circuit.toArkworks()]];
  };

/** A contestant that is given the key and the items. */
const withItems =
  (curve, prepare) =>
  ({ groth16 }, proofs, inputs, [key]) => {
    const items = proofs.map((proof, row) => ({ proof, inputs: inputs[row] }));
    return prepare(groth16, items, groth16.VerifyingKey.fromArkworks(key, { curve }));
  };

const withSnarkjs = (curve) => async (snarkjs, _, inputs) => {
  const circuit = circuitOn(curve);
  const [key, proofs] = [circuit.toSnarkjs(), prove(circuit, inputs.length)];
  const signals = inputs.map((bytes) => [BigInt(`0x${Buffer.from(bytes).reverse().toString('hex')}`)]);
  // It looks here for its curve, and would otherwise make one that uses every core.
  globalThis[`curve_${key.curve}`] = await snarkjs.curves.getCurveFromName(key.curve, { singleThread: true });
  return (row) => snarkjs.groth16.verify(key, signals[row], proofs[row].object);
};

const findInvalid = (curve, label, bad) => ({
  name: `groth16.findInvalid.${label}/${curve},${BATCH}`,
  items: BATCH,
  inputs: inputsOf(curve, BATCH, bad),
  check: (indices) => indices.length === bad && indices.every((index, i) => index === i),
  ours: withItems(curve, (groth16, items, key) => () => Buffer.from(groth16.findInvalid(items, key))),
  references: {
    [LOOP_OF_VERIFY]: withItems(
      curve,
      (groth16, items, key) => () =>
        Buffer.from(items.flatMap(({ proof, inputs }, i) => (groth16.verify(proof, inputs, key) ? [] : [i]))),
    ),
  },
  ...LONG_CALLS,
  levels: 'top',
});

module.exports = [
  ...Object.keys(CRATES).flatMap((curve) => [
    {
      name: `groth16.verify/${curve}`,
      rows: ROWS,
      inputs: inputsOf(curve, ROWS),
      verifies: INPUTS,
      ours: withItems(
        curve,
        (groth16, items, key) => (row) => groth16.verify(items[row].proof, items[row].inputs, key),
      ),
      rivals: { snarkjs: withSnarkjs(curve) },
      crates: CRATES[curve],
    },
    {
      name: `groth16.verifyBatch/${curve},${BATCH}`,
      items: BATCH,
      inputs: inputsOf(curve, BATCH),
      verifies: INPUTS,
      ours: withItems(curve, (groth16, items, key) => () => groth16.verifyBatch(items, key)),
      ...LONG_CALLS,
    },
  ]),
  findInvalid('bn254', '1bad', 1),
  findInvalid('bn254', 'allBad', BATCH),
];
