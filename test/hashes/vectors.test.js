'use strict';

const tricrypt = require('tricrypt');
const { vectorTest, holdsForAll, hex, fromHex } = require('../support');

const { merkle, blake2b, sha256 } = tricrypt;

const counting = (length, modulus) => Uint8Array.from({ length }, (_, i) => i % modulus);

/** Whether one call, a hasher and `many` all give `out`. */
function gives(out, name, message, options) {
  const hash = tricrypt[name];
  const all = /^(keccak|ripemd|hash160)/.test(name) ? {} : { length: out.length / 2, ...options };
  const half = message.length >> 1;
  const hasher = hash.create(all).update(message.subarray(0, half)).update(message.subarray(half));
  return (
    hex(hash(message, all)) === out &&
    hex(hasher.digest()) === out &&
    hex(hash.many(Array(5).fill(message), all)) === out.repeat(5)
  );
}

const givesKeyed = (entry) => gives(entry.out, entry.hash, fromHex(entry.in), { key: fromHex(entry.key) });

vectorTest("BLAKE2: the authors' known answers", 'hashes/blake2-kat.json.gz', (t, { cases }) => {
  holdsForAll(t, cases, givesKeyed, 'all six variants');
});

vectorTest('BLAKE2: RFC 7693', 'hashes/blake2-rfc7693.json', (t, { abc, cases, selfTest }) => {
  holdsForAll(t, [...abc, ...cases], givesKeyed, 'examples and self-test cases');
  for (const { hash, grandHash } of selfTest) {
    const digests = cases.filter((entry) => entry.hash === hash).map(({ out }) => fromHex(out));
    t.equal(hex(tricrypt[hash](Buffer.concat(digests), { length: 32 })), grandHash, `${hash} grand hash`);
  }
});

vectorTest('BLAKE2: the parameter block', 'hashes/blake2-params.json', (t, { cases }) => {
  const holds = ({ fanout, depth, leafLength, nodeOffset, nodeDepth, innerLength, lastNode, ...entry }) =>
    gives(entry.out, entry.hash, fromHex(entry.in), {
      key: fromHex(entry.key),
      salt: fromHex(entry.salt),
      personalization: fromHex(entry.personal),
      tree: { fanout, depth, leafLength, nodeOffset: BigInt(nodeOffset), nodeDepth, innerLength, lastNode },
    });
  holdsForAll(t, cases, holds, 'every field');
});

vectorTest('BLAKE2: long messages and outputs', 'hashes/blake2-long.json', (t, { cases }) => {
  const holds = ({ hash, inLen, key, out }) => gives(out, hash, counting(inLen, 251), { key: fromHex(key) });
  holdsForAll(t, cases, holds, 'all variants');
});

for (const name of ['gimli', 'xoodyak']) {
  vectorTest(`${name}: known answers`, `hashes/${name}.json`, (t, { hash, xof }) => {
    const holds = ({ inLen, out }) => gives(out, name, counting(inLen, 256));
    holdsForAll(t, hash, holds, 'hash');
    holdsForAll(t, xof, holds, 'extended output');
  });
}

vectorTest('Keccak-256, RIPEMD-160 and hash160', 'ecdsa/hashes.json', (t, vectors) => {
  for (const name of ['keccak256', 'ripemd160']) {
    const holds = ({ message, digest }) => gives(digest, name, fromHex(message));
    holdsForAll(t, vectors[name], holds, `${name}: known answers`);
  }
  for (const name of ['keccak256', 'ripemd160', 'hash160']) {
    const holds = (entry) => gives(entry[name], name, counting(entry.length, 251));
    holdsForAll(t, vectors.pattern, holds, `${name}: lengths round each boundary`);
  }
});

vectorTest('merkle: RFC 6962 trees', 'hashes/merkle.json', (t, { trees, siaSectors }) => {
  for (const { name, hash, leaves: texts, roots, inclusion } of trees) {
    const options = { hash: { sha256, 'blake2b-256': blake2b }[hash] };
    const leaves = texts.map(fromHex);
    const hasRoot = (root, size) => hex(merkle.root(leaves.slice(0, size), options)) === root;
    holdsForAll(t, roots, hasRoot, `${name}: roots`);
    const isProved = ({ size, index, path }) =>
      merkle.prove(leaves.slice(0, size), index, options).path.map(hex).join() === path.join() &&
      merkle.proveAll(leaves.slice(0, size), options)[index].path.map(hex).join() === path.join() &&
      merkle.verify({ index, size, path: path.map(fromHex) }, leaves[index], fromHex(roots[size]), options);
    holdsForAll(t, inclusion, isProved, `${name}: inclusion proofs`);
  }
  const hasSectorRoot = ({ dataLen, leafLen, oneAt, root }) => {
    const data = new Uint8Array(dataLen);
    if (oneAt !== null) data[oneAt] = 1;
    const leaves = Array.from({ length: dataLen / leafLen }, (_, i) =>
      data.subarray(i * leafLen, (i + 1) * leafLen),
    );
    return hex(merkle.root(leaves)) === root;
  };
  holdsForAll(t, siaSectors, hasSectorRoot, "Sia's sectors");
});
