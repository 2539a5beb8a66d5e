'use strict';

const { isDeepStrictEqual } = require('node:util');
const test = require('tape');
const tricrypt = require('tricrypt');
const { hex, fromHex, holdsForAll, seededBytes } = require('../support');
const { NAMES, model } = require('./models');

const { hash160, merkle, sha256, sha512 } = tricrypt;

const BITCOIN = { scheme: 'bitcoin' };
const RFC6962 = { hash: sha256 };
const LEAVES = Array.from({ length: 1100 }, (_, i) => seededBytes(i, 32));
const join = (...parts) => Buffer.concat(parts);

/** RFC 6962, section 2.1, as it is written there. */
function rfcRoot(leaves, hash = (data) => model('sha256', data)) {
  if (leaves.length < 2) return hash(leaves.length ? join(Buffer.of(0), leaves[0]) : join());
  const split = 2 ** Math.ceil(Math.log2(leaves.length) - 1);
  return hash(join(Buffer.of(1), rfcRoot(leaves.slice(0, split), hash), rfcRoot(leaves.slice(split), hash)));
}

const bitcoinParent = (left, right = left) => model('sha256d', join(left, right));

function bitcoinRoot(nodes) {
  if (nodes.length === 1) return nodes[0];
  return bitcoinRoot(nodes.flatMap((node, i) => (i % 2 ? [] : [bitcoinParent(node, nodes[i + 1])])));
}

function flipped(bytes, at) {
  const copy = Buffer.from(bytes);
  copy[at] ^= 1;
  return copy;
}

test('merkle: gives the root of Bitcoin block 100000', (t) => {
  const wireOrder = (text) => fromHex(text).reverse();
  const ids = [
    '8c14f0db3df150123e6f3dbbf30f8b955a8249b62ac1d1ff16284aefa3d06d87',
    'fff2525b8931402dd09222c50775608f75787bd2b87e56995a7bdd30f79702c4',
    '6359f0868171b1d194cbee1af2f16ea598ae8fad666d9b012c8ed2b79a236ec4',
    'e9a66845e05d5abc0ad04ec80f774a7e585c6e8db975962d069a522137b80c1d',
  ];
  const root = 'f3e94742aca4b5ef85488dc37c06c3282295ffec960994b2c0d5ac2a25a95766';
  t.equal(hex(merkle.root(ids.map(wireOrder), BITCOIN).reverse()), root);
  t.end();
});

test('merkle: roots follow the definitions', (t) => {
  const lists = [...Array(40).keys(), 511, 512, 513, 1100].map((size) => LEAVES.slice(0, size));
  holdsForAll(t, lists, (leaves) => merkle.root(leaves, RFC6962).equals(rfcRoot(leaves)), 'rfc6962');
  holdsForAll(
    t,
    lists.slice(1),
    (leaves) => merkle.root(leaves, BITCOIN).equals(bitcoinRoot(leaves)),
    'bitcoin',
  );

  const mixed = [0, 1, 63, 127, 128, 700, 5].map((size) => seededBytes('leaf', size));
  const rootWith = (name) => rfcRoot(mixed, (data) => model(name, data, { length: 32 }));
  const agrees = (name) => merkle.root(mixed, { hash: tricrypt[name] }).equals(rootWith(name));
  holdsForAll(
    t,
    NAMES.filter((name) => !['sha512', 'ripemd160', 'hash160'].includes(name)),
    agrees,
    'every hash, over leaves of mixed sizes',
  );
  t.equal(hex(merkle.root(mixed)), hex(rootWith('blake2b')), 'BLAKE2b-256 by default');
  t.end();
});

for (const [scheme, base] of Object.entries({ rfc6962: RFC6962, bitcoin: BITCOIN })) {
  test(`merkle, ${scheme}: a proof verifies, and fails after any change`, (t) => {
    const cases = [1, 2, 3, 4, 5, 6, 7, 8, 11, 13, 17].flatMap((size) => {
      const leaves = LEAVES.slice(0, size);
      const root = merkle.root(leaves, base);
      return leaves.map((leaf, index) => ({ proof: merkle.prove(leaves, index, base), leaf, root, size }));
    });
    const passes = ({ proof, leaf, root, size }) => merkle.verify(proof, leaf, root, { ...base, size });
    holdsForAll(t, cases, passes, 'every leaf');

    const withProof = (entry, change) => ({ ...entry, proof: { ...entry.proof, ...change } });
    const eachNode = (entry, change) =>
      entry.proof.path.map((node, i, path) => withProof(entry, { path: path.with(i, change(node)) }));
    const forgeries = {
      'another leaf': (entry) => [{ ...entry, leaf: flipped(entry.leaf, 31) }],
      'a longer leaf': (entry) => [{ ...entry, leaf: join(entry.leaf, Buffer.of(0)) }],
      'another root': (entry) => [0, 31].map((at) => ({ ...entry, root: flipped(entry.root, at) })),
      'a longer root': (entry) => [{ ...entry, root: join(entry.root, Buffer.of(0)) }],
      'another node': (entry) => eachNode(entry, (node) => flipped(node, 31)),
      'a longer node': (entry) => eachNode(entry, (node) => join(node, Buffer.of(0))),
      'a shorter node': (entry) => eachNode(entry, (node) => node.subarray(0, 31)),
      'a longer path': (entry) =>
        [1, 64, 1000].map((extra) =>
          withProof(entry, { path: [...entry.proof.path, ...Array(extra).fill(entry.root)] }),
        ),
      'a shorter path': (entry) =>
        entry.size > 1 ? [withProof(entry, { path: entry.proof.path.slice(0, -1) })] : [],
      'another index': (entry) =>
        [...Array(40).keys(), -1, 0.5, NaN, 2 ** 32 + entry.proof.index, 2 ** 53]
          .filter((index) => index !== entry.proof.index)
          .map((index) => withProof(entry, { index })),
      'a size that is not the trusted one': (entry) =>
        [-1, 1].map((by) => withProof(entry, { size: entry.size + by })),
    };
    for (const [name, forge] of Object.entries(forgeries)) {
      holdsForAll(t, cases.flatMap(forge), (entry) => passes(entry) === false, name);
    }
    t.end();
  });
}

test('merkle, rfc6962: needs no trusted size, but the size must fit', (t) => {
  const leaves = LEAVES.slice(0, 4);
  const passes = (size) =>
    merkle.verify({ ...merkle.prove(leaves, 3), size }, leaves[3], merkle.root(leaves));
  t.deepEqual([4, 0, 3, 5, -4, 4.5, 2 ** 32 + 4, 2 ** 53 - 1, Infinity].filter(passes), [4]);
  t.end();
});

test('merkle, bitcoin: refuses what mimics another tree', (t) => {
  const [a, b, c, d, e, f] = LEAVES;
  for (const leaves of [
    [a, b, c, c],
    [a, b, c, d, e, f, e, f],
    [a, a],
  ]) {
    t.throws(() => merkle.root(leaves, BITCOIN), { code: 'ERR_TC_ENCODING' }, `root of ${leaves.length}`);
    t.throws(() => merkle.prove(leaves, 0, BITCOIN), { code: 'ERR_TC_ENCODING' }, 'and proof');
  }
  t.equal(hex(merkle.root([a, b, b], BITCOIN)), hex(bitcoinRoot([a, b, b])), 'equal cousins are no mimicry');

  const passes = (proof, leaf, root, size = proof.size) =>
    merkle.verify(proof, leaf, root, { ...BITCOIN, size });
  const [ab, cd] = [bitcoinParent(a, b), bitcoinParent(c, d)];
  const [three, four] = [bitcoinRoot([a, b, c]), bitcoinRoot([a, b, c, d])];
  t.ok(passes({ index: 2, size: 3, path: [c, ab] }, c, three), 'the odd leaf is its own sibling');
  t.notOk(passes({ index: 3, size: 4, path: [c, ab] }, c, three), 'its double is no fourth leaf');
  t.notOk(passes({ index: 2, size: 3, path: [d, ab] }, c, four), 'it has no other sibling');
  t.notOk(passes({ index: 0, size: 2, path: [cd] }, ab, four, 4), 'an inner node is no leaf');
  t.notOk(passes({ index: 0, size: 1, path: [] }, join(a, b), Buffer.alloc(32)), 'a leaf has 32 bytes');
  t.end();
});

test("merkle: throws for the caller's mistakes", (t) => {
  const leaves = LEAVES.slice(0, 3);
  const [leaf, root, proof] = [leaves[0], merkle.root(leaves), merkle.prove(leaves, 0)];
  const mistakes = {
    ERR_TC_TYPE: [
      () => merkle.root(leaf),
      () => merkle.root([leaf, 'text']),
      () => merkle.root([leaf, 'text'], BITCOIN),
      () => merkle.prove(leaves, '0'),
      () => merkle.verify(null, leaf, root),
      () => merkle.verify({ ...proof, index: '0' }, leaf, root),
      () => merkle.verify({ ...proof, size: 3n }, leaf, root),
      () => merkle.verify({ ...proof, path: join(...proof.path) }, leaf, root),
      () => merkle.verify({ ...proof, path: proof.path.map(hex) }, leaf, root),
      () => merkle.verify(proof, hex(leaf), root),
      () => merkle.verify(proof, leaf, hex(root)),
    ],
    ERR_TC_LENGTH: [
      () => merkle.root([], BITCOIN),
      () => merkle.root([leaf, leaf.subarray(1)], BITCOIN),
      () => merkle.prove([], 0),
    ],
    ERR_TC_OPTION: [
      ...[
        { scheme: 'sia' },
        { hash: sha512 },
        { hash: hash160 },
        { hash: 'sha256' },
        { hash: (data) => sha256(data) },
        { size: 3 },
      ].map((options) => () => merkle.root(leaves, options)),
      ...[-1, 3, 0.5].map((index) => () => merkle.prove(leaves, index)),
      () => merkle.verify(proof, leaf, root, BITCOIN),
      () => merkle.verify(proof, leaf, root, { size: '3' }),
    ],
    ERR_TC_LIMIT: [() => merkle.root(Object.assign([], { length: 2 ** 31 }))],
  };
  for (const [code, calls] of Object.entries(mistakes)) {
    for (const call of calls) t.throws(call, { code }, String(call));
  }
  t.end();
});

/** RFC 6962, section 2.1.1. */
function rfcPath(leaves, index) {
  if (leaves.length === 1) return [];
  const split = 2 ** Math.ceil(Math.log2(leaves.length) - 1);
  const [left, right] = [leaves.slice(0, split), leaves.slice(split)];
  return index < split
    ? [...rfcPath(left, index), rfcRoot(right)]
    : [...rfcPath(right, index - split), rfcRoot(left)];
}

test('merkle.proveAll: gives the proof of each leaf', (t) => {
  const lists = Array.from({ length: 18 }, (_, i) => LEAVES.slice(0, i + 1));
  const followsRfc = (leaves) =>
    isDeepStrictEqual(
      merkle.proveAll(leaves, RFC6962),
      leaves.map((_, index) => ({ index, size: leaves.length, path: rfcPath(leaves, index) })),
    );
  holdsForAll(t, lists, followsRfc, "RFC 6962's definition");

  for (const [options, rootOf] of [
    [RFC6962, rfcRoot],
    [BITCOIN, bitcoinRoot],
  ]) {
    const holds = (leaves) => {
      const [proofs, root, size] = [merkle.proveAll(leaves, options), rootOf(leaves), leaves.length];
      return (
        leaves.every((leaf, index) => merkle.verify(proofs[index], leaf, root, { ...options, size })) &&
        isDeepStrictEqual(proofs.at(-1), merkle.prove(leaves, size - 1, options)) &&
        isDeepStrictEqual(merkle.proveAll(join(...leaves), { ...options, itemLength: 32 }), proofs)
      );
    };
    holdsForAll(t, [...lists, LEAVES.slice(0, 515)], holds, `${rootOf.name}: each verifies, packed or not`);
  }
  const nodes = merkle.proveAll(LEAVES.slice(0, 9)).flatMap(({ path }) => path);
  t.equal(new Set(nodes).size, 2 * 9 - 2, 'each node below the root is one Buffer');
  t.end();
});

test('merkle.proveAll: refuses the trees that root refuses', (t) => {
  const [a, b] = LEAVES;
  t.deepEqual(merkle.proveAll([]), []);
  t.throws(() => merkle.proveAll([], BITCOIN), { code: 'ERR_TC_LENGTH' });
  t.throws(() => merkle.proveAll([a, b.subarray(1)], BITCOIN), { code: 'ERR_TC_LENGTH' });
  t.throws(() => merkle.proveAll([a, b, a, b], BITCOIN), { code: 'ERR_TC_ENCODING' });
  t.end();
});
