'use strict';

const { column } = require('./support');

const ELEMENT = 32;
const PARTIAL_ROUNDS = { 2: 57, 16: 68 };

const toBytes = (element) => Buffer.from(element.toString(16).padStart(2 * ELEMENT, '0'), 'hex').reverse();

const toElements = (bytes) =>
  Array.from({ length: bytes.length / ELEMENT }, (_, i) =>
    BigInt(
      `0x${Buffer.from(bytes.subarray(i * ELEMENT, (i + 1) * ELEMENT))
        .reverse()
        .toString('hex')}`,
    ),
  );

/** The rows to hash; then, for neptune, the rows of circomlib's matrix and each round's constants. */
function inputsOf(arity, count) {
  const { grainGenConstants } = require('@noble/curves/abstract/poseidon.js');
  const { bn254_Fr: Fp } = require('@noble/curves/bn254.js');
  const options = { Fp, t: arity + 1, roundsFull: 8, roundsPartial: PARTIAL_ROUNDS[arity] };
  const { mds, roundConstants } = grainGenConstants(options);
  const rows = column('poseidon', count, arity * ELEMENT).map((bytes) =>
    toElements(bytes).map((x) => Fp.create(x)),
  );
  return [rows, mds, roundConstants].map((table) => table.map((row) => Buffer.concat(row.map(toBytes))));
}

/** Each contestant has its inputs as its own kind of number before the clock starts. */
const eachRow = (hashOf) => (library, column) => {
  const [hash, rows] = [hashOf(library), column.map(toElements)];
  return { run: (row) => hash(rows[row]), encode: toBytes };
};

const one = (arity) => ({
  name: `poseidon/${arity}`,
  rows: 16,
  inputs: () => inputsOf(arity, 16),
  ours: eachRow(({ poseidon }) => poseidon),
  rivals: { 'poseidon-lite': eachRow((lite) => lite[`poseidon${arity}`]) },
  crates: ['neptune'],
});

const many = (items) => ({
  name: `poseidon.many/${items}x2`,
  items,
  inputs: () => inputsOf(2, items),
  ours({ poseidon }, column) {
    const rows = column.map(toElements);
    return { run: () => poseidon.many(rows), encode: (hashes) => hashes.map(toBytes) };
  },
  memory: true,
  ...(items > 1024 ? { levels: 'top', slow: true } : { crates: ['neptune'] }),
});

module.exports = [one(2), one(16), many(1024), many(10240)];
