'use strict';

const { parseArgs } = require('node:util');
const { equihash } = require('../equihash');
const { findBlockHeaderFault } = require('../equihash/block');
const {
  STDIN,
  InputError,
  describeFailure,
  fromArgument,
  parseHex,
  quoteInput,
  readLines,
  toText,
} = require('./input');
const { CHAINS_HELP, PUZZLE_HELP, PUZZLE_OPTIONS, parsePuzzle } = require('./puzzle');
const { COMMON_OPTIONS, EXIT, FLAG, JsonList, print, printError, printHelp } = require('./terminal');

const HELP = `Usage: tricrypt verify [OPTION]... [FILE]...
Check the proof of work of serialised block headers, or whole blocks, one in hex on each line.
With no FILE, or when FILE is -, read standard input.

${PUZZLE_HELP}
      --quiet                print only failures
      --json                 print one JSON array

${CHAINS_HELP}`;

const OPTIONS = /** @type {const} */ ({ ...COMMON_OPTIONS, ...PUZZLE_OPTIONS, quiet: FLAG });

const HEADER_SIZE = 140;

/** @type {Record<string, string>} */
const REASONS = {
  truncated: 'the header ends before its solution does',
  prefix: "the solution's length is not written in its shortest form",
  length: 'the solution has the wrong length for this puzzle; is --chain right?',
  target: 'nBits is no valid target, or is easier than the chain allows',
  hash: 'the block hash is above the target',
  duplicate: 'the solution repeats an index',
  order: "the solution's indices are out of order",
  collision: "the solution's hashes do not collide",
  nonzero: "the solution's hashes do not XOR to zero",
};

/** @typedef {ReturnType<typeof parsePuzzle>} Puzzle */

/**
 * @param {string} line
 * @param {Puzzle} puzzle
 * @returns {{ valid: true, hash: string } | { valid: false, fault: string, reason: string }}
 */
function judge(line, puzzle) {
  let bytes;
  try {
    bytes = parseHex(line);
  } catch (error) {
    return { valid: false, fault: 'hex', reason: describeFailure(error) };
  }
  const fault = findBlockHeaderFault(bytes, puzzle);
  if (fault) return { valid: false, fault, reason: REASONS[fault] };
  return { valid: true, hash: equihash.parseBlockHeader(bytes).hash.reverse().toString('hex') };
}

/**
 * A header's own bytes hold control characters, if only in its version, and text has none but white space.
 * @param {Buffer} start
 */
function refuseBinary(start) {
  if (start.subarray(0, HEADER_SIZE).some((byte) => byte < 0x09 || (byte > 0x0d && byte < 0x1a))) {
    throw new InputError("is binary, but hex is wanted, one block to a line: try xxd -p FILE | tr -d '\\n'");
  }
}

/**
 * @param {string} name
 * @param {{ puzzle: Puzzle, quiet?: boolean, json?: JsonList }} settings
 * @returns {Promise<string | undefined>} How many of its headers failed, if any did.
 */
async function verifyFile(name, { puzzle, quiet, json }) {
  let count = 0;
  let failed = 0;
  for await (const { text, number } of readLines(name, refuseBinary)) {
    const verdict = judge(text, puzzle);
    count++;
    if (!verdict.valid) failed++;
    else if (quiet) continue;
    const words = verdict.valid ? `OK ${verdict.hash}` : `FAILED (${verdict.fault}) ${verdict.reason}`;
    if (json) await json.add({ file: toText(name), line: number, ...verdict });
    else await print(`${quoteInput(name)}: line ${number}: ${words}\n`);
  }
  if (count === 0) throw new InputError('no block headers found');
  return failed ? `${failed} of ${count} headers failed` : undefined;
}

/** @param {string[]} args */
async function run(args) {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return printHelp(HELP);
  const puzzle = parsePuzzle(values);
  findBlockHeaderFault(Buffer.alloc(0), puzzle); // Refuses an illegal puzzle before any input is awaited
  const json = values.json ? new JsonList() : undefined;
  let passed = true;
  for (const name of positionals.length ? positionals.map(fromArgument) : [STDIN]) {
    const problem = await verifyFile(name, { puzzle, quiet: values.quiet, json }).catch(async (error) => {
      const reason = describeFailure(error);
      await json?.add({ file: toText(name), valid: false, fault: 'file', reason });
      return reason;
    });
    if (problem) printError(`${quoteInput(name)}: ${problem}`);
    passed &&= !problem;
  }
  await json?.end();
  return passed ? EXIT.success : EXIT.failure;
}

module.exports = { run };
