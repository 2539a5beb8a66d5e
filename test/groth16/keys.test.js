'use strict';

const test = require('tape');
const { groth16 } = require('tricrypt/pairing');
const { codeOf } = require('../support');
const { replaceAt } = require('../support/trees');
const { SETTINGS, strayPoint } = require('./support');

const { fromSnarkjs, fromArkworks, fromSuiPrepared, fromBellman } = groth16.VerifyingKey;

const refusesAs = (t, make, message) => t.throws(make, { code: 'ERR_TC_ENCODING', message }, String(message));

const overwritten = (bytes, offset, part) =>
  Buffer.concat([bytes.subarray(0, offset), part, bytes.subarray(offset + part.length)]);

for (const { curve, circuit, good } of SETTINGS) {
  const options = { curve: curve.name };
  const [snarkjs, arkworks, sui] = [circuit.toSnarkjs(), circuit.toArkworks(), circuit.toSuiPrepared()];
  const stray = strayPoint(curve.noble.G2);

  test(`${curve.name}: every form gives the same key`, (t) => {
    const keys = [fromSnarkjs({ ...snarkjs, vk_alphabeta_12: 'ignored' }), fromArkworks(arkworks, options)];
    keys.push(fromSuiPrepared(sui, options), fromSuiPrepared(Object.values(sui), options));
    if (curve.name === 'bls12-381') keys.push(fromBellman(circuit.toBellman()));
    for (const key of keys) {
      const verdicts = [good.inputs, good.inputs.toReversed()].map((inputs) =>
        groth16.verify(good.bytes, inputs, key),
      );
      t.deepEqual([key.curve, key.inputCount, ...verdicts], [curve.name, 2, true, false]);
    }
    t.end();
  });

  test(`${curve.name}: an error names the bad member of a snarkjs key`, (t) => {
    const refuses = (path, value, message) =>
      refusesAs(t, () => fromSnarkjs(replaceAt(snarkjs, path, value)), message);
    for (const name of Object.keys(snarkjs)) {
      refusesAs(t, () => fromSnarkjs({ ...snarkjs, [name]: null }), new RegExp(`^${name} must`));
    }
    for (const name of ['vk_beta_2', 'vk_gamma_2', 'vk_delta_2']) {
      const outside = { ...snarkjs, [name]: curve.toSnarkjs(stray) };
      refusesAs(t, () => fromSnarkjs(outside), `${name} is not in its subgroup`);
    }
    refuses('/vk_alpha_1/1', '5', 'vk_alpha_1 is not on the curve');
    refuses('/IC/2/1', '5', 'IC[2] is not on the curve');
    refuses('/IC/1/0', BigInt(snarkjs.IC[1][0]) + curve.prime, 'IC[1][0] is outside its field');
    refuses('/nPublic', 1, /^nPublic must be 2/);
    refuses('/curve', 'secp256k1', /^curve/);
    refusesAs(t, () => fromSnarkjs({ ...snarkjs, nPublic: -1, IC: [] }), /^IC must/);
    const fractional = new Proxy([], { get: () => 1.5 });
    refusesAs(t, () => fromSnarkjs({ ...snarkjs, nPublic: 0.5, IC: fractional }), /^IC must/);
    t.end();
  });

  test(`${curve.name}: an error names the bad member of a key in bytes`, (t) => {
    const { size } = curve;
    const refuses = (bytes, message) => refusesAs(t, () => fromArkworks(bytes, options), message);
    refuses(overwritten(arkworks, 3 * size, curve.compress(stray)), 'gamma_g2 is not in its subgroup');
    refuses(overwritten(arkworks, 8 * size + 8, Buffer.alloc(size, 0xff)), /^gamma_abc_g1\[1\] .*flags/);
    refuses(overwritten(arkworks, 7 * size + 4, Buffer.of(1)), /^gamma_abc_g1 .*count/);
    refuses(arkworks.subarray(0, 2 * size), 'beta_g2 has the wrong length');
    refuses(arkworks.subarray(0, 7 * size + 7), /^gamma_abc_g1 .*length/);
    refuses(Buffer.concat([arkworks, Buffer.of(0)]), /^gamma_abc_g1 .*length/);

    const refusesPart = (name, part, message) =>
      refusesAs(t, () => fromSuiPrepared({ ...sui, [name]: part }, options), message);
    for (const [name, part] of Object.entries(sui)) {
      refusesPart(name, Buffer.concat([part, Buffer.of(0)]), `${name} has the wrong length`);
    }
    refusesPart('gammaAbc', Buffer.alloc(0), /^gammaAbc must/);
    refusesPart('deltaNeg', curve.compress(stray), 'deltaNeg is not in its subgroup');
    for (const first of [0, 2])
      refusesPart('alphaBeta', Buffer.alloc(12 * size).fill(first, 0, 1), /^alphaBeta/);
    refusesAs(t, () => fromSuiPrepared([...Object.values(sui), arkworks], options), /^parts/);
    t.end();
  });
}

const [, { curve, circuit }] = SETTINGS;

test("bellman's key has no infinity, even in the members that only a prover uses", (t) => {
  const offsets = {
    alpha_g1: 0,
    beta_g1: 96,
    beta_g2: 192,
    gamma_g2: 384,
    delta_g1: 576,
    delta_g2: 672,
    'IC[1]': 964,
  };
  for (const [name, offset] of Object.entries(offsets)) {
    const infinity = Buffer.alloc(name.endsWith('g2') ? 192 : 96).fill(0x40, 0, 1);
    refusesAs(
      t,
      () => fromBellman(overwritten(circuit.toBellman(), offset, infinity)),
      `${name} is the point at infinity`,
    );
  }
  t.end();
});

test('an error gives the index of a point far into IC', (t) => {
  const saved = circuit.toSnarkjs();
  const IC = new Array(50).fill(saved.IC[0]).with(37, curve.toSnarkjs(strayPoint(curve.noble.G1)));
  refusesAs(t, () => fromSnarkjs({ ...saved, nPublic: 49, IC }), 'IC[37] is not in its subgroup');
  t.end();
});

test('a key has at most 65,536 inputs, and its curve must be named', (t) => {
  const options = { curve: curve.name };
  const parts = { ...circuit.toSuiPrepared(), gammaAbc: new Uint8Array(48 * (2 ** 16 + 2)) };
  t.equal(
    codeOf(() => fromSuiPrepared(parts, options)),
    'ERR_TC_LIMIT',
  );
  t.equal(
    codeOf(() => fromSuiPrepared({ ...parts, gammaAbc: parts.gammaAbc.subarray(48) }, options)),
    'ERR_TC_ENCODING',
  );
  t.equal(
    codeOf(() => fromSnarkjs({ ...circuit.toSnarkjs(), IC: new Array(2 ** 16 + 2) })),
    'ERR_TC_LIMIT',
  );
  t.equal(
    codeOf(() => fromSnarkjs(JSON.stringify(circuit.toSnarkjs()))),
    'ERR_TC_TYPE',
  );
  t.equal(
    codeOf(() => fromArkworks(circuit.toArkworks())),
    'ERR_TC_OPTION',
  );
  t.equal(
    codeOf(() => fromBellman(circuit.toBellman(), { curve: 'bn254' })),
    'ERR_TC_OPTION',
  );
  t.end();
});
