'use strict';

// A plain Equihash verifier and an exhaustive solver for small puzzles, on BigInts and @noble/hashes.
// They share no code and no method with the library.

const { createHash } = require('node:crypto');
const { blake2b } = require('@noble/hashes/blake2.js');

const toBigInt = (bytes) => BigInt(`0x${Buffer.from(bytes).toString('hex')}`);
const digitBits = ({ n, k }) => Math.floor(n / (k + 1));
const littleEndian = (...words) => Buffer.from(Uint32Array.from(words).buffer);

function referenceLeaf(header, puzzle, index) {
  const digest = Buffer.from(blake2b(Buffer.concat([header, littleEndian(index)]), { dkLen: 32 }));
  const bits = digitBits(puzzle);
  let leaf = 0n;
  for (let j = 0; j <= puzzle.k; j++)
    leaf = (leaf << BigInt(bits)) | BigInt(digest.readUInt32LE(4 * j) >>> (32 - bits));
  return leaf;
}

/** A function from an index to its leaf, a number of k + 1 digits. */
function leavesOf(header, puzzle) {
  if (puzzle.format === 'reference') return (index) => referenceLeaf(header, puzzle, index);
  const { n, k, format, personalization = 'ZcashPoW' } = puzzle;
  const [perDigest, size] = [Math.floor(64 / Math.ceil(n / 8)), Math.ceil(n / 8)];
  const options = {
    dkLen: perDigest * size,
    personalization: Buffer.concat([Buffer.from(personalization), littleEndian(n, k)]),
  };
  const digests = new Map();
  const digestOf = (counter) => {
    if (digests.has(counter)) return digests.get(counter);
    const words = new Uint32Array(16);
    new Uint8Array(words.buffer).set(blake2b(Buffer.concat([header, littleEndian(counter)]), options));
    if (format === 'summed' && counter % 16 > 0)
      digestOf(counter - 1).forEach((word, i) => (words[i] += word));
    digests.set(counter, words);
    return words;
  };
  return (index) => {
    const bytes = new Uint8Array(
      digestOf(Math.floor(index / perDigest)).buffer,
      (index % perDigest) * size,
      size,
    );
    return toBigInt(bytes) >> BigInt(8 * size - n);
  };
}

function encode(indices, puzzle) {
  const bits = indices.map((index) => index.toString(2).padStart(digitBits(puzzle) + 1, '0')).join('');
  return Buffer.from(bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, '0'), 2)));
}

/** Every rule that 2^k indices break, in the order in which the library looks. */
function faultsOf(header, indices, puzzle) {
  const leafOf = leavesOf(header, puzzle);
  const broken = { duplicate: new Set(indices).size < indices.length, order: false, collision: false };
  const xorUnder = (list, height) => {
    if (height === 0) return leafOf(list[0]);
    const [left, right] = [list.slice(0, list.length / 2), list.slice(list.length / 2)];
    const xor = xorUnder(left, height - 1) ^ xorUnder(right, height - 1);
    broken.order ||= left[0] > right[0];
    broken.collision ||= xor >> BigInt((puzzle.k + 1 - height) * digitBits(puzzle)) !== 0n;
    return xor;
  };
  broken.nonzero = xorUnder(indices, puzzle.k) !== 0n;
  return Object.keys(broken).filter((rule) => broken[rule]);
}

/** Joins each two nodes that agree above bit `shift` and that `allowed` accepts. */
function pairUp(nodes, shift, allowed) {
  const groups = new Map();
  const joined = [];
  for (const node of nodes) {
    const key = node.xor >> BigInt(shift);
    if (!groups.has(key)) groups.set(key, []);
    for (const other of groups.get(key)) {
      if (!allowed(node.indices, other.indices)) continue;
      const [left, right] = other.indices[0] < node.indices[0] ? [other, node] : [node, other];
      joined.push({ xor: left.xor ^ right.xor, indices: [...left.indices, ...right.indices] });
    }
    groups.get(key).push(node);
  }
  return joined;
}

const disjoint = (a, b) => !a.some((index) => b.includes(index));

/** Every tree of height k whose siblings collide, whatever its last digit. */
function growTrees(header, puzzle, allowed = disjoint) {
  const [leafOf, bits] = [leavesOf(header, puzzle), digitBits(puzzle)];
  let nodes = Array.from({ length: 2 ** (bits + 1) }, (_, index) => ({
    xor: leafOf(index),
    indices: [index],
  }));
  for (let left = puzzle.k; left > 0; left--) nodes = pairUp(nodes, left * bits, allowed);
  return nodes;
}

/** Every solution that exists, encoded and sorted. */
function solveAll(header, puzzle) {
  const solved = growTrees(header, puzzle).filter(({ xor }) => xor === 0n);
  return solved.map(({ indices }) => encode(indices, puzzle)).sort(Buffer.compare);
}

/** A header and a solution as a block holds them. */
function serialise(header, solution) {
  const size = solution.length;
  return Buffer.concat([header, Buffer.from(size < 253 ? [size] : [253, size % 256, size >> 8]), solution]);
}

const sha256 = (bytes) => createHash('sha256').update(bytes).digest();
const blockHash = (header, solution) => sha256(sha256(serialise(header, solution)));
const littleEndianValue = (bytes) => toBigInt(Buffer.from(bytes).reverse());

module.exports = { encode, faultsOf, growTrees, solveAll, serialise, blockHash, toBigInt, littleEndianValue };
