'use strict';

// The entry point tricrypt/equihash.

const { info } = require('../info');
const { TricryptError } = require('../internal/errors');
const { parseBlockHeader, verifyBlockHeader, findInvalidBlockHeadersAsync } = require('./block');
const { chains } = require('./chains');
const { mine } = require('./mine');
const { verify, findFault, toIndices, fromIndices, canonicalize } = require('./solution');
const { solve, solveSync, memoryFor } = require('./solve');

/** Equihash proof of work: verifying, solving, mining, and the block headers of Zcash-style chains. */
const equihash = {
  chains,
  verify,
  findFault,
  solve,
  solveSync,
  mine,
  parseBlockHeader,
  verifyBlockHeader,
  findInvalidBlockHeadersAsync,
  toIndices,
  fromIndices,
  canonicalize,
  memoryFor,
};

module.exports = { equihash, info, TricryptError };
