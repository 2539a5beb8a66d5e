'use strict';

// The outside vectors for Schnorr signatures and Taproot.

const { schnorr } = require('tricrypt');
const { fromHex, hex, holdsForAll, vectorTest } = require('../support');
const { checkVerdicts, signedItems } = require('./support');

const rootOf = ({ merkleRoot }) => (merkleRoot === null ? undefined : fromHex(merkleRoot));

async function checkEntries(t, entries) {
  const items = entries.map(({ signature, message, publicKey, valid = true }) => ({
    signature: fromHex(signature),
    message: fromHex(message),
    publicKey: fromHex(publicKey),
    valid,
  }));
  await checkVerdicts(t, schnorr, items, undefined, 'schnorr');

  // Every back end sums a batch of this length, whatever its count of lanes.
  const fillers = signedItems(schnorr, 130);
  const valid = items.filter((item) => item.valid);
  t.ok(schnorr.verifyBatch([...fillers, ...valid]), 'the valid ones pass the batch equation');
  const found = items.flatMap((item, i) => (item.valid ? [] : [fillers.length + i]));
  t.deepEqual(schnorr.findInvalid([...fillers, ...items]), found);
  const passing = items.filter((item, i) => !item.valid && schnorr.verifyBatch(fillers.with(i, item)));
  t.deepEqual(passing, [], 'each invalid one fails it');
}

function checkOutputs(t, outputs) {
  const tweaks = (entry) => {
    const { publicKey, parity } = schnorr.taprootOutputKey(fromHex(entry.internalKey), rootOf(entry));
    return hex(publicKey) === entry.outputKey && parity === entry.parity;
  };
  holdsForAll(t, outputs, tweaks, 'taprootOutputKey');
}

vectorTest('schnorr: BIP 340', 'ecdsa/bip340.json', async (t, { vectors }) => {
  const signs = ({ secretKey, auxRand, publicKey, message, signature }) => {
    const key = new schnorr.SigningKey(fromHex(secretKey));
    const sign = (secret) => hex(schnorr.sign(fromHex(message), secret, { randomness: fromHex(auxRand) }));
    return (
      hex(key.publicKey) === publicKey && sign(key) === signature && sign(fromHex(secretKey)) === signature
    );
  };
  const withSecrets = vectors.filter(({ secretKey }) => secretKey);
  holdsForAll(t, withSecrets, signs, 'sign');
  await checkEntries(t, vectors);
});

vectorTest('schnorr: edge cases', 'ecdsa/edge-schnorr.json', (t, { verify }) => checkEntries(t, verify));

vectorTest('schnorr: BIP 341', 'ecdsa/bip341.json', (t, { outputs, spends }) => {
  checkOutputs(t, outputs);
  const spendsIt = (entry) => {
    const secretKey = schnorr.taprootSecretKey(fromHex(entry.secretKey), rootOf(entry));
    return (
      hex(secretKey) === entry.tweakedSecretKey &&
      hex(schnorr.keyPair(secretKey).publicKey) === entry.outputKey &&
      hex(schnorr.sign(fromHex(entry.message), secretKey, { deterministic: true })) === entry.signature
    );
  };
  holdsForAll(t, spends, spendsIt, 'taprootSecretKey');
});

vectorTest('schnorr: spends on Bitcoin', 'ecdsa/chain-bitcoin.json', async (t, file) => {
  await checkEntries(t, file.schnorr);
  checkOutputs(t, file.taproot);
});
