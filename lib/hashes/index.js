'use strict';

// The entry point tricrypt/hashes.

const { info } = require('../info');
const { TricryptError } = require('../errors');
const { blake2b, blake2s, blake2bp, blake2sp, blake2xb, blake2xs } = require('./algorithms');
const { sha256, sha256d, sha512, sha3_256, shake256, gimli, xoodyak } = require('./algorithms');
const { keccak256, ripemd160, hash160 } = require('./algorithms');
const { base64, base64url } = require('./base64');
const { merkle } = require('./merkle');

module.exports = {
  blake2b,
  blake2s,
  blake2bp,
  blake2sp,
  blake2xb,
  blake2xs,
  sha256,
  sha256d,
  sha512,
  sha3_256,
  shake256,
  keccak256,
  ripemd160,
  hash160,
  gimli,
  xoodyak,
  merkle,
  base64,
  base64url,
  info,
  TricryptError,
};
