'use strict';

const { Readable } = require('node:stream');
const { pipeline } = require('node:stream/promises');
const { bytesIn, column, fileOfZeros } = require('./support');

const nodeCrypto = (name, options) => ({
  'node:crypto': (crypto, [data]) =>
    options
      ? () => crypto.createHash(name, options).update(data).digest()
      : () => crypto.hash(name, data, 'buffer'),
});

const hashWasm = (factory, ...args) => ({
  async 'hash-wasm'(library, [data]) {
    const hasher = await library[factory](...args);
    return () => hasher.init().update(data).digest('binary');
  },
});

const pureJavaScript = (name) => ({
  blakejs:
    (blakejs, [data]) =>
    () =>
      blakejs[name](data),
  '@noble/hashes/blake2.js':
    (noble, [data]) =>
    () =>
      noble[name](data),
});

const sodiumHash = (name, length, outputOf) => ({
  'sodium-native'(sodium, [data]) {
    const [hash, output] = [sodium[name], outputOf(length)];
    return () => {
      const digest = output();
      hash(digest, data);
      return digest;
    };
  },
});
const freshOutput = (length) => () => Buffer.allocUnsafe(length);
const reusedOutput = (length) => {
  const digest = Buffer.alloc(length);
  return () => digest;
};

const sha256d = (crypto, data) => crypto.hash('sha256', crypto.hash('sha256', data, 'buffer'), 'buffer');

const HASHES = {
  blake2b: {
    sizes: ['3B', '256B', '4KiB', '1MiB'],
    rivals: {
      ...nodeCrypto('blake2b512'),
      ...sodiumHash('crypto_generichash', 64, freshOutput),
      ...hashWasm('createBLAKE2b'),
      ...pureJavaScript('blake2b'),
    },
    crates: ['blake2b_simd'],
  },
  blake2s: {
    sizes: ['3B', '256B', '1MiB'],
    rivals: { ...nodeCrypto('blake2s256'), ...hashWasm('createBLAKE2s'), ...pureJavaScript('blake2s') },
    crates: ['blake2s_simd', 'crrl'],
  },
  blake2bp: { crates: ['blake2b_simd'] },
  blake2sp: { crates: ['blake2s_simd'] },
  blake2xb: { options: { length: 64 } },
  blake2xs: { options: { length: 32 } },
  sha256: {
    sizes: ['64B', '1MiB'],
    rivals: { ...nodeCrypto('sha256'), ...hashWasm('createSHA256') },
    crates: ['aws-lc-rs'],
  },
  sha256d: {
    rivals: {
      'node:crypto':
        (crypto, [data]) =>
        () =>
          sha256d(crypto, data),
    },
    crates: ['aws-lc-rs'],
  },
  sha512: { rivals: { ...nodeCrypto('sha512'), ...hashWasm('createSHA512') }, crates: ['aws-lc-rs'] },
  sha3_256: { rivals: { ...nodeCrypto('sha3-256'), ...hashWasm('createSHA3', 256) }, crates: ['aws-lc-rs'] },
  keccak256: {
    sizes: ['64B', '1MiB'],
    rivals: {
      ...hashWasm('createKeccak', 256),
      'keccak/bindings':
        (create, [data]) =>
        () =>
          create('keccak256').update(data).digest(),
    },
    crates: ['keccak-asm'],
  },
  ripemd160: { rivals: { ...nodeCrypto('ripemd160'), ...hashWasm('createRIPEMD160') }, crates: ['ripemd'] },
  hash160: {
    sizes: ['33B'],
    rivals: {
      'node:crypto':
        (crypto, [data]) =>
        () =>
          crypto.hash('ripemd160', crypto.hash('sha256', data, 'buffer'), 'buffer'),
    },
    crates: ['ripemd'],
  },
  shake256: { options: { length: 32 }, rivals: nodeCrypto('shake256', { outputLength: 32 }) },
  gimli: { crates: ['gimli-permutation'] },
  xoodyak: { crates: ['xoodyak'] },
};

const oneMessage = (operation, size) => ({
  name: `${operation}/${size}`,
  bytes: bytesIn(size),
  inputs: () => [column('message', 1, bytesIn(size))],
});

const oneShots = Object.entries(HASHES).flatMap(([hash, { sizes = ['1MiB'], options, ...rivals }]) =>
  sizes.map((size) => ({
    ...oneMessage(hash, size),
    ours:
      ({ [hash]: digest }, [data]) =>
      () =>
        digest(data, options),
    ...rivals,
  })),
);

const into = {
  ...oneMessage('blake2b.into', '64B'),
  ours({ blake2b }, [data]) {
    const digest = Buffer.alloc(64);
    return () => blake2b.into(digest, data);
  },
  rivals: sodiumHash('crypto_generichash', 64, reusedOutput),
  operation: 'blake2b',
  crates: ['blake2b_simd'],
};

const manyMessages = (operation, items, size) => ({
  name: `${operation}/${items}x${size}`,
  items,
  bytes: bytesIn(size),
  inputs: () => [column('message', items, bytesIn(size))],
  memory: true,
  ...(items > 4096 && { levels: 'top', slow: true }),
});

const many = (hash, items, size, rivals) => ({
  ...manyMessages(`${hash}.many`, items, size),
  ours: (tricrypt, messages) => () => tricrypt[hash].many(messages, HASHES[hash].options),
  crates: HASHES[hash].crates,
  ...rivals,
});

/** The rivals get the same messages as for `many`. Ours are joined before the clock starts. */
const packed = (hash, items, size, rivals) => ({
  ...many(hash, items, size, rivals),
  name: `${hash}.many.packed/${items}x${size}`,
  operation: `${hash}.many`,
  ours(tricrypt, messages) {
    const [joined, options] = [Buffer.concat(messages), { itemLength: bytesIn(size) }];
    return () => tricrypt[hash].many(joined, options);
  },
});

const BLAKE2B_LOOPS = {
  rivals: {
    'sodium-native'(sodium, messages) {
      const digests = messages.map(() => Buffer.alloc(64));
      return () => {
        for (let row = 0; row < messages.length; row++)
          sodium.crypto_generichash(digests[row], messages[row]);
        return digests;
      };
    },
  },
};

const nodeLoop = (hash) => ({
  rivals: { 'node:crypto': (crypto, messages) => () => messages.map((data) => hash(crypto, data)) },
});
const NODE_LOOPS = {
  sha256d: nodeLoop(sha256d),
  shake256: {
    ...nodeLoop((crypto, data) => crypto.createHash('shake256', { outputLength: 32 }).update(data).digest()),
    levels: 'native',
  },
};

/** RFC 6962's tree, a level at a time, in buffers that are allocated before the clock starts. */
function sodiumMerkle(sodium, leaves) {
  const nodes = leaves.map(() => Buffer.alloc(32));
  const [leaf, pair] = [Buffer.alloc(1 + leaves[0].length, 0), Buffer.alloc(1 + 64, 1)];
  return () => {
    for (let index = 0; index < leaves.length; index++) {
      leaf.set(leaves[index], 1);
      sodium.crypto_generichash(nodes[index], leaf);
    }
    for (let count = leaves.length; count > 1; count = (count + 1) >> 1) {
      for (let index = 0; index + 1 < count; index += 2) {
        pair.set(nodes[index], 1);
        pair.set(nodes[index + 1], 33);
        sodium.crypto_generichash(nodes[index >> 1], pair);
      }
      if (count & 1) nodes[count >> 1].set(nodes[count - 1]);
    }
    return nodes[0];
  };
}

const merkleRoot = (items) => ({
  ...manyMessages('merkle.root', items, '256B'),
  ours:
    ({ merkle }, leaves) =>
    () =>
      merkle.root(leaves),
  rivals: { 'sodium-native': sodiumMerkle },
  crates: ['blake2b_simd'],
});

/** Bitcoin's tree, which merkletreejs also builds. Their paths are the same if the count is a power of two. */
const merkleProveAll = (items) => ({
  ...manyMessages('merkle.proveAll', items, '32B'),
  ours: ({ merkle }, leaves) => ({
    run: () => merkle.proveAll(leaves, { scheme: 'bitcoin' }),
    encode: (proofs) => proofs.flatMap(({ path }) => path),
  }),
  rivals: {
    merkletreejs({ MerkleTree }, leaves) {
      const crypto = require('node:crypto');
      return {
        run() {
          const tree = new MerkleTree(leaves, (pair) => sha256d(crypto, pair), { duplicateOdd: true });
          return leaves.map((leaf, index) => tree.getProof(leaf, index));
        },
        encode: (proofs) => proofs.flat().map(({ data }) => data),
      };
    },
  },
});

const stream = {
  ...manyMessages('sha256.stream', 256, '64KiB'),
  ours:
    ({ sha256 }, chunks) =>
    () =>
      pipeline(Readable.from(chunks), sha256.stream),
  rivals: {
    'node:crypto': (crypto, chunks) => async () => {
      const hasher = crypto.createHash('sha256');
      await pipeline(Readable.from(chunks), hasher);
      return hasher.read();
    },
  },
  levels: 'top',
};

const file = {
  name: 'blake2b.file/256MiB',
  bytes: bytesIn('256MiB'),
  inputs: () => [fileOfZeros(bytesIn('256MiB'))],
  ours:
    ({ blake2b }, [path]) =>
    () =>
      blake2b.file(String(path)),
  rivals: {
    'node:crypto':
      (crypto, [path]) =>
      async () => {
        const hasher = crypto.createHash('blake2b512');
        for await (const chunk of require('node:fs').createReadStream(path)) hasher.update(chunk);
        return hasher.digest();
      },
  },
  levels: 'top',
  seconds: 1.2,
  memory: true,
  slow: true,
};

module.exports = [
  ...oneShots,
  into,
  many('blake2b', 4096, '256B', BLAKE2B_LOOPS),
  packed('blake2b', 4096, '256B', BLAKE2B_LOOPS),
  many('blake2b', 40960, '256B', BLAKE2B_LOOPS),
  many('blake2b', 4096, '1KiB', BLAKE2B_LOOPS),
  many('blake2s', 4096, '256B'),
  ...Object.keys(HASHES).map((hash) => many(hash, 4096, '64B', NODE_LOOPS[hash] ?? { levels: 'native' })),
  merkleRoot(4096),
  merkleRoot(40960),
  merkleProveAll(4096),
  { ...merkleProveAll(40960), rivals: undefined, seconds: 1 },
  stream,
  file,
];
