'use strict';

// Mines a short chain with the proof of work of Zcash's regtest network, then validates it as a node would.

const { equihash, merkle, sha256d } = require('tricrypt');

const NETWORK = equihash.chains.zcashRegtest;
const BITS = 0x200f0f0f;
const BEFORE_GENESIS = Buffer.alloc(32);

const rootOf = (transactions) =>
  merkle.root(
    transactions.map((transaction) => sha256d(transaction)),
    { scheme: 'bitcoin' },
  );

async function mineBlock(previousHash, transactions, time) {
  const template = equihash.serializeBlockHeader({
    version: 4,
    previousHash,
    merkleRoot: rootOf(transactions),
    commitments: Buffer.alloc(32),
    time,
    bits: BITS,
    nonce: Buffer.alloc(32),
  });

  const search = equihash.mine(template, { ...NETWORK, bits: BITS, nonceOffset: 108, nonceLength: 32 });
  for await (const { header, solution, hash } of search) {
    return { bytes: equihash.serializeBlockHeader({ header, solution }), transactions, hash };
  }
}

async function mineChain(length) {
  const chain = [];
  for (let height = 0; height < length; height++) {
    const transactions = [Buffer.from(`reward for block ${height}`), Buffer.from('a payment')];
    chain.push(await mineBlock(chain.at(-1)?.hash ?? BEFORE_GENESIS, transactions, 1700000000 + 75 * height));
  }
  return chain;
}

/** Resolves to what is wrong with the first bad block, or to undefined. */
async function findProblem(chain) {
  const headers = chain.map(({ bytes }) => bytes);
  const [firstWithoutWork] = await equihash.findInvalidBlockHeadersAsync(headers, NETWORK);
  let previousHash = BEFORE_GENESIS;
  for (const [height, { bytes, transactions }] of chain.entries()) {
    if (height === firstWithoutWork) return `block ${height} has no valid work`;
    const block = equihash.parseBlockHeader(bytes);
    // The library checks a header against its own target. Whether that is the right one is the chain's rule.
    if (block.bits !== BITS) return `block ${height} has the wrong target`;
    if (!block.previousHash.equals(previousHash)) return `block ${height} does not follow its parent`;
    if (!block.merkleRoot.equals(rootOf(transactions))) return `block ${height} has other transactions`;
    previousHash = block.hash;
  }
  return undefined;
}

async function main() {
  const chain = await mineChain(10);
  chain.forEach(({ hash }, height) => console.log(height, Buffer.from(hash).reverse().toString('hex')));
  console.log((await findProblem(chain)) ?? 'the chain is valid');
}

if (require.main === module) main();

module.exports = { mineChain, findProblem };
