'use strict';

// Solves that take up to a few gigabytes each.

const test = require('tape');
const { equihash } = require('tricrypt');
const { vectorTest, fromHex, hex, seededBytes } = require('../support');
const { faultsOf, solveAll } = require('./oracle');
const { isLarge, checkSet, checkReference, headerOf, puzzleOf } = require('./vector-sets');

for (const file of ['solver-sets', 'tromp-sets']) {
  vectorTest('equihash: large sets of solutions', `equihash/${file}.json`, async (t, { vectors }) => {
    for (const entry of vectors.filter(isLarge)) await checkSet(t, entry);
  });
}

vectorTest('equihash: large reference puzzles', 'equihash/reference-format.json', async (t, { vectors }) => {
  for (const entry of vectors.filter(isLarge)) await checkReference(t, entry);
});

vectorTest('equihash: solves a Flux block', 'equihash/summed.json', async (t, { vectors }) => {
  const found = await equihash.solve(fromHex(vectors[0].header), { ...equihash.chains.flux, threads: 2 });
  t.deepEqual(found.map(hex), vectors.map(({ solution }) => solution).sort());
});

vectorTest("equihash: solves Aion's puzzle", 'equihash/validator.json', async (t, { vectors }) => {
  for (const entry of vectors.filter(({ n, valid }) => n === 210 && valid)) {
    t.ok((await equihash.solve(headerOf(entry), puzzleOf(entry))).map(hex).includes(entry.solution));
  }
});

test('equihash: solves 96/3', async (t) => {
  const puzzle = { n: 96, k: 3 };
  for await (const { header, solution } of equihash.mine(Buffer.alloc(140), puzzle)) {
    t.deepEqual(faultsOf(header, equihash.toIndices(solution, puzzle), puzzle), []);
    break;
  }
});

test('equihash: finds 99% of the solutions to the puzzles whose layers vary most', (t) => {
  for (const [puzzle, headers] of [
    [{ n: 48, k: 5 }, 1000],
    [{ n: 70, k: 6 }, 400],
    [{ n: 96, k: 7 }, 100],
  ]) {
    let [found, existing] = [0, 0];
    for (let seed = 0; seed < headers; seed++) {
      found += equihash.solveSync(seededBytes(seed, 140), puzzle).length;
      existing += solveAll(seededBytes(seed, 140), puzzle).length;
    }
    t.ok(existing > 50 && found >= 0.99 * existing, `${puzzle.n}/${puzzle.k}: ${found} of ${existing}`);
  }
  t.end();
});
