'use strict';

const { binding } = require('../internal/binding');
const { allocate, lengthOf, putBytes, viewOf } = require('../internal/bytes');
const {
  checkBytes,
  checkChoice,
  checkInteger,
  checkLimit,
  describe,
  readOptions,
} = require('../internal/check');
const { TricryptError, Status, checkStatus } = require('../errors');
const { blake2b, sha256d } = require('./algorithms');
const { forEachGroup, forEachPackedGroup } = require('./batch');
const { algorithms } = require('./registry');
const { Packed, readMessages } = require('./messages');

/** @import { Bytes } from '../platform/types' */

/**
 * @typedef {object} MerkleOptions
 * @property {'rfc6962' | 'bitcoin'} [scheme] By default `rfc6962`.
 * @property {(data: Uint8Array, options: never) => Bytes} [hash] One of tricrypt's hashes that can give 32 bytes. By default
 *   `blake2b`, or `sha256d` for `bitcoin`.
 */

/**
 * @typedef {MerkleOptions & { itemLength?: number }} LeafOptions With `itemLength`, the leaves are one
 *   `Uint8Array` that holds them back to back.
 */

/**
 * @template {MerkleOptions['scheme']} [Scheme=MerkleOptions['scheme']]
 * @typedef {Omit<MerkleOptions, 'scheme'> & { scheme?: Scheme, size?: number }
 *   & ([Scheme] extends ['bitcoin'] ? { size: number } : unknown)}
 *   MerkleVerifyOptions `size` is the number of leaves, from a trusted source. `bitcoin` requires it.
 */

/**
 * @template {Uint8Array} [Node=Bytes]
 * @typedef {object} MerkleProof
 * @property {number} index The leaf's place, from 0.
 * @property {number} size The number of leaves.
 * @property {Node[]} path Siblings, from the leaf upwards.
 */

const { MERKLE_NODE_SIZE: NODE, MERKLE_MAX_PATH } = binding.constants;

/** In the order of `tc_merkle_scheme`. */
const SCHEMES = ['rfc6962', 'bitcoin'];
const BITCOIN = 1;
const OPTIONS = ['scheme', 'hash'];
const LEAF_OPTIONS = [...OPTIONS, 'itemLength'];
const VERIFY_OPTIONS = [...OPTIONS, 'size'];
/** The proofs of so many leaves take most of a gigabyte of JavaScript's heap. */
const MAX_PROOFS = 2 ** 20;

/**
 * @param {Readonly<MerkleOptions>} given
 * @returns {number} The scheme and the hash, as the binding's `Tree`.
 */
function toTree({ scheme = 'rfc6962', hash = scheme === 'bitcoin' ? sha256d : blake2b }) {
  const schemeIndex = checkChoice(scheme, 'scheme', SCHEMES);
  const algorithm = algorithms.get(hash);
  if (!algorithm || algorithm.minLength > NODE || algorithm.maxLength < NODE) {
    throw new TricryptError('ERR_TC_OPTION', "hash must be one of tricrypt's hashes that can give 32 bytes");
  }
  return (algorithm.id << 1) | schemeIndex;
}

/**
 * @param {number} tree
 * @param {import('./messages').Messages} leaves
 * @returns {Bytes} The bottom level of nodes.
 */
function hashLeaves(tree, leaves) {
  if (tree & BITCOIN && leaves.length === 0) {
    throw new TricryptError('ERR_TC_LENGTH', 'a bitcoin tree needs at least one leaf');
  }
  const nodes = allocate(leaves.length * NODE);
  if (leaves instanceof Packed) {
    if (tree & BITCOIN) checkBytes(leaves.items(0, 1), 'each of leaves', NODE);
    forEachPackedGroup(leaves, (first, count) => {
      const out = viewOf(nodes, first * NODE, count * NODE);
      checkStatus(binding.merkleHashPackedLeaves(tree, out, leaves.items(first, count)));
    });
    return nodes;
  }
  forEachGroup(leaves, 'leaves', (group) => {
    const { first, count } = group;
    const status = binding.merkleHashLeaves(tree, viewOf(nodes, first * NODE, count * NODE), group.place());
    if (status === Status.ARGUMENT && tree & BITCOIN) {
      for (let i = first; i < first + count; i++) checkBytes(leaves[i], `leaves[${i}]`, NODE);
    }
    checkStatus(status);
  });
  return nodes;
}

/**
 * @param {Uint8Array} nodes Our own, back to back.
 * @param {number} index
 * @returns {Bytes} A copy. Going byte by byte is quicker than making a view to copy from.
 */
function takeNode(nodes, index) {
  const node = allocate(NODE);
  for (let i = 0; i < NODE; i++) node[i] = nodes[index * NODE + i];
  return node;
}

/** @param {number} result */
function checkSiblings(result) {
  if (result !== Status.ENCODING) return checkStatus(result);
  throw new TricryptError('ERR_TC_ENCODING', 'leaves repeat, so a shorter list could have the same root');
}

/**
 * Computes the root of a Merkle tree.
 * @param {readonly Uint8Array[] | Uint8Array} leaves For `bitcoin`, 32-byte transaction ids in wire order.
 * @param {LeafOptions} [options]
 * @returns {Bytes} 32 bytes.
 * @throws {TricryptError} For `bitcoin`: `ERR_TC_ENCODING` if two siblings are equal (CVE-2012-2459), and
 *   `ERR_TC_LENGTH` if there are no leaves.
 */
function root(leaves, options) {
  const given = readOptions(options, LEAF_OPTIONS);
  const tree = toTree(given);
  const nodes = hashLeaves(tree, readMessages(leaves, 'leaves', given.itemLength));
  const top = allocate(NODE);
  checkSiblings(binding.merkleRoot(tree, top, nodes));
  return top;
}

/**
 * Proves that a leaf is in the tree.
 * @param {readonly Uint8Array[] | Uint8Array} leaves
 * @param {number} index
 * @param {LeafOptions} [options]
 * @returns {MerkleProof}
 */
function prove(leaves, index, options) {
  const given = readOptions(options, LEAF_OPTIONS);
  const tree = toTree(given);
  const list = readMessages(leaves, 'leaves', given.itemLength);
  checkNumber(index, 'index');
  if (list.length === 0) throw new TricryptError('ERR_TC_LENGTH', 'a proof needs at least one leaf');
  checkInteger(index, 'index', 0, list.length - 1);
  const joined = allocate(MERKLE_MAX_PATH * NODE);
  const length = checkSiblings(binding.merkleProve(tree, joined, index, hashLeaves(tree, list)));
  const path = Array.from({ length }, (_, level) => takeNode(joined, level));
  return { index, size: list.length, path };
}

/**
 * Proves every leaf, from one pass over the tree.
 * @param {readonly Uint8Array[] | Uint8Array} leaves
 * @param {LeafOptions} [options]
 * @returns {MerkleProof[]} What `prove` gives for each index. Proofs that have a node in common share its bytes.
 */
function proveAll(leaves, options) {
  const given = readOptions(options, LEAF_OPTIONS);
  const tree = toTree(given);
  const list = readMessages(leaves, 'leaves', given.itemLength);
  const size = list.length;
  checkLimit(size, 'the number of leaves', MAX_PROOFS);
  const nodes = hashLeaves(tree, list);

  /** @type {Bytes[][]} The nodes of each level below the root. */
  const levels = [];
  for (let count = size; count > 1; count = Math.ceil(count / 2)) {
    levels.push(Array.from({ length: count }, (_, i) => takeNode(nodes, i)));
    checkSiblings(binding.merkleNextLevel(tree, viewOf(nodes, 0, count * NODE)));
  }

  return Array.from({ length: size }, (_, index) => {
    const path = [];
    for (let height = 0, place = index; height < levels.length; height++, place >>= 1) {
      const level = levels[height];
      if ((place ^ 1) < level.length) path.push(level[place ^ 1]);
      else if (tree & BITCOIN) path.push(level[place]);
    }
    return { index, size, path };
  });
}

/**
 * @param {unknown} value
 * @param {string} name
 */
function checkNumber(value, name) {
  if (typeof value === 'number') return;
  throw new TricryptError('ERR_TC_TYPE', `${name} must be a number, not ${describe(value)}`);
}

/**
 * Reads each part of a proof once.
 * @param {MerkleProof<Uint8Array>} proof
 * @returns {MerkleProof<Uint8Array>} A huge path is cut, to a length that is still too long for any safe size.
 */
function readProof(proof) {
  if (typeof proof !== 'object' || proof === null) {
    throw new TricryptError('ERR_TC_TYPE', `proof must be an object, not ${describe(proof)}`);
  }
  const { index, size, path } = proof;
  checkNumber(index, 'proof.index');
  checkNumber(size, 'proof.size');
  if (!Array.isArray(path)) {
    throw new TricryptError('ERR_TC_TYPE', `proof.path must be an array, not ${describe(path)}`);
  }
  const nodes = [];
  for (let i = 0, count = Math.min(path.length, MERKLE_MAX_PATH); i < count; i++) nodes.push(path[i]);
  return { index, size, path: nodes };
}

/**
 * Checks a proof that `leaf` is under `top`.
 * @template {MerkleOptions['scheme']} [Scheme='rfc6962']
 * @param {MerkleProof<Uint8Array>} proof
 * @param {Uint8Array} leaf
 * @param {Uint8Array} top The root.
 * @param {MerkleVerifyOptions<Scheme>} [options]
 * @returns {boolean}
 */
function verify(proof, leaf, top, options) {
  const given = readOptions(/** @type {MerkleVerifyOptions} */ (options), VERIFY_OPTIONS);
  const tree = toTree(given);
  if (given.size !== undefined || tree & BITCOIN)
    checkInteger(given.size, 'size', 0, Number.MAX_SAFE_INTEGER);
  const { index, size, path } = readProof(proof);
  checkBytes(leaf, 'leaf');
  checkBytes(top, 'root');
  for (const node of path) checkBytes(node, 'each node of proof.path');

  const nodes = [top, ...path];
  if (nodes.some((node) => lengthOf(node) !== NODE)) return false;
  if (tree & BITCOIN && lengthOf(leaf) > NODE) return false;
  if (![index, size].every((number) => Number.isSafeInteger(number) && number >= 0)) return false;
  if (given.size !== undefined && given.size !== size) return false;
  nodes.forEach((node, i) => putBytes(binding.scratch, i * NODE, node, NODE));
  return checkStatus(binding.merkleVerify(tree, path.length, index, size, leaf)) === 1;
}

module.exports = { merkle: { root, prove, proveAll, verify } };
