#!/usr/bin/env node
'use strict';

const { EXIT, UsageError, printError } = require('./terminal');

// Loaded on demand, so that a library that cannot load is reported like any other failure.
/** @type {Record<string, () => { run(args: string[]): Promise<number> }>} */
const COMMANDS = {
  hash: () => require('./hash'),
  solve: () => require('./solve'),
  verify: () => require('./verify'),
  proof: () => require('./proof'),
  info: () => require('./info'),
};

const HELP = `Usage: tricrypt COMMAND [OPTION]...

  hash     Print or check digests of files, as b2sum does
  solve    Solve an Equihash puzzle
  verify   Check the proof of work of block headers
  proof    Check a Groth16 proof from snarkjs's files
  info     Show the version, the back end and the kernels in use

Each command takes --help and --json.
Exit status: 0 success, 1 a check failed, 2 wrong usage.
`;

/** @param {string[]} args */
async function main([command, ...args]) {
  if (command === undefined) {
    process.stderr.write(HELP);
    return EXIT.usage;
  }
  if (Object.hasOwn(COMMANDS, command)) return COMMANDS[command]().run(args);
  if (['--help', '-h', 'help'].includes(command)) process.stdout.write(HELP);
  else if (command === '--version') process.stdout.write(`${require('../info').info().version}\n`);
  else throw new UsageError(`unknown command '${command}'`);
  return EXIT.success;
}

/** @param {NodeJS.ErrnoException} error */
function fail(error) {
  printError(error.message);
  if (!(error instanceof UsageError) && !/^ERR_(PARSE_ARGS_|TC_OPTION)/.test(error.code ?? ''))
    return EXIT.failure;
  const command = Object.hasOwn(COMMANDS, process.argv[2]) ? ` ${process.argv[2]}` : '';
  process.stderr.write(`Try 'tricrypt${command} --help' for more information.\n`);
  return EXIT.usage;
}

process.stdout.on('error', (error) => process.exit(error.code === 'EPIPE' ? EXIT.closedPipe : fail(error)));
process.stderr.on('error', () => process.exit(EXIT.closedPipe));

main(process.argv.slice(2))
  .catch(fail)
  .then((status) => (process.exitCode = status));
