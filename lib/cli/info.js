'use strict';

const { parseArgs } = require('node:util');
const { info } = require('../info');
const { BACKENDS } = require('../internal/levels');
const { COMMON_OPTIONS, EXIT, print, printHelp } = require('./terminal');

const HELP = `Usage: tricrypt info [--json]
Show the version, the back end in force, the CPU's features and the kernel of each operation.
The environment variable TRICRYPT_BACKEND chooses the back end: ${BACKENDS.join(', ')}.
`;

/** @param {string[]} args */
async function run(args) {
  const { values } = parseArgs({ args, options: COMMON_OPTIONS });
  if (values.help) return printHelp(HELP);
  const { version, backend, cpu, kernels } = info();
  const lines = [
    `version: ${version}`,
    `backend: ${backend}`,
    `cpu: ${cpu.join(' ') || 'no optional features'}`,
    'kernels:',
    ...Object.entries(kernels).map(([operation, kernel]) => `  ${operation}: ${kernel}`),
  ];
  await print(`${values.json ? JSON.stringify(info(), null, 2) : lines.join('\n')}\n`);
  return EXIT.success;
}

module.exports = { run };
