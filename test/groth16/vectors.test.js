'use strict';

const { groth16, pairingCheck } = require('tricrypt/pairing');
const { codeOf, fromHex, holdsForAll, vectorTest } = require('../support');

const { VerifyingKey } = groth16;

const partsOf = (prepared) =>
  Object.fromEntries(Object.entries(prepared).map(([name, text]) => [name, fromHex(text)]));

/** A function that makes the key, for each form that the entry has. */
function keyMakers({ verifyingKey, keyBytes, prepared, bellmanKey }, curve) {
  return Object.entries({
    snarkjs: verifyingKey && (() => VerifyingKey.fromSnarkjs(verifyingKey)),
    arkworks: keyBytes && (() => VerifyingKey.fromArkworks(fromHex(keyBytes), { curve })),
    prepared: prepared && (() => VerifyingKey.fromSuiPrepared(partsOf(prepared), { curve })),
    bellman: bellmanKey && (() => VerifyingKey.fromBellman(fromHex(bellmanKey))),
  }).filter(([, make]) => make);
}

/** Each case in each form that it has. */
const itemsOf = (cases) =>
  cases.flatMap(({ name, proof, publicSignals, proofBytes, inputBytes, valid }) => [
    ...(proof ? [{ name, proof, inputs: publicSignals, valid }] : []),
    ...(proofBytes ? [{ name, proof: fromHex(proofBytes), inputs: fromHex(inputBytes), valid }] : []),
  ]);

const invalidIn = (items) => items.flatMap(({ valid }, index) => (valid ? [] : [index]));

async function checkInBatches(t, items, key, label) {
  const [good, bad] = [true, false].map((verdict) => items.filter(({ valid }) => valid === verdict));
  t.deepEqual(groth16.findInvalid(items, key), invalidIn(items), `${label}: findInvalid`);
  t.ok(groth16.verifyBatch([...good, ...good], key), `${label}: the valid ones together`);
  const spoils = (item) => !groth16.verifyBatch([good[0], item, good.at(-1)], key);
  holdsForAll(t, bad, spoils, `${label}: each invalid one spoils a batch`);
  t.deepEqual(
    await Promise.all(items.map(({ proof, inputs }) => groth16.verifyAsync(proof, inputs, key))),
    items.map(({ valid }) => valid),
    `${label}: verifyAsync`,
  );
}

for (const curve of ['bn254', 'bls12-381']) {
  vectorTest(
    'groth16: every key and proof, singly and in batches',
    `pairing/groth16-${curve}.json`,
    async (t, file) => {
      for (const circuit of [...file.circuits, { name: "Sui's prepared key", ...file.suiPrepared }]) {
        const items = itemsOf(circuit.cases);
        const keys = keyMakers(circuit, curve).map(([form, make]) => [form, make()]);
        for (const [form, key] of keys) {
          const agrees = ({ proof, inputs, valid }) => groth16.verify(proof, inputs, key) === valid;
          // The later forms give the same prepared key, so a sample will do.
          holdsForAll(
            t,
            key === keys[0][1] ? items : items.slice(0, 20),
            agrees,
            `${circuit.name}, from ${form}`,
          );
        }
        await checkInBatches(t, items, keys.at(-1)[1], circuit.name);

        const cancelling = items.filter(({ name }) => name?.startsWith('cancelling pair'));
        if (cancelling.length > 0) t.notOk(groth16.verifyBatch(cancelling, keys[0][1]), 'errors that cancel');
      }
      for (const bad of file.badKeys) {
        for (const [form, make] of keyMakers(bad, curve))
          t.equal(codeOf(make), 'ERR_TC_ENCODING', `${bad.name}, ${form}`);
      }
    },
  );

  vectorTest('pairingCheck: every verdict and error', `pairing/pairing-${curve}.json`, (t, { checks }) => {
    for (const { name, input, result } of checks) {
      const check = () => pairingCheck(fromHex(input), { curve });
      t.equal(result === null ? codeOf(check) : check(), result ?? 'ERR_TC_ENCODING', name);
    }
  });

  // Under a key whose other pairs are infinity, the proof (g1, g2, infinity) holds just if e(g1, g2) is the stored value.
  vectorTest(
    "groth16: a stored e(alpha, beta) is arkworks' value",
    `pairing/pairing-${curve}.json`,
    (t, { values }) => {
      const infinity = (like) => {
        const bytes = Buffer.alloc(like.length / 2);
        return curve === 'bn254' ? bytes.fill(0x40, bytes.length - 1) : bytes.fill(0xc0, 0, 1);
      };
      for (const { g1, g2, gt } of values) {
        const key = VerifyingKey.fromSuiPrepared([infinity(g1), fromHex(gt), infinity(g2), infinity(g2)], {
          curve,
        });
        const holds = (value) =>
          groth16.verify(Buffer.concat([fromHex(value.g1 + value.g2), infinity(g1)]), [], key);
        t.deepEqual(
          values.map(holds),
          values.map((value) => value.gt === gt),
        );
      }
    },
  );
}
