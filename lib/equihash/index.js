'use strict';

// The entry point tricrypt/equihash.

const { info } = require('../info');
const { TricryptError } = require('../errors');
const { verifyBlockHeader, findInvalidBlockHeadersAsync } = require('./block');
const { chains } = require('./chains');
const { parseBlockHeader, serializeBlockHeader } = require('./header');
const { mine } = require('./mine');
const { bitsToTarget, targetToBits } = require('./numbers');
const { checkShare } = require('./share');
const { verify, findFault, toIndices, fromIndices, canonicalize } = require('./solution');
const { solve, solveSync, memoryFor } = require('./solve');

/** Equihash proof of work: verifying, solving, mining, and the block headers of Zcash-style chains. */
const equihash = {
  chains,
  verify,
  findFault,
  checkShare,
  solve,
  solveSync,
  mine,
  parseBlockHeader,
  serializeBlockHeader,
  verifyBlockHeader,
  findInvalidBlockHeadersAsync,
  bitsToTarget,
  targetToBits,
  toIndices,
  fromIndices,
  canonicalize,
  memoryFor,
};

module.exports = { equihash, info, TricryptError };
