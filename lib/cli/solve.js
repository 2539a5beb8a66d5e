'use strict';

const { parseArgs } = require('node:util');
const { equihash } = require('../equihash');
const { checkSolvable } = require('../equihash/search');
const { InputError, parseHex } = require('./input');
const { CHAINS_HELP, PUZZLE_HELP, PUZZLE_OPTIONS, parsePuzzle } = require('./puzzle');
const {
  COMMON_OPTIONS,
  EXIT,
  TEXT,
  UsageError,
  parseInteger,
  print,
  printError,
  printHelp,
} = require('./terminal');

const HELP = `Usage: tricrypt solve -n N -k K (-s SEED | --header HEX) [OPTION]...
Try one nonce after another, and print the Equihash solutions of the first that has any.

  -s, --seed SEED            solve the reference format for a 32-bit seed, from nonce 2
      --header HEX           solve a chain's format; the last 4 bytes are the first nonce, little-endian
${PUZZLE_HELP}
      --nonces COUNT         give up after this many nonces
      --threads COUNT        threads to use (default 1)
      --json                 print one JSON object

${CHAINS_HELP}`;

const OPTIONS = /** @type {const} */ ({
  ...COMMON_OPTIONS,
  ...PUZZLE_OPTIONS,
  seed: { ...TEXT, short: 's' },
  header: TEXT,
  nonces: TEXT,
  threads: TEXT,
});

/** @typedef {{ header: Buffer, puzzle: Partial<ReturnType<typeof parsePuzzle>> & { n: number, k: number } }} Task */

const NONCE_SIZE = 4;
const NONCE_RANGE = 2 ** 32;
const FIRST_REFERENCE_NONCE = 2;
const PROGRESS_MILLISECONDS = 100;

/** @param {string} hex */
function parseHeader(hex) {
  try {
    const header = parseHex(hex);
    if (header.length < NONCE_SIZE) throw new InputError(`too short to end in a ${NONCE_SIZE}-byte nonce`);
    return header;
  } catch (error) {
    throw new UsageError(`--header: ${/** @type {Error} */ (error).message}`);
  }
}

/**
 * @param {Parameters<typeof parsePuzzle>[0] & { seed?: string, header?: string }} values
 * @returns {Task}
 */
function parseTask(values) {
  const { seed, header } = values;
  if (header !== undefined && seed === undefined)
    return { header: parseHeader(header), puzzle: parsePuzzle(values) };
  if (header !== undefined || seed === undefined) throw new UsageError('give either -s SEED or --header HEX');
  if (values.n === undefined || values.k === undefined) throw new UsageError('-s needs -n and -k');
  if ((values.chain ?? values.personalization) !== undefined) {
    throw new UsageError('-s means the reference format, which has no --chain or --personalization');
  }
  const { n, k } = parsePuzzle(values);
  const word = parseInteger(seed, '-s', 0, NONCE_RANGE - 1);
  return {
    header: Buffer.from(Uint32Array.of(word, word, word, word, FIRST_REFERENCE_NONCE).buffer),
    puzzle: /** @type {const} */ ({ n, k, format: 'reference' }),
  };
}

/**
 * Keeps one line of a terminal up to date. Ctrl-C needs no handler: nothing is left to restore.
 * @param {() => string} describe
 * @returns {() => void} Stops, and clears the line.
 */
function showProgress(describe) {
  const { stderr } = process;
  if (!stderr.isTTY) return () => {};
  /** @param {string} text */
  const draw = (text) => stderr.write(`\r${text.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
  draw(describe());
  const timer = setInterval(() => draw(describe()), PROGRESS_MILLISECONDS);
  return () => {
    clearInterval(timer);
    draw('');
  };
}

/**
 * Leaves the last nonce tried in `header`.
 * @param {Task} task
 * @param {number} limit
 * @param {number} threads
 */
async function search({ header, puzzle }, limit, threads) {
  const offset = header.length - NONCE_SIZE;
  const first = header.readUInt32LE(offset);
  const started = performance.now();
  const seconds = () => Math.round(performance.now() - started) / 1000;
  let nonce = first;
  let tried = 0;
  /** @type {Buffer[]} */
  let solutions = [];
  const stop = showProgress(
    () => `solving ${puzzle.n}/${puzzle.k}: nonce ${nonce}, ${seconds().toFixed(1)} s`,
  );
  try {
    while (solutions.length === 0 && tried < limit) {
      nonce = (first + tried++) % NONCE_RANGE;
      header.writeUInt32LE(nonce, offset);
      solutions = await equihash.solve(header, { ...puzzle, threads });
    }
  } finally {
    stop();
  }
  return { nonce, tried, solutions, seconds: seconds() };
}

/** @param {string[]} args */
async function run(args) {
  const { values } = parseArgs({ args, options: OPTIONS });
  if (values.help) return printHelp(HELP);
  const { header, puzzle } = parseTask(values);
  const limit = parseInteger(values.nonces ?? String(NONCE_RANGE), '--nonces', 1, NONCE_RANGE);
  const threads = parseInteger(values.threads ?? '1', '--threads', 1, 256);
  const memory = equihash.memoryFor({ ...puzzle, threads });
  checkSolvable(puzzle);

  const { nonce, tried, solutions, seconds } = await search({ header, puzzle }, limit, threads);
  const found = solutions.map((bytes) => ({
    indices: [...equihash.toIndices(bytes, puzzle)],
    solution: bytes.toString('hex'),
  }));
  const error = found.length ? undefined : `no solution up to nonce ${nonce}`;
  const report = {
    n: puzzle.n,
    k: puzzle.k,
    nonce,
    header: header.toString('hex'),
    solutions: found,
    tried,
    seconds,
    memory,
    error,
  };
  const lines = [
    `nonce: ${nonce}`,
    `header: ${report.header}`,
    ...found.flatMap(({ indices, solution }) => [`indices: ${indices.join(' ')}`, `solution: ${solution}`]),
    `time: ${seconds} s`,
    `memory: ${(memory / 2 ** 20).toFixed(1)} MiB`,
  ];
  if (values.json) await print(`${JSON.stringify(report)}\n`);
  else if (found.length) await print(`${lines.join('\n')}\n`);
  if (!error) return EXIT.success;
  printError(error);
  return EXIT.failure;
}

module.exports = { run };
