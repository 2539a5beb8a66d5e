'use strict';

// The entry point tricrypt/hashes.

const { info } = require('../info');
const { TricryptError } = require('../internal/errors');
const { blake2b, blake2s, blake2bp, blake2sp, blake2xb, blake2xs } = require('./algorithms');
const { sha256, sha256d, sha512, sha3_256, shake256, gimli, xoodyak } = require('./algorithms');
const { merkle } = require('./merkle');

/** @import { Bytes } from '../platform/types' */

/** @typedef {import('./hasher').Hasher} Hasher */
/** @typedef {import('./options').HashOptions} HashOptions */
/** @typedef {import('./merkle').MerkleOptions} MerkleOptions */
/**
 * @template {Uint8Array} [Node=Bytes]
 * @typedef {import('./merkle').MerkleProof<Node>} MerkleProof
 */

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
  gimli,
  xoodyak,
  merkle,
  info,
  TricryptError,
};
