'use strict';

// Has snarkjs set up and prove a small circuit: "I know x such that x^3 + x + 5 = y", where y is public.
// The circuit and its witness are written in iden3's binary formats, so no compiler is needed.

const { randomUUID } = require('node:crypto');
const snarkjs = require('snarkjs');

const NUMBER_SIZE = 32;
const [ONE, Y, X, X_SQUARED] = [0, 1, 2, 3];
const WIRE_COUNT = 4;

/** Each is A B = C, over sums of wires. */
const CONSTRAINTS = [
  [{ [X]: 1n }, { [X]: 1n }, { [X_SQUARED]: 1n }],
  [{ [X]: 1n }, { [ONE]: 1n, [X_SQUARED]: 1n }, { [ONE]: -5n, [Y]: 1n }],
];

const littleEndian = (size) => (value) =>
  Buffer.from(
    BigInt(value)
      .toString(16)
      .padStart(2 * size, '0'),
    'hex',
  ).reverse();
const [u32, u64, number] = [4, 8, NUMBER_SIZE].map(littleEndian);

function binaryFile(magic, version, sections) {
  const framed = sections
    .map((parts) => Buffer.concat(parts))
    .flatMap((body, i) => [u32(i + 1), u64(body.length), body]);
  const data = new Uint8Array(
    Buffer.concat([Buffer.from(magic), u32(version), u32(sections.length), ...framed]),
  );
  return { type: 'mem', data };
}

function writeCircuit(order) {
  const [outputs, publicInputs, privateInputs] = [0, 1, 1];
  const counts = [WIRE_COUNT, outputs, publicInputs, privateInputs].map(u32);
  const writeSum = (sum) => [
    u32(Object.keys(sum).length),
    ...Object.entries(sum).flatMap(([wire, factor]) => [u32(wire), number((factor + order) % order)]),
  ];
  return binaryFile('r1cs', 1, [
    [u32(NUMBER_SIZE), number(order), ...counts, u64(WIRE_COUNT), u32(CONSTRAINTS.length)],
    CONSTRAINTS.flat().flatMap(writeSum),
    [ONE, Y, X, X_SQUARED].map(u64),
  ]);
}

const writeWitness = (order, x) =>
  binaryFile('wtns', 2, [
    [u32(NUMBER_SIZE), number(order), u32(WIRE_COUNT)],
    [1n, x ** 3n + x + 5n, x, x * x].map(number),
  ]);

/** A new key, and a `{ proof, publicSignals }` for each secret x. */
async function setUpAndProve(curveName, secrets) {
  const curve = await snarkjs.curves.getCurveFromName(curveName);
  const [fresh, contributed, prepared, firstKey, provingKey] = Array.from({ length: 5 }, () => ({
    type: 'mem',
  }));
  try {
    await snarkjs.powersOfTau.newAccumulator(curve, 3, fresh);
    await snarkjs.powersOfTau.contribute(fresh, contributed, 'test', randomUUID());
    await snarkjs.powersOfTau.preparePhase2(contributed, prepared);
    await snarkjs.zKey.newZKey(writeCircuit(curve.r), prepared, firstKey);
    await snarkjs.zKey.contribute(firstKey, provingKey, 'test', randomUUID());
    const proofs = [];
    for (const x of secrets) proofs.push(await snarkjs.groth16.prove(provingKey, writeWitness(curve.r, x)));
    return { key: await snarkjs.zKey.exportVerificationKey(provingKey), proofs };
  } finally {
    await curve.terminate();
  }
}

module.exports = { setUpAndProve };
