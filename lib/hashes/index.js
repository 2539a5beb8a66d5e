'use strict';

const { merkle } = require('./merkle');

/** @typedef {import('./merkle').MerkleOptions} MerkleOptions */
/**
 * @template {Uint8Array} [Node=Buffer]
 * @typedef {import('./merkle').MerkleProof<Node>} MerkleProof
 */

module.exports = { ...require('./algorithms'), merkle };
