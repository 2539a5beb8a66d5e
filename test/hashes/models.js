'use strict';

// What each hash should give: another library's digest, or else a slow, literal reading of the standard.

const { createHash } = require('node:crypto');
const { ripemd160 } = require('@noble/hashes/legacy.js');
const { keccak_256 } = require('@noble/hashes/sha3.js');

const SIGMA = [
  '0123456789abcdef',
  'ea489fd61c02b753',
  'b8c052fdae367194',
  '7931dcbe265a40f8',
  '905724afe1bc683d',
  '2c6a0b834d75fe19',
  'c51fed4a0763928b',
  'db7ec13950f4862a',
  '6fe9b308c2d714a5',
  'a2847615fb9e3cd0',
];
const QUARTERS = ['048c', '159d', '26ae', '37bf', '05af', '16bc', '278d', '349e'];
const digits = (text) => [...text].map((digit) => parseInt(digit, 16));

const BLAKE2B = { width: 64, Words: BigUint64Array, rounds: 12, rotations: [32n, 24n, 16n, 63n] };
const BLAKE2S = { width: 32, Words: Uint32Array, rounds: 10, rotations: [16n, 12n, 8n, 7n] };

/** The first `bits` bits after the point of a square root, by Newton's method. */
function rootFraction(prime, bits) {
  const square = BigInt(prime) << BigInt(2 * bits);
  let root = square;
  while (root * root > square) root = (root + square / root) / 2n;
  return BigInt.asUintN(bits, root);
}
for (const variant of [BLAKE2B, BLAKE2S]) {
  variant.iv = [2, 3, 5, 7, 11, 13, 17, 19].map((prime) => rootFraction(prime, variant.width));
}

const padded = (bytes = [], size) => Uint8Array.from({ length: size }, (_, i) => bytes[i] ?? 0);
const littleEndian = (value, size) =>
  Array.from({ length: size }, (_, i) => Number((BigInt(value) >> BigInt(8 * i)) & 255n));

/** RFC 7693, section 3.2. A word has as many bits as a digest has bytes. */
function compress({ width, iv, rounds, rotations }, h, m, counter, last, lastNode) {
  const wrap = (word) => BigInt.asUintN(width, word);
  const rotate = (word, by) => wrap((word >> by) | (word << (BigInt(width) - by)));
  const marks = [0, 0, 0, 0, counter, 0, last ? -1 : 0, last && lastNode ? -1 : 0];
  const v = [...h, ...iv.map((word, i) => word ^ wrap(BigInt(marks[i])))];
  for (let round = 0; round < rounds; round++) {
    digits(SIGMA[round % 10]).forEach((word, i) => {
      const [a, b, c, d] = digits(QUARTERS[i >> 1]);
      v[a] = wrap(v[a] + v[b] + m[word]);
      v[d] = rotate(v[d] ^ v[a], rotations[2 * (i % 2)]);
      v[c] = wrap(v[c] + v[d]);
      v[b] = rotate(v[b] ^ v[c], rotations[2 * (i % 2) + 1]);
    });
  }
  return h.map((word, i) => word ^ v[i] ^ v[i + 8]);
}

/** One node of a tree, at full width. `keyLength` may announce a key that this node does not absorb. */
function node(variant, data, { length, key = [], keyLength = key.length, salt, personalization, tree = {} }) {
  const { width, Words, iv } = variant;
  const { fanout = 1, depth = 1, leafLength = 0, nodeOffset = 0, nodeDepth = 0, innerLength = 0 } = tree;
  const wordsOf = (bytes) => Array.from(new Words(padded(bytes, 2 * width).buffer), BigInt);
  const head = [length, keyLength, fanout, depth, ...littleEndian(leafLength, 4)];
  head.push(...littleEndian(nodeOffset, width === 64 ? 8 : 6), nodeDepth, innerLength);
  const labels = [...padded(salt, width / 4), ...padded(personalization, width / 4)];
  const parameters = wordsOf([...padded(head, width / 2), ...labels]);

  const input = [...padded(key, key.length ? 2 * width : 0), ...data];
  let h = iv.map((word, i) => word ^ parameters[i]);
  for (let at = 0, last = false; !last; at += 2 * width) {
    const end = Math.min(at + 2 * width, input.length);
    last = end === input.length;
    h = compress(variant, h, wordsOf(input.slice(at, end)), end, last, tree.lastNode);
  }
  return h.flatMap((word) => littleEndian(word, width / 8));
}

function plain(variant, data, { length = variant.width, ...options }) {
  return node(variant, data, { length, ...options }).slice(0, length);
}

function parallel(variant, data, { length = variant.width, key = [] }) {
  const block = 2 * variant.width;
  const fanout = 512 / block;
  const tree = { fanout, depth: 2, innerLength: variant.width };
  const leaves = Array.from({ length: fanout }, (_, leaf) =>
    node(
      variant,
      data.filter((_, i) => Math.floor(i / block) % fanout === leaf),
      { length, key, tree: { ...tree, nodeOffset: leaf, lastNode: leaf === fanout - 1 } },
    ),
  );
  const top = { ...tree, nodeDepth: 1, lastNode: true };
  return plain(variant, leaves.flat(), { length, keyLength: key.length, tree: top });
}

function extended(variant, data, { length, key, ...labels }) {
  const { width } = variant;
  const offset = BigInt(length) << 32n;
  const seed = plain(variant, data, { ...labels, key, tree: { nodeOffset: offset } });
  return Array.from({ length: Math.ceil(length / width) }, (_, i) => {
    const tree = {
      fanout: 0,
      depth: 0,
      leafLength: width,
      nodeOffset: offset + BigInt(i),
      innerLength: width,
    };
    return plain(variant, seed, { ...labels, length: Math.min(width, length - i * width), tree });
  }).flat();
}

const rotateLeft = (word, by) => (word << by) | (word >>> (32 - by));

function permuteGimli(s) {
  for (let round = 24; round > 0; round--) {
    for (let j = 0; j < 4; j++) {
      const [x, y, z] = [rotateLeft(s[j], 24), rotateLeft(s[4 + j], 9), s[8 + j]];
      s[j] = z ^ y ^ ((x & y) << 3);
      s[4 + j] = y ^ x ^ ((x | z) << 1);
      s[8 + j] = x ^ (z << 1) ^ ((y & z) << 2);
    }
    if (round % 4 === 0) s.set([s[1] ^ (0x9e377900 + round), s[0], s[3], s[2]]);
    if (round % 4 === 2) s.set([s[2], s[3], s[0], s[1]]);
  }
}

function permuteXoodoo(a) {
  const at = (y, x) => a[4 * (y % 3) + (x & 3)];
  const step = (next) => a.set(a.map((word, i) => next(word, i >> 2, i & 3)));
  const parity = (x) => at(0, x) ^ at(1, x) ^ at(2, x);
  for (const iota of [0x58, 0x38, 0x3c0, 0xd0, 0x120, 0x14, 0x60, 0x2c, 0x380, 0xf0, 0x1a0, 0x12]) {
    step((word, y, x) => word ^ rotateLeft(parity(x - 1), 5) ^ rotateLeft(parity(x - 1), 14));
    step((word, y, x) => [word, at(1, x - 1), rotateLeft(word, 11)][y]);
    a[0] ^= iota;
    step((word, y, x) => word ^ (~at(y + 1, x) & at(y + 2, x)));
    step((word, y, x) => [word, rotateLeft(word, 1), rotateLeft(at(2, x - 2), 8)][y]);
  }
}

/** XORs each of `blocks`, and then `filler` as often as needed, into the state, permuting after each. */
function sponge(permute, blocks, filler, length) {
  const state = new Uint8Array(48);
  const output = [];
  for (let i = 0; output.length < length; i++) {
    (blocks[i] ?? filler).forEach((byte, at) => (state[at] ^= byte));
    permute(new Uint32Array(state.buffer));
    if (i >= blocks.length - 1) output.push(...state.subarray(0, 16));
  }
  return output.slice(0, length);
}

const cut = (data, count) => Array.from({ length: count }, (_, i) => [...data.slice(16 * i, 16 * i + 16)]);
const marked = (block) => [...padded(block, 47), 1];

function gimli(data, { length = 32 }) {
  const blocks = cut(data, (data.length >> 4) + 1);
  blocks.push(marked([...blocks.pop(), 1]));
  return sponge(permuteGimli, blocks, [], length);
}

function xoodyak(data, { length = 32 }) {
  const [first, ...rest] = cut(data, Math.ceil(data.length / 16) || 1).map((block) => [...block, 1]);
  return sponge(permuteXoodoo, [marked(first), ...rest], [1], length);
}

const fromNode = (name, data, outputLength) => createHash(name, { outputLength }).update(data).digest();

const MODELS = {
  blake2b: (data, options) => plain(BLAKE2B, data, options),
  blake2s: (data, options) => plain(BLAKE2S, data, options),
  blake2bp: (data, options) => parallel(BLAKE2B, data, options),
  blake2sp: (data, options) => parallel(BLAKE2S, data, options),
  blake2xb: (data, options) => extended(BLAKE2B, data, options),
  blake2xs: (data, options) => extended(BLAKE2S, data, options),
  sha256: (data) => fromNode('sha256', data),
  sha256d: (data) => fromNode('sha256', fromNode('sha256', data)),
  sha512: (data) => fromNode('sha512', data),
  sha3_256: (data) => fromNode('sha3-256', data),
  shake256: (data, { length }) => fromNode('shake256', data, length),
  keccak256: (data) => keccak_256(data),
  ripemd160: (data) => ripemd160(data),
  hash160: (data) => ripemd160(fromNode('sha256', data)),
  gimli,
  xoodyak,
};

/** The digest that the hash called `name` should give. */
const model = (name, data, options = {}) => Buffer.from(MODELS[name](data, options));

const NAMES = Object.keys(MODELS);

/** The least options that a hash needs. */
const basicOptions = (name) => (/^(blake2x|shake)/.test(name) ? { length: 40 } : {});

module.exports = { NAMES, model, basicOptions };
