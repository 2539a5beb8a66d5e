'use strict';

// bitcoin.js ECC FOLDER: runs a wallet on bitcoinjs-lib, bip32 and ecpair, which are installed in FOLDER, with the
// module ECC as their curve. It prints all that the wallet derives and signs.

const assert = require('node:assert');

const load = (name) => require(require.resolve(name, { paths: [process.argv[3]] }));
const ecc = require(process.argv[2]);
const bitcoin = load('bitcoinjs-lib');

// Each of the three tests the curve against vectors of its own.
bitcoin.initEccLib(ecc);
const bip32 = load('bip32').BIP32Factory(ecc);
const ECPair = load('ecpair').ECPairFactory(ecc);

// BIP 32's first test vector.
const root = bip32.fromSeed(Buffer.from('000102030405060708090a0b0c0d0e0f', 'hex'));
const account = root.derivePath("m/0'/1/2'");
const child = account.derive(2);
assert.equal(account.neutered().derive(2).toBase58(), child.neutered().toBase58());
console.log(child.toBase58());

const pair = ECPair.fromWIF(account.derive(3).toWIF());
const internalKey = bitcoin.toXOnly(child.publicKey);
const leaf = {
  output: bitcoin.script.compile([bitcoin.toXOnly(pair.publicKey), bitcoin.opcodes.OP_CHECKSIG]),
};
const segwit = bitcoin.payments.p2wpkh({ pubkey: pair.publicKey });
const keyPath = bitcoin.payments.p2tr({ internalPubkey: internalKey });
const scriptPath = bitcoin.payments.p2tr({ internalPubkey: internalKey, scriptTree: leaf, redeem: leaf });
console.log(segwit.address, keyPath.address, scriptPath.address);

const spending = ({ output }, index, fields) => ({
  hash: '11'.repeat(32),
  index,
  witnessUtxo: { script: output, value: 10_000n },
  ...fields,
});
const psbt = new bitcoin.Psbt()
  .addInput(spending(segwit, 0))
  .addInput(spending(keyPath, 1, { tapInternalKey: internalKey }))
  .addInput(
    spending(scriptPath, 2, {
      tapLeafScript: [{ leafVersion: 0xc0, script: leaf.output, controlBlock: scriptPath.witness.at(-1) }],
    }),
  )
  .addOutput({ address: keyPath.address, value: 29_000n });

pair.lowR = true;
psbt.signInput(0, pair);
psbt.signInput(1, child.tweak(bitcoin.crypto.taggedHash('TapTweak', internalKey)));
psbt.signInput(2, pair);

const isValid = (key, digest, signature) =>
  key.length === 32
    ? ecc.verifySchnorr(digest, key, signature)
    : ECPair.fromPublicKey(key).verify(digest, signature);
assert(psbt.validateSignaturesOfAllInputs(isValid));
const forged = psbt.clone();
forged.data.inputs[1].tapKeySig[40] ^= 1;
assert(!forged.validateSignaturesOfInput(1, isValid));

console.log('signed', psbt.finalizeAllInputs().extractTransaction().toHex());
