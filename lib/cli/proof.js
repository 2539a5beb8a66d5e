'use strict';

const { parseArgs } = require('node:util');
const { TricryptError } = require('../errors');
const { VerifyingKey, preparedOf } = require('../pairing/groth16-key');
const { findFault } = require('../pairing/groth16-verify');
const { STDIN, InputError, describeFailure, fromArgument, quoteInput, readJson, toText } = require('./input');
const { COMMON_OPTIONS, EXIT, UsageError, print, printError, printHelp } = require('./terminal');

const HELP = `Usage: tricrypt proof [OPTION]... VERIFICATION_KEY PUBLIC PROOF
Check a Groth16 proof on BN254 or BLS12-381, from the three JSON files that snarkjs saves.
When one of them is -, read it from standard input.

      --json                 print one JSON object
`;

/** @type {Record<string, string>} */
const REASONS = {
  range: "a public input is not below the group's order",
  curve: 'a point of the proof is not on the curve',
  subgroup: 'a point of the proof is not in its subgroup',
  equation: 'the proof does not hold for this key and these inputs',
};

/** Each file, and how to tell it from the other two. */
const FILES = [
  { role: 'verification key', is: (/** @type {any} */ json) => json?.vk_alpha_1 !== undefined },
  { role: 'list of public inputs', is: Array.isArray },
  { role: 'proof', is: (/** @type {any} */ json) => json?.pi_a !== undefined },
];

/** @typedef {{ valid: true } | { valid: false, fault: string, reason: string, file?: string }} Verdict */

/**
 * @param {string} name
 * @param {number} position
 * @returns {Promise<any>}
 */
async function readFile(name, position) {
  const json = await readJson(name);
  const wanted = FILES[position];
  const found = wanted.is(json) ? undefined : FILES.find(({ is }) => is(json));
  if (found) throw new InputError(`holds a ${found.role}, but the ${wanted.role} goes here`);
  return json;
}

/**
 * @param {string[]} names
 * @returns {Promise<Verdict>}
 */
async function judge(names) {
  const contents = [];
  for (const [position, name] of names.entries()) {
    try {
      contents.push(await readFile(name, position));
    } catch (error) {
      return { valid: false, fault: 'file', reason: describeFailure(error), file: name };
    }
  }
  const [saved, inputs, proof] = contents;
  let key;
  try {
    key = preparedOf(VerifyingKey.fromSnarkjs(saved));
  } catch (error) {
    if (!(error instanceof TricryptError)) throw error;
    return { valid: false, fault: 'key', reason: error.message, file: names[0] };
  }
  const found = findFault(proof, inputs, key);
  if (!found) return { valid: true };
  const { fault, problem } = found;
  return { valid: false, fault, reason: problem instanceof Error ? problem.message : REASONS[fault] };
}

/** @param {string[]} args */
async function run(args) {
  const { values, positionals } = parseArgs({ args, options: COMMON_OPTIONS, allowPositionals: true });
  if (values.help) return printHelp(HELP);
  if (positionals.length !== FILES.length) {
    throw new UsageError(`three files are needed, VERIFICATION_KEY PUBLIC PROOF, not ${positionals.length}`);
  }
  if (positionals.indexOf(STDIN) !== positionals.lastIndexOf(STDIN)) {
    throw new UsageError('only one file can be standard input');
  }
  const verdict = await judge(positionals.map(fromArgument));
  const file = verdict.valid ? undefined : verdict.file;
  if (values.json) await print(`${JSON.stringify({ ...verdict, file: file && toText(file) })}\n`);
  if (verdict.valid) {
    if (!values.json) await print('OK\n');
    return EXIT.success;
  }
  if (file !== undefined) printError(`${quoteInput(file)}: ${verdict.reason}`);
  else if (!values.json) await print(`FAILED (${verdict.fault}) ${verdict.reason}\n`);
  return EXIT.failure;
}

module.exports = { run };
