'use strict';

// Small solved puzzles and blocks that several tests share. The oracle finds them, not the library.

const { fromHex, seededBytes } = require('../support');
const { blockHash, littleEndianValue, serialise, solveAll } = require('./oracle');

const REGTEST = { n: 48, k: 5 };

/** Zcash's genesis block (src/chainparams.cpp in zcashd), without its solution. */
const GENESIS = {
  header: Buffer.concat([
    fromHex('04000000'),
    Buffer.alloc(32),
    fromHex('c4eaa58879081de3c24a7b117ed2b28300e7ec4c4c1dff1d3f1268b7857a4ddb').reverse(),
    Buffer.alloc(32),
    Buffer.from(Uint32Array.of(1477641360, 0x1f07ffff, 0x1257).buffer),
    Buffer.alloc(28),
  ]),
  hash: fromHex('00040fe8ec8471911baa1db1266ea15dd06b4a8a5c453883c000b031973dce08').reverse(),
};

/** The first seeded header of this length that has a solution. */
function solvedCase(puzzle, length = 140) {
  for (let seed = 0; ; seed++) {
    const header = seededBytes(seed, length);
    const [solution] = solveAll(header, puzzle);
    if (solution) return { header, solution };
  }
}

/** A 48/5 block header with a valid solution and these `bits`, whose hash as a number passes `accept`. */
function minedBlock(bits, accept) {
  for (let seed = 0; ; seed++) {
    const header = seededBytes(seed, 140);
    header.writeUInt32LE(bits, 104);
    for (const solution of solveAll(header, REGTEST)) {
      const work = littleEndianValue(blockHash(header, solution));
      if (accept(work)) return { header, solution, work, bytes: serialise(header, solution) };
    }
  }
}

async function collect(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}

module.exports = { REGTEST, GENESIS, solvedCase, minedBlock, collect };
