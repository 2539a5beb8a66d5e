'use strict';

const { timeAbort } = require('./support');
// Headers with one 200,9 solution each, as the equihash crate found them.
const SOLVED = require('./equihash-solved.json');

const solutions = SOLVED.map(({ solution }) => Buffer.from(solution, 'hex'));
const headers = SOLVED.map(({ nonce }) => headerWith(nonce));

/** 140 bytes, all zero but for a counter at the end. */
function headerWith(nonce) {
  const header = Buffer.alloc(140);
  header.writeUInt32LE(nonce, 136);
  return header;
}

/** The reference format's numeric seed, as its command line expands it, and a nonce. */
const referenceHeader = (seed, nonce) => Buffer.from(Uint32Array.of(seed, seed, seed, seed, nonce).buffer);

const allValid = (equihash, found, puzzle) =>
  found.length > 0 && found.every(({ header, solution }) => equihash.verify(header, solution, puzzle));

/** `header` must have a solution, or there would be nothing to check. */
const solve = (name, puzzle, header, { threads, ...options }) => ({
  name: `equihash.${name}/${puzzle.n},${puzzle.k}`,
  inputs: () => [[header]],
  ours: ({ equihash }) => ({
    run: () => equihash.solve(header, { ...puzzle, threads }),
    encode: (found) =>
      allValid(
        equihash,
        found.map((solution) => ({ header, solution })),
        puzzle,
      ),
  }),
  judged: true,
  memory: true,
  levels: 'top',
  ...options,
});

const MINED_NONCES = 4;

const mine = (name, threads) => ({
  name: `equihash.${name}/200,9`,
  items: MINED_NONCES,
  inputs: () => [[headers[0]]],
  ours: ({ equihash }, [header]) => ({
    async run() {
      const found = [];
      for await (const share of equihash.mine(header, { nonceCount: MINED_NONCES, threads }))
        found.push(share);
      return found;
    },
    encode: (found) => allValid(equihash, found),
  }),
  judged: true,
  memory: true,
  levels: 'top',
  seconds: 3,
  slow: threads === 1,
});

const abort = (n, k) => ({
  name: `equihash.solve.abort/${n},${k}`,
  inputs: () => [[headers[0]]],
  ours:
    ({ equihash }, [header]) =>
    () =>
      timeAbort((signal) => equihash.solve(header, { n, k, signal }), 60),
  judged: true,
  latency: true,
  seconds: 0.6,
  levels: 'top',
  slow: n !== 200,
});

const firstSolution = (n, k, seed) => {
  const puzzle = { n, k, format: 'reference' };
  return {
    name: `equihash.firstSolution/${n},${k},seed${seed}`,
    inputs: () => [[referenceHeader(seed, 0)]],
    ours: ({ equihash }, [header]) => ({
      async run() {
        for await (const share of equihash.mine(header, { ...puzzle, nonceStart: 2 })) return [share];
        return [];
      },
      encode: (found) => allValid(equihash, found, puzzle),
    }),
    judged: true,
    memory: true,
    levels: 'top',
    seconds: 0,
    slow: n > 100,
  };
};

const REFERENCE_SIZES = [
  [100, 4],
  [108, 5],
  [110, 4],
  [126, 5],
];

module.exports = [
  {
    name: 'equihash.verify/200,9',
    rows: headers.length,
    inputs: () => [solutions, headers],
    verifies: 1,
    ours:
      ({ equihash }, proofs, inputs) =>
      (row) =>
        equihash.verify(inputs[row], proofs[row]),
    rivals: {
      'equihashjs-verify'({ Equihash }, proofs, inputs) {
        const verifier = new Equihash({ n: 200, k: 9, person: 'ZcashPoW' });
        return (row) => verifier.verify(inputs[row], proofs[row]);
      },
    },
    crates: ['equihash'],
  },
  {
    name: 'equihash.checkShare/200,9',
    rows: headers.length,
    inputs: () => [solutions, headers],
    verifies: 1,
    ours({ equihash }, proofs, inputs) {
      const options = { target: 2n ** 256n - 1n };
      return (row) => equihash.checkShare(inputs[row], proofs[row], options).fault === undefined;
    },
  },
  {
    name: 'equihash.solve/200,9',
    inputs: () => [[headers[0]]],
    check: (found) => found.includes(solutions[0]),
    ours:
      ({ equihash }, [header]) =>
      () =>
        equihash.solve(header),
    crates: ['equihash'],
    memory: true,
    seconds: 2.5,
  },
  solve('solve.2threads', { n: 200, k: 9 }, headers[0], { threads: 2 }),
  mine('mine', 1),
  mine('mine.2threads', 2),
  solve('solve', { n: 96, k: 5 }, headerWith(0), { levels: undefined }),
  solve('solve', { n: 144, k: 5 }, headerWith(0), { seconds: 8, slow: true }),
  solve('solve', { n: 192, k: 7 }, headerWith(0), { seconds: 0, slow: true }),
  solve('solve.reference', { n: 100, k: 4, format: 'reference' }, referenceHeader(5, 2), { seconds: 1.5 }),
  abort(200, 9),
  abort(144, 5),
  ...REFERENCE_SIZES.flatMap(([n, k]) => [5, 20].map((seed) => firstSolution(n, k, seed))),
];
