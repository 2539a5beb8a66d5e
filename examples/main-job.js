'use strict';

// A node's main job: hash and sign a block's transactions, verify them, and find a block's proof of work.

const assert = require('node:assert');
const { randomBytes } = require('node:crypto');
const { blake2b, ed25519, equihash, info, merkle } = require('tricrypt');

const TRANSACTIONS = 4000;

/** Runs one step, and prints how long it took. */
async function step(name, work) {
  const started = performance.now();
  const result = await work();
  console.log(`${(performance.now() - started).toFixed(1).padStart(8)} ms  ${name}`);
  return result;
}

/** The 140 bytes before the solution, from the fields in zcashd's chainparams.cpp. */
function zcashGenesisHeader() {
  const merkleRoot = 'c4eaa58879081de3c24a7b117ed2b28300e7ec4c4c1dff1d3f1268b7857a4ddb';
  return equihash.serializeBlockHeader({
    version: 4,
    previousHash: Buffer.alloc(32),
    merkleRoot: Buffer.from(merkleRoot, 'hex').reverse(),
    commitments: Buffer.alloc(32),
    time: 1477641360,
    bits: 0x1f07ffff,
    nonce: Buffer.from('1257'.padStart(64, '0'), 'hex').reverse(),
  });
}

async function main() {
  console.log(`tricrypt ${info().version} on ${info().backend}\n`);

  const transactions = Array.from({ length: TRANSACTIONS }, () => randomBytes(250));
  const keys = await step(`make ${TRANSACTIONS} key pairs`, () => transactions.map(() => ed25519.keyPair()));
  const ids = await step('hash the transactions', () =>
    transactions.map((tx) => blake2b(tx, { length: 32 })),
  );
  await step('find their Merkle root', () => merkle.root(ids));
  const items = await step('sign them', () =>
    ids.map((id, i) => ({
      signature: ed25519.sign(id, keys[i].secretKey),
      message: id,
      publicKey: keys[i].publicKey,
    })),
  );
  assert.deepStrictEqual(await step('verify them in one batch', () => ed25519.findInvalidAsync(items)), []);

  const header = zcashGenesisHeader();
  const solutions = await step("solve Zcash's genesis header (Equihash 200/9)", () => equihash.solve(header));
  const blocks = solutions.map((solution) => equihash.serializeBlockHeader({ header, solution }));
  const block = await step('find the solution that meets the target', () =>
    blocks.find((candidate) => equihash.verifyBlockHeader(candidate)),
  );

  console.log(`\nblock hash ${equihash.parseBlockHeader(block).hash.reverse().toString('hex')}`);
}

main();
