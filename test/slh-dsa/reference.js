'use strict';

// A plain verifier for the 128-bit sets over any XOF, straight from FIPS 205 (algorithms 8, 11, 13, 17 and 20).
// No other software has the Gimli and Xoodyak sets, so this is their second implementation.

const N = 16;
const SHAPES = {
  s: { layers: 7, xmssHeight: 9, forsTrees: 14, forsHeight: 12 },
  f: { layers: 22, xmssHeight: 3, forsTrees: 33, forsHeight: 6 },
};

const toNumber = (bytes) => BigInt(`0x${bytes.toString('hex')}`);

/** The first `count` digits of `bytes`, of `bits` bits each. */
function digitsOf(bytes, bits, count) {
  const digit = (_, i) => BigInt.asUintN(bits, toNumber(bytes) >> BigInt(8 * bytes.length - bits * (i + 1)));
  return Array.from({ length: count }, digit).map(Number);
}

/** Gives the next `size` bytes at each call. */
function readerOf(bytes) {
  let offset = 0;
  return (size) => bytes.subarray(offset, (offset += size));
}

/** Pure mode with no context. `xof(bytes, { length })` is the hash, and `shape` is 's' or 'f'. */
function referenceVerify(xof, shape, signature, message, publicKey) {
  const { layers, xmssHeight, forsTrees, forsHeight } = SHAPES[shape];
  const next = readerOf(signature);
  const treeBits = (layers - 1) * xmssHeight;
  const sizes = [forsTrees * forsHeight, treeBits, xmssHeight].map((bits) => Math.ceil(bits / 8));
  const hashed = Buffer.concat([next(N), publicKey, Buffer.alloc(2), message]);
  const [forsBytes, treeBytes, leafBytes] = sizes.map(
    readerOf(xof(hashed, { length: sizes[0] + sizes[1] + sizes[2] })),
  );
  let layer = 0;
  let tree = BigInt.asUintN(treeBits, toNumber(treeBytes));
  let leaf = Number(BigInt.asUintN(xmssHeight, toNumber(leafBytes)));

  const hash = (words, nodes) => {
    const address = Buffer.alloc(32);
    address.writeUInt32BE(layer);
    address.writeBigUInt64BE(tree, 8);
    words.forEach((word, i) => address.writeUInt32BE(word, 16 + 4 * i));
    return xof(Buffer.concat([publicKey.subarray(0, N), address, ...nodes]), { length: N });
  };
  const climb = (type, pair, node, index, height) => {
    for (let z = 1; z <= height; z++, index >>= 1) {
      node = hash([type, pair, z, index >> 1], index % 2 ? [next(N), node] : [node, next(N)]);
    }
    return node;
  };

  const roots = digitsOf(forsBytes, forsHeight, forsTrees).map((digit, i) => {
    const index = (i << forsHeight) + digit;
    return climb(3, leaf, hash([3, leaf, 0, index], [next(N)]), index, forsHeight);
  });
  let node = hash([4, leaf], roots);
  for (; layer < layers; layer++) {
    const digits = digitsOf(node, 4, 2 * N);
    const checksum = digits.reduce((sum, digit) => sum + 15 - digit, 0);
    const ends = [...digits, checksum >> 8, (checksum >> 4) & 15, checksum & 15].map((digit, chain) => {
      let end = next(N);
      for (let step = digit; step < 15; step++) end = hash([0, leaf, chain, step], [end]);
      return end;
    });
    node = climb(2, 0, hash([1, leaf], ends), leaf, xmssHeight);
    leaf = Number(BigInt.asUintN(xmssHeight, tree));
    tree >>= BigInt(xmssHeight);
  }
  return node.equals(publicKey.subarray(N));
}

module.exports = { referenceVerify };
