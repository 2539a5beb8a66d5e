'use strict';

// What the quick and the slow tests over the outside vectors share.

const { equihash } = require('tricrypt');
const { fromHex, hex } = require('../support');

const puzzleOf = ({ n, k, personalization, variant }) => ({
  n,
  k,
  personalization,
  format: variant === 'summed' ? 'summed' : 'zcash',
});

const headerOf = ({ input, nonce }) => fromHex(input + nonce);

/** Whether solving takes hundreds of megabytes or more. */
const isLarge = ({ n, k }) => Math.floor(n / (k + 1)) > 20;

function referenceOf({ n, k, seed, nonce }) {
  const header = Buffer.concat([fromHex(seed), Buffer.from(Uint32Array.of(nonce).buffer)]);
  return { header, puzzle: { n, k, format: 'reference' } };
}

/** The solver must find the listed set or, where that is not known to be complete, at least it. */
async function checkSet(t, entry) {
  const found = (await equihash.solve(headerOf(entry), puzzleOf(entry))).map(hex);
  const listed = entry.complete === false ? found.filter((one) => entry.solutions.includes(one)) : found;
  t.deepEqual(
    listed,
    entry.solutions.toSorted(),
    `${entry.n}/${entry.k}: ${entry.solutions.length} solutions`,
  );
}

async function checkReference(t, entry) {
  const { header, puzzle } = referenceOf(entry);
  const found = (await equihash.solve(header, puzzle)).map((one) => String(equihash.toIndices(one, puzzle)));
  t.ok(found.includes(String(entry.canonical)), `${entry.n}/${entry.k} finds the authors' solution`);
}

module.exports = { puzzleOf, headerOf, isLarge, referenceOf, checkSet, checkReference };
