'use strict';

// Checks the signature of a real transaction: the first payment on Bitcoin, in block 170. It is laid out by hand
// to show what a signature covers. A node would parse it with a package such as @scure/btc-signer.

const { secp256k1, sha256d } = require('tricrypt');

const fromHex = (...parts) => Buffer.from(parts.join(''), 'hex');

const SENDER =
  '0411db93e1dcdb8a016b49840f8c53bc1eb68a382e97b1482ecad7b148a6909a5c' +
  'b2e0eaddfb84ccf9744464f82e160bfa9b8b64f9d4c03f999b8643f656b412a3';
const RECEIVER =
  '04ae1a62fe09c5f51b13905f07f06b99a2f7159b2225f374cd378d71302fa28414' +
  'e7aab37397f554a7df5f142c21c1b7303b8a0626f1baded5c72a704f7e6cd84c';

/** The script of an output that whoever has this key may spend: push the key, then OP_CHECKSIG. */
const payTo = (publicKey) => fromHex('41', publicKey, 'ac');

const PAYMENT = {
  inputs: [
    {
      outpoint: fromHex('c997a5e56e104102fa209c6a852dd90660a20b2d9c352423edce25857fcd3704', '00000000'),
      spentScript: payTo(SENDER),
      // One push: a signature in DER, then a byte that says which parts it covers.
      script: fromHex(
        '47',
        '304402204e45e16932b8af514961a1d3a1a25fdf3f4f7732e9d624c6c61548ab5fb8cd41',
        '0220181522ec8eca07de4860a4acdd12909d831cc56cbbac4622082221a8768d1d09',
        '01',
      ),
    },
  ],
  outputs: [
    { satoshis: 10_0000_0000n, script: payTo(RECEIVER) },
    { satoshis: 40_0000_0000n, script: payTo(SENDER) },
  ],
};

const SIGHASH_ALL = 1;
const [VERSION, SEQUENCE, LOCK_TIME] = ['01000000', 'ffffffff', '00000000'].map((field) => fromHex(field));
const littleEndian64 = (value) => fromHex(value.toString(16).padStart(16, '0')).reverse();

/** Every count and length here is below 253, and so takes one byte. */
function serialize({ inputs, outputs }) {
  return Buffer.concat([
    VERSION,
    Buffer.of(inputs.length),
    ...inputs.flatMap(({ outpoint, script }) => [outpoint, Buffer.of(script.length), script, SEQUENCE]),
    Buffer.of(outputs.length),
    ...outputs.flatMap(({ satoshis, script }) => [
      littleEndian64(satoshis),
      Buffer.of(script.length),
      script,
    ]),
    LOCK_TIME,
  ]);
}

const idOf = (transaction) => sha256d(serialize(transaction)).reverse().toString('hex');

/** An input signs the transaction with the script that it spends in place of its own, and no other's. */
function signedItem(transaction, index) {
  const { script, spentScript } = transaction.inputs[index];
  if (script.at(-1) !== SIGHASH_ALL) throw new Error('this example knows only SIGHASH_ALL');
  const inputs = transaction.inputs.map((input, i) => ({
    ...input,
    script: i === index ? spentScript : fromHex(),
  }));
  return {
    signature: script.subarray(1, -1),
    message: Buffer.concat([serialize({ ...transaction, inputs }), Buffer.of(SIGHASH_ALL, 0, 0, 0)]),
    publicKey: spentScript.subarray(1, -1),
  };
}

/** The indices of the inputs whose signatures fail, under the rules of a block at this height. */
function findBadInputs(transaction, height) {
  const items = transaction.inputs.map((_, index) => signedItem(transaction, index));
  const format = height < 363_725 ? 'laxDer' : 'der';
  return secp256k1.findInvalidAsync(items, { hash: sha256d, format, lowS: false });
}

if (require.main === module) {
  findBadInputs(PAYMENT, 170).then((bad) => {
    console.log(`${idOf(PAYMENT)}: ${bad.length === 0 ? 'every signature is valid' : `bad inputs ${bad}`}`);
  });
}

module.exports = { PAYMENT, idOf, findBadInputs };
