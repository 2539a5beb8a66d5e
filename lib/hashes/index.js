'use strict';

const { merkle } = require('./merkle');

/** @import { Bytes } from '../platform/types' */

/** @typedef {import('./merkle').MerkleOptions} MerkleOptions */
/**
 * @template {Uint8Array} [Node=Bytes]
 * @typedef {import('./merkle').MerkleProof<Node>} MerkleProof
 */

module.exports = { ...require('./algorithms'), merkle };
