'use strict';

const { equihash } = require('tricrypt');
const { vectorTest, holdsForAll, fromHex, hex } = require('../support');
const { serialise } = require('./oracle');
const { puzzleOf, headerOf, isLarge, referenceOf, checkSet, checkReference } = require('./vector-sets');

const { chains } = equihash;
const shown = (hash) => hex(Buffer.from(hash).reverse());
const same = (a, b) => String(a) === String(b);

/** The preset whose name and parameters fit a block, if there is one. */
function presetOf({ chain, network, n, k }) {
  const name = chain + (network === 'mainnet' ? '' : network);
  const presets = Object.entries(chains).filter(([key]) =>
    [name, `${name}${n}_${k}`].includes(key.toLowerCase()),
  );
  return presets.find(([, preset]) => preset.n === n)?.[1];
}

const blockOf = (entry) => serialise(fromHex(entry.header), fromHex(entry.solution));

vectorTest('equihash: real blocks', 'equihash/blocks.json', async (t, { vectors }) => {
  const anyTarget = (entry) => ({ ...puzzleOf(entry), powLimit: 2n ** 256n - 1n });
  holdsForAll(t, vectors, (entry) => equihash.verifyBlockHeader(blockOf(entry), anyTarget(entry)), 'verify');
  holdsForAll(
    t,
    vectors,
    (entry) => shown(equihash.parseBlockHeader(blockOf(entry)).hash) === entry.hash,
    'hash',
  );

  const isRebuilt = (entry) => {
    const bytes = blockOf(entry);
    const block = equihash.parseBlockHeader(bytes);
    const hasBits = equihash.targetToBits(equihash.bitsToTarget(block.bits)) === block.bits;
    return hasBits && block.size === bytes.length && equihash.serializeBlockHeader(block).equals(bytes);
  };
  holdsForAll(t, vectors, isRebuilt, 'serialised again, bits included');
  const isWinningShare = (entry) => {
    const options = { ...anyTarget(entry), target: 0n };
    const { fault, hash, isBlock } = equihash.checkShare(
      fromHex(entry.header),
      fromHex(entry.solution),
      options,
    );
    return fault === undefined && isBlock && shown(hash) === entry.hash;
  };
  holdsForAll(t, vectors, isWinningShare, 'as shares');

  // This block is from a trial network: the public testnet has 200/9 at its height, and a harder limit.
  const isTrial = ({ chain, height }) => chain === 'bitcoingold' && height === 140;
  const preset = vectors.filter((entry) => presetOf(entry) && !isTrial(entry));
  holdsForAll(t, preset, (entry) => equihash.verifyBlockHeader(blockOf(entry), presetOf(entry)), 'by preset');
  const others = vectors.filter((entry) => !presetOf(entry)).map((entry) => entry.chain);
  t.deepEqual(others, ['bitcoinprivate', 'hush', 'snowgem'], 'chains without a preset');

  const failing = vectors.flatMap((entry, i) => (equihash.verifyBlockHeader(blockOf(entry)) ? [] : [i]));
  t.deepEqual(await equihash.findInvalidBlockHeadersAsync(vectors.map(blockOf)), failing, 'as a list');
});

vectorTest('equihash: valid and forged solutions', 'equihash/validator.json', (t, { vectors }) => {
  const isJudged = (entry) => {
    const fault = equihash.findFault(headerOf(entry), fromHex(entry.solution), puzzleOf(entry));
    return entry.valid ? fault === undefined : entry.faults.includes(fault);
  };
  holdsForAll(t, vectors, isJudged, 'each gets one of its faults');
  const whole = vectors.filter(({ faults }) => !faults.includes('length'));
  const decodes = (entry) =>
    same(equihash.toIndices(fromHex(entry.solution), puzzleOf(entry)), entry.indices);
  const encodes = (entry) => hex(equihash.fromIndices(entry.indices, puzzleOf(entry))) === entry.solution;
  holdsForAll(t, whole, (entry) => decodes(entry) && encodes(entry), 'both encodings agree');
});

for (const file of ['solver-sets', 'tromp-sets']) {
  vectorTest('equihash: sets of solutions', `equihash/${file}.json`, async (t, { vectors }) => {
    const verifies = (entry) => (one) => equihash.verify(headerOf(entry), fromHex(one), puzzleOf(entry));
    holdsForAll(t, vectors, (entry) => entry.solutions.every(verifies(entry)), 'all verify');
    for (const entry of vectors.filter((entry) => !isLarge(entry))) await checkSet(t, entry);
  });
}

vectorTest("equihash: TrustNote's proofs", 'equihash/tromp-sets.json', async (t, { vectors }) => {
  const entry = vectors.find(({ trustnoteHash }) => trustnoteHash);
  const header = headerOf(entry);
  const options = { nonceStart: header.readUInt32LE(136), nonceCount: 1, target: chains.trustNote.powLimit };
  const hashes = [];
  for await (const { hash } of equihash.mine(header, { ...chains.trustNote, ...options }))
    hashes.push(hex(hash));
  t.deepEqual(hashes, [entry.trustnoteHash], 'only the published hash meets the limit');
});

vectorTest("equihash: Flux's summed format", 'equihash/summed.json', (t, { vectors }) => {
  const verifies = (options) => (entry) =>
    equihash.verify(fromHex(entry.header), fromHex(entry.solution), options);
  holdsForAll(t, vectors, verifies(chains.flux), 'verify');
  t.notOk(vectors.some(verifies({ ...chains.flux, format: 'zcash' })), 'but not without the sums');
  const meetsTarget = (entry) => equihash.verifyBlockHeader(blockOf(entry), chains.flux);
  holdsForAll(t, vectors, (entry) => meetsTarget(entry) === 'hash' in entry, 'only the mined one is a block');
});

vectorTest(
  'equihash: the reference format',
  'equihash/reference-format.json',
  async (t, { vectors, invalid }) => {
    const faultOf = (entry, indices) => {
      const { header, puzzle } = referenceOf(entry);
      try {
        return equihash.findFault(header, equihash.fromIndices(indices, puzzle), puzzle);
      } catch ({ code }) {
        return { ERR_TC_LENGTH: 'length', ERR_TC_ENCODING: 'range' }[code] ?? code;
      }
    };
    holdsForAll(t, vectors, (entry) => faultOf(entry, entry.indices) === entry.faults[0], 'as output');
    holdsForAll(t, vectors, (entry) => faultOf(entry, entry.canonical) === undefined, 'in canonical order');
    holdsForAll(
      t,
      vectors,
      (entry) => same(equihash.canonicalize(entry.indices), entry.canonical),
      'canonicalize',
    );
    holdsForAll(t, invalid, (entry) => entry.faults.includes(faultOf(entry, entry.indices)), 'forgeries');
    for (const entry of vectors.filter((entry) => !isLarge(entry))) await checkReference(t, entry);
  },
);
