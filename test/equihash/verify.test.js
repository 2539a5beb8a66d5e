'use strict';

const fc = require('fast-check');
const test = require('tape');
const { equihash } = require('tricrypt');
const { holdsForAll, property, seededBytes, hex } = require('../support');
const { REGTEST, solvedCase } = require('./cases');
const { encode, faultsOf, growTrees, solveAll } = require('./oracle');

const { verify, findFault, toIndices, fromIndices, canonicalize } = equihash;

const PUZZLES = [
  REGTEST,
  { n: 36, k: 3, personalization: 'BgoldPoW' },
  { n: 45, k: 4, format: 'summed' },
  { n: 17, k: 1, format: 'reference' },
  { n: 30, k: 2, format: 'reference' },
  { n: 54, k: 5, format: 'reference' },
];
const nameOf = ({ n, k, format = 'zcash' }) => `${format} ${n}/${k}`;

for (const puzzle of PUZZLES) {
  test(`equihash.findFault: names each broken rule at ${nameOf(puzzle)}`, (t) => {
    const { header, solution } = solvedCase(puzzle, puzzle.format === 'reference' ? 20 : 140);
    const indices = toIndices(solution, puzzle);
    const faultOf = (list) => findFault(header, encode(list, puzzle), puzzle);
    t.equal(hex(encode(indices, puzzle)), hex(solution), 'decodes');
    t.equal(verify(header, solution, puzzle), true, 'a solution');
    t.equal(faultOf(indices.map(() => 0)), 'duplicate', 'all zeros');

    const wrongSizes = [0, solution.length - 1, solution.length + 1].map((size) =>
      Buffer.concat([solution], size),
    );
    holdsForAll(t, wrongSizes, (bytes) => findFault(header, bytes, puzzle) === 'length', 'wrong sizes');

    const swaps = [];
    for (let half = 1; half < indices.length; half *= 2) {
      for (let at = 0; at < indices.length; at += 2 * half) {
        swaps.push(
          indices.toSpliced(
            at,
            2 * half,
            ...indices.slice(at + half, at + 2 * half),
            ...indices.slice(at, at + half),
          ),
        );
      }
    }
    holdsForAll(t, swaps, (list) => faultOf(list) === 'order', 'a swap at any node');
    holdsForAll(t, swaps, (list) => String(canonicalize(list)) === String(indices), 'canonicalize undoes it');

    const nearly = growTrees(header, puzzle).filter(({ xor }) => xor !== 0n);
    holdsForAll(t, nearly, (tree) => faultOf(tree.indices) === 'nonzero', 'all but the last digit');

    const edit = fc.tuple(
      fc.nat(indices.length - 1),
      fc.nat(2 ** (Math.floor(puzzle.n / (puzzle.k + 1)) + 1) - 1),
    );
    property(
      t,
      'edits get the first fault that the oracle finds',
      [fc.array(edit, { maxLength: 2 })],
      (edits) => {
        const list = canonicalize(edits.reduce((edited, [at, index]) => edited.with(at, index), indices));
        return faultOf(list) === faultsOf(header, list, puzzle)[0];
      },
    );
    t.end();
  });
}

test('equihash.findFault: a repeat is enough, wherever it is', (t) => {
  // With distinct first indices these trees are in order, and their sums are right.
  const trees = [0, 1, 2, 3, 4, 5].flatMap((seed) => {
    const header = seededBytes(seed, 140);
    const grown = growTrees(header, REGTEST, (a, b) => a[0] !== b[0]);
    const repeating = grown.filter(({ xor, indices }) => xor === 0n && new Set(indices).size < 32);
    return repeating.map(({ indices }) => ({ header, indices }));
  });
  const isCaught = ({ header, indices }) =>
    String(faultsOf(header, indices, REGTEST)) === 'duplicate' &&
    findFault(header, encode(indices, REGTEST), REGTEST) === 'duplicate';
  holdsForAll(t, trees, isCaught, 'its only fault');
  t.end();
});

test('equihash.findFault: a right total does not excuse a missing collision at any height', (t) => {
  const { header, solution } = solvedCase(REGTEST);
  const indices = toIndices(solution, REGTEST);
  // Trading two subtrees between cousins spoils their parents, and no node above.
  const trades = [1, 2, 4, 8].map((size) => {
    const [a, b, c] = [0, 1, 2].map((i) => indices.slice(i * size, (i + 1) * size));
    return canonicalize([...a, ...c, ...b, ...indices.slice(3 * size)]);
  });
  holdsForAll(t, trades, (list) => String(faultsOf(header, list, REGTEST)) === 'collision', 'its only fault');
  holdsForAll(
    t,
    trades,
    (list) => findFault(header, encode(list, REGTEST), REGTEST) === 'collision',
    'is found',
  );
  t.end();
});

test('equihash.verify: headers of every length that moves the index within or across a block', (t) => {
  const lengths = [0, 1, 5, 12, 20, 123, 124, 125, 126, 127, 128, 129, 148, 252, 255, 256, 268, 1000];
  for (const puzzle of [
    { n: 32, k: 3 },
    { n: 32, k: 3, format: 'summed' },
    { n: 24, k: 2, format: 'reference' },
  ]) {
    const cases = lengths
      .map((length) => seededBytes('length', length))
      .map((header) => [header, solveAll(header, puzzle)]);
    const agrees = ([header, all]) =>
      all.every((one) => verify(header, one, puzzle)) &&
      String(equihash.solveSync(header, puzzle).map(hex)) === String(all.map(hex));
    holdsForAll(t, cases, agrees, nameOf(puzzle));
  }
  t.end();
});

test('equihash.verify: every part of the puzzle counts', (t) => {
  const { header, solution } = solvedCase(REGTEST);
  t.equal(
    verify(header, solution, { ...REGTEST, personalization: Buffer.from('ZcashPoW') }),
    true,
    'as bytes',
  );
  t.equal(verify(header, solution, { ...REGTEST, personalization: 'ZcashPOW' }), false, 'personalization');
  t.equal(verify(header, solution, { ...REGTEST, format: 'summed' }), false, 'format');
  t.equal(verify(header, solution, { ...REGTEST, format: 'reference' }), false, 'reference format');
  t.equal(verify(Buffer.concat([header], 141), solution, REGTEST), false, 'a trailing zero on the header');
  holdsForAll(
    t,
    [...header.keys()],
    (at) => !verify(header.with(at, header[at] ^ 1), solution, REGTEST),
    'each byte',
  );
  t.end();
});

test('equihash: padding must be zero', (t) => {
  const puzzle = { n: 16, k: 1, format: 'reference' };
  const { header, solution } = solvedCase(puzzle);
  const padded = [0, 1, 2, 3, 4, 5].map((bit) => solution.with(2, solution[2] | (1 << bit)));
  holdsForAll(t, padded, (bytes) => findFault(header, bytes, puzzle) === 'length', 'each spare bit');
  t.throws(() => toIndices(padded[0], puzzle), { code: 'ERR_TC_ENCODING' });
  t.end();
});

test('equihash: exactly the legal puzzles are taken, and each encodes as the oracle does', (t) => {
  const wrong = [];
  for (const format of ['zcash', 'reference']) {
    for (let k = 1; k <= 13; k++) {
      for (let n = 7 * (k + 1); n < 32 * (k + 1); n++) {
        const [puzzle, c] = [{ n, k, format }, Math.floor(n / (k + 1))];
        const legal =
          c >= 8 && c <= 30 && (format === 'reference' ? k <= 7 : k >= 3 && k <= 12 && n % (k + 1) === 0);
        let taken = true;
        try {
          verify(Buffer.alloc(0), Buffer.alloc(0), puzzle);
        } catch ({ code }) {
          taken = code !== 'ERR_TC_OPTION';
        }
        if (taken !== legal) wrong.push(nameOf(puzzle));
        if (!legal || n % (k + 1) > 0) continue;
        const indices = Array.from(
          new Uint32Array(seededBytes(n, 4 << k).buffer),
          (word) => word >>> (31 - c),
        );
        const solution = encode(indices, puzzle);
        const same =
          fromIndices(indices, puzzle).equals(solution) &&
          String(toIndices(solution, puzzle)) === String(indices);
        if (!same || verify(Buffer.alloc(140), fromIndices(canonicalize(indices), puzzle), puzzle))
          wrong.push(nameOf(puzzle));
      }
    }
  }
  t.deepEqual(wrong, []);
  t.end();
});
