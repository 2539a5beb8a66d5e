'use strict';

const { parseArgs } = require('node:util');
const { ALGORITHMS, digestFile, takesLength } = require('./algorithms');
const { checkList } = require('./check');
const { formatLine } = require('./checksum-lines');
const { STDIN, describeFailure, fromArgument, quote, toText } = require('./input');
const terminal = require('./terminal');

const { EXIT, FLAG, TEXT, UsageError } = terminal;

const HELP = `Usage: tricrypt hash [OPTION]... [FILE]...
Print or check digests, as b2sum does. With no FILE, or when FILE is -, read standard input.

  -a, --algorithm NAME  blake2b (the default), blake2s, blake2bp, blake2sp, blake2xb, blake2xs,
                        sha256, sha256d, sha512, sha3_256, shake256, keccak256, ripemd160,
                        hash160, gimli or xoodyak
  -l, --length BITS     the digest's length, a multiple of 8
      --tag             write lines as 'BLAKE2b (FILE) = DIGEST'
  -b, --binary          put '*' before each name
  -t, --text            put a space there (the default)
  -z, --zero            end lines with NUL, and do not escape names
      --json            print one JSON array
  -c, --check           read digests from each FILE and check them

With --check:
      --ignore-missing  skip files that do not exist
      --quiet           print only failures
      --status          print no verdicts: the exit status tells
      --strict          fail if a line is improperly formatted
  -w, --warn            name each improperly formatted line
`;

const OPTIONS = /** @type {const} */ ({
  ...terminal.COMMON_OPTIONS,
  algorithm: { ...TEXT, short: 'a' },
  length: { ...TEXT, short: 'l' },
  check: { ...FLAG, short: 'c' },
  tag: FLAG,
  binary: { ...FLAG, short: 'b' },
  text: { ...FLAG, short: 't' },
  zero: { ...FLAG, short: 'z' },
  'ignore-missing': FLAG,
  quiet: FLAG,
  status: FLAG,
  strict: FLAG,
  warn: { ...FLAG, short: 'w' },
});
const FOR_PRINTING = ['tag', 'binary', 'text', 'zero'];
const FOR_CHECKING = ['ignore-missing', 'quiet', 'status', 'strict', 'warn'];

/** @typedef {import('./algorithms').Algorithm} Algorithm */

/**
 * @param {Algorithm} algorithm
 * @param {string} bits As in b2sum, 0 means the default.
 */
function parseLength(algorithm, bits) {
  const length = /^\d+$/.test(bits) ? Number(bits) / 8 || algorithm.length : NaN;
  if (takesLength(algorithm, length)) return length;
  const expected = algorithm.maxLength
    ? `a multiple of 8 up to ${8 * algorithm.maxLength}`
    : 8 * algorithm.length;
  throw new UsageError(`--length must be ${expected} for ${algorithm.tag}, not '${bits}'`);
}

/**
 * @param {string} name
 * @param {{ algorithm: Algorithm, length: number, json?: terminal.JsonList } & Parameters<typeof formatLine>[3]} settings
 * @returns {Promise<boolean>} Whether the file could be read.
 */
async function printDigest(name, { algorithm, length, json, ...style }) {
  let digest;
  try {
    digest = await digestFile(algorithm, length, name);
  } catch (error) {
    terminal.printError(`${quote(name)}: ${describeFailure(error)}`);
    await json?.add({ file: toText(name), error: describeFailure(error) });
    return false;
  }
  if (json) await json.add({ file: toText(name), digest });
  else await terminal.print(formatLine(algorithm, name, digest, style), 'latin1');
  return true;
}

/** @param {string[]} args */
async function run(args) {
  const { values, positionals, tokens } = parseArgs({
    args,
    options: OPTIONS,
    allowPositionals: true,
    tokens: true,
  });
  if (values.help) return terminal.printHelp(HELP);
  const given = tokens.flatMap((token) => (token.kind === 'option' ? [token.name] : []));
  /** @type {<Name extends string>(names: readonly Name[]) => Name | undefined} */
  const lastOf = (names) =>
    /** @type {any} */ (given.findLast((name) => names.some((known) => known === name)));

  const misplaced = lastOf(values.check ? FOR_PRINTING : FOR_CHECKING);
  if (misplaced)
    throw new UsageError(`--${misplaced} has no meaning ${values.check ? 'with' : 'without'} --check`);
  const mode = lastOf(['tag', 'binary', 'text']);
  if (values.tag && mode === 'text') throw new UsageError('--tag does not support --text mode');

  const algorithm = terminal.choose(
    ALGORITHMS,
    values.algorithm?.toLowerCase().replace('-', '_') ?? 'blake2b',
    '--algorithm',
  );
  const length = parseLength(algorithm, values.length ?? '0');
  const json = values.json ? new terminal.JsonList() : undefined;
  const printing = { algorithm, length, json, tag: values.tag, binary: mode === 'binary', zero: values.zero };
  const detail = lastOf(/** @type {const} */ (['status', 'quiet', 'warn']));
  const checking = {
    algorithm,
    json,
    detail,
    strict: values.strict,
    ignoreMissing: values['ignore-missing'],
  };

  let passed = true;
  for (const name of positionals.length ? positionals.map(fromArgument) : [STDIN]) {
    if (!(await (values.check ? checkList(name, checking) : printDigest(name, printing)))) passed = false;
  }
  await json?.end();
  return passed ? EXIT.success : EXIT.failure;
}

module.exports = { run };
