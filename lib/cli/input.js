'use strict';
// Reading files, lines, JSON and hex. File names and lines are Latin-1 strings, a character for each byte, so that
// names which are not UTF-8 pass through unchanged.

const fs = require('node:fs');
const { isatty } = require('node:tty');
const { getSystemErrorMap, promisify } = require('node:util');

const STDIN = '-';
const MAX_LINE_MIB = 64;
const MAX_JSON_MIB = 32;
const CHUNK_SIZE = 1 << 20;
const BYTE_ORDER_MARK = /^\xef\xbb\xbf/;
const UTF16_MARK = /^(\xff\xfe|\xfe\xff)/;

const read = promisify(fs.read);

/** Something wrong with what a file holds. */
class InputError extends Error {}

/** @param {string} argument */
const fromArgument = (argument) => Buffer.from(argument).toString('latin1');

/** @param {string} name */
const toPath = (name) => Buffer.from(name, 'latin1');

/** @param {string} name */
const toText = (name) => toPath(name).toString();

/**
 * A file's name for a message, quoted if a shell would need it to be.
 * @param {string} name
 */
function quote(name) {
  const text = toText(name);
  if (/^[\p{L}\p{N}%+,./@_-]+$/u.test(text)) return text;
  return /['\p{C}]/u.test(text) ? JSON.stringify(text) : `'${text}'`;
}

/** @param {string} name */
const quoteInput = (name) => quote(name === STDIN ? 'standard input' : name);

/**
 * A long file is read ahead while the caller works; a short one never waits for another thread.
 * @param {number} fd
 */
async function* readAhead(fd) {
  let current = Buffer.allocUnsafeSlow(CHUNK_SIZE);
  let spare;
  let size = fs.readSync(fd, current);
  while (size === CHUNK_SIZE) {
    spare ??= Buffer.allocUnsafeSlow(CHUNK_SIZE);
    const reading = read(fd, spare, 0, CHUNK_SIZE, null);
    const settled = Promise.allSettled([reading]);
    try {
      yield current;
    } finally {
      await settled;
    }
    size = (await reading).bytesRead;
    [current, spare] = [spare, current];
  }
  for (; size > 0; size = fs.readSync(fd, current)) yield current.subarray(0, size);
}

/**
 * Yields a file's bytes in chunks, each of which lasts only until the next is asked for.
 * @param {string} name
 * @returns {AsyncGenerator<Buffer>}
 */
async function* readChunks(name) {
  if (name === STDIN) {
    // process.stdin copes with a pipe that does not block, but would pass a disk or a folder off as empty.
    const stats = fs.fstatSync(0);
    return yield* stats.isFIFO() || stats.isSocket() || isatty(0) ? process.stdin : readAhead(0);
  }
  const fd = fs.openSync(toPath(name), 'r');
  try {
    yield* readAhead(fd);
  } finally {
    fs.closeSync(fd);
  }
}

/** @param {string} start */
function refuseUtf16(start) {
  if (UTF16_MARK.test(start)) throw new InputError('is UTF-16; save it as UTF-8');
}

/**
 * Yields the lines that are not blank, numbered from 1, without their LF or CRLF.
 * @param {string} name
 * @param {(start: Buffer) => void} [checkStart] Sees the file's first bytes, and may refuse it.
 * @returns {AsyncGenerator<{ text: string, number: number }>}
 */
async function* readLines(name, checkStart) {
  let number = 1;
  let pending = '';
  function* finishLine() {
    if (number === 1) refuseUtf16(pending);
    const text = pending.replace(BYTE_ORDER_MARK, '').replace(/\r$/, '');
    if (/[^ \t\r]/.test(text)) yield { text, number };
    number++;
    pending = '';
  }
  for await (const chunk of readChunks(name)) {
    if (number === 1 && !pending && !UTF16_MARK.test(chunk.toString('latin1', 0, 2))) checkStart?.(chunk);
    for (const [index, piece] of chunk.toString('latin1').split('\n').entries()) {
      if (index > 0) yield* finishLine();
      pending += piece;
      if (pending.length > MAX_LINE_MIB << 20)
        throw new InputError(`line ${number} is over ${MAX_LINE_MIB} MiB`);
    }
  }
  if (number === 1 && /\r[^\r]/.test(pending))
    throw new InputError('ends its lines with CR; save it with LF or CRLF');
  yield* finishLine();
}

/**
 * @param {string} name
 * @returns {Promise<unknown>} The one JSON value that the file holds.
 */
async function readJson(name) {
  let text = '';
  for await (const chunk of readChunks(name)) {
    text += chunk.toString('latin1');
    if (text.length > MAX_JSON_MIB << 20) throw new InputError(`is over ${MAX_JSON_MIB} MiB`);
  }
  refuseUtf16(text);
  try {
    return JSON.parse(toText(text.replace(BYTE_ORDER_MARK, '')));
  } catch (error) {
    // The message quotes the file, whose control characters must not reach a terminal.
    throw new InputError(`is not JSON: ${/** @type {Error} */ (error).message.replace(/\p{C}+/gu, ' ')}`);
  }
}

/**
 * Reads hex of either case, with an optional `0x`, and spaces or double quotes at the ends.
 * @param {string} text
 */
function parseHex(text) {
  const [before, mark] = /** @type {RegExpExecArray} */ (/^\s*("?)(?:0x)?/i.exec(text));
  const rest = text.slice(before.length).trimEnd();
  const digits = mark && rest.endsWith(mark) ? rest.slice(0, -1) : rest;
  const stray = digits.search(/[^\da-f]/i);
  if (stray >= 0) {
    const shown = /[ -~]/.test(digits[stray])
      ? `'${digits[stray]}'`
      : `byte 0x${digits.charCodeAt(stray).toString(16)}`;
    throw new InputError(`${shown} at column ${before.length + stray + 1} is not a hex digit`);
  }
  if (digits.length % 2) throw new InputError(`an odd number of hex digits (${digits.length})`);
  return Buffer.from(digits, 'hex');
}

/**
 * Why a file could not be read, in the C library's words. Any other error is thrown on.
 * @param {unknown} error
 */
function describeFailure(error) {
  if (error instanceof InputError) return error.message;
  const { code, errno = 0 } = /** @type {NodeJS.ErrnoException} */ (error);
  const words = code === 'EISDIR' ? 'is a directory' : getSystemErrorMap().get(errno)?.[1];
  if (!words) throw error;
  return words[0].toUpperCase() + words.slice(1);
}

module.exports = {
  STDIN,
  InputError,
  fromArgument,
  toPath,
  toText,
  quote,
  quoteInput,
  readChunks,
  readLines,
  readJson,
  parseHex,
  describeFailure,
};
