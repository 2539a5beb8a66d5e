'use strict';
// What the commands share: options, messages, exit statuses and JSON output.

const { once } = require('node:events');

// A closed pipe ends a command with the status that a shell shows for SIGPIPE, since its checks are unfinished.
const EXIT = Object.freeze({ success: 0, failure: 1, usage: 2, closedPipe: 141 });

const FLAG = /** @type {const} */ ({ type: 'boolean' });
const TEXT = /** @type {const} */ ({ type: 'string' });
const COMMON_OPTIONS = /** @type {const} */ ({ help: { ...FLAG, short: 'h' }, json: FLAG });

class UsageError extends Error {}

/** @param {string} message */
function printError(message) {
  process.stderr.write(`tricrypt: ${message}\n`);
}

/**
 * Waits for a slow reader, so that output never piles up in memory.
 * @param {string} text
 * @param {BufferEncoding} [encoding]
 */
async function print(text, encoding) {
  if (!process.stdout.write(text, encoding)) await once(process.stdout, 'drain');
}

/** @param {string} help */
async function printHelp(help) {
  await print(help);
  return EXIT.success;
}

/** Prints one JSON array, an entry at a time. */
class JsonList {
  #empty = true;

  /** @param {object} entry */
  add(entry) {
    const opening = this.#empty ? '[' : ',';
    this.#empty = false;
    return print(`${opening}\n  ${JSON.stringify(entry)}`);
  }

  end() {
    return print(this.#empty ? '[]\n' : '\n]\n');
  }
}

/**
 * @param {string} text Decimal, or hex after `0x`.
 * @param {string} option
 * @param {number} least
 * @param {number} most
 */
function parseInteger(text, option, least, most) {
  const value = /^(\d+|0x[\da-f]+)$/i.test(text) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  throw new UsageError(`${option} must be a whole number from ${least} to ${most}, not '${text}'`);
}

/**
 * @template T
 * @param {Readonly<Record<string, T>>} choices
 * @param {string} name
 * @param {string} option
 */
function choose(choices, name, option) {
  if (Object.hasOwn(choices, name)) return choices[name];
  throw new UsageError(`${option} must be one of ${Object.keys(choices).join(', ')}; not '${name}'`);
}

module.exports = {
  EXIT,
  FLAG,
  TEXT,
  COMMON_OPTIONS,
  UsageError,
  JsonList,
  print,
  printError,
  printHelp,
  parseInteger,
  choose,
};
