'use strict';

// Faults that only one of the verifier's checks can name.

const test = require('tape');
const { equihash } = require('tricrypt');
const { findBlockHeaderFault } = require('../../lib/equihash/block');
const { holdsForAll, seededBytes } = require('../support');
const { REGTEST } = require('./cases');
const { encode, growTrees, serialise } = require('./oracle');

test('equihash.findFault: a digit that lies across two words must be zero in both', (t) => {
  // The last digit is bits 55 to 65, so two of its bits are in the second word.
  const puzzle = { n: 66, k: 5 };
  const header = seededBytes('across', 140);
  const nearly = growTrees(header, puzzle).filter(({ xor }) => xor !== 0n);
  const isRefused = ({ indices }) =>
    equihash.findFault(header, encode(indices, puzzle), puzzle) === 'nonzero';
  holdsForAll(
    t,
    nearly.filter(({ xor }) => xor % 4n === 0n),
    isRefused,
    'not zero in the first alone',
  );
  holdsForAll(
    t,
    nearly.filter(({ xor }) => xor < 4n),
    isRefused,
    'not zero in the second alone',
  );
  t.end();
});

test("equihash: a block's solution of the wrong size is refused before it is hashed", (t) => {
  const block = serialise(seededBytes('sized', 140), Buffer.alloc(37));
  t.equal(findBlockHeaderFault(block, { ...REGTEST, target: 0n }), 'length');
  t.end();
});
