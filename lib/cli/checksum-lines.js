'use strict';
// The lines that GNU b2sum writes and reads.

const { ALGORITHMS, takesLength } = require('./algorithms');

/** @typedef {import('./algorithms').Algorithm} Algorithm */

/** @type {Record<string, string>} */
const ESCAPES = { '\\': '\\\\', '\n': '\\n', '\r': '\\r' };
const UNESCAPES = Object.fromEntries(Object.entries(ESCAPES).map(([plain, escaped]) => [escaped, plain]));

/** @param {string} name */
const escapeName = (name) => name.replace(/[\\\n\r]/g, (character) => ESCAPES[character]);

/**
 * @param {string} name
 * @returns {string | undefined} Nothing if an escape is unknown.
 */
function unescapeName(name) {
  let known = true;
  const plain = name.replace(/\\.?/gs, (escape) => {
    known &&= escape in UNESCAPES;
    return UNESCAPES[escape];
  });
  return known ? plain : undefined;
}

/**
 * @param {Algorithm} algorithm
 * @param {string} name
 * @param {string} digest
 * @param {{ tag?: boolean, binary?: boolean, zero?: boolean }} style
 */
function formatLine(algorithm, name, digest, { tag, binary, zero }) {
  const shown = zero ? name : escapeName(name);
  const bits = digest.length === 2 * algorithm.length ? '' : `-${4 * digest.length}`;
  const body = tag
    ? `${algorithm.tag}${bits} (${shown}) = ${digest}`
    : `${digest} ${binary ? '*' : ' '}${shown}`;
  return `${shown === name ? '' : '\\'}${body}${zero ? '\0' : '\n'}`;
}

/**
 * @param {string} name
 * @param {string} verdict
 */
function formatVerdict(name, verdict) {
  return `${name.includes('\n') ? `\\${escapeName(name)}` : name}: ${verdict}\n`;
}

class LineParser {
  #algorithm;
  /**
   * Whether a space or `*` precedes each name. The first untagged line decides for all, or a file could be
   * passed off as one whose name starts with a space.
   * @type {boolean | undefined}
   */
  #hasModes;

  /** @param {Algorithm} algorithm */
  constructor(algorithm) {
    this.#algorithm = algorithm;
  }

  /**
   * @param {string} line
   * @returns {{ name: string, digest: string } | undefined} Nothing if it is improperly formatted.
   */
  parse(line) {
    const [start, escaped] = /** @type {RegExpExecArray} */ (/^[ \t]*(\\?)/.exec(line));
    const body = line.slice(start.length);
    const { tag } = this.#algorithm;
    const entry = body.startsWith(tag) ? this.#parseTagged(body.slice(tag.length)) : this.#parsePlain(body);
    const name = entry && (escaped ? unescapeName(entry.name) : entry.name);
    if (!entry || name === undefined || name.includes('\0')) return undefined;
    return { name, digest: entry.digest.toLowerCase() };
  }

  /** @param {string} text What follows the tag. */
  #parseTagged(text) {
    const match = /^(?:-(\d+))? ?\((.*)\)[ \t]*=[ \t]*(?:0x)?([\da-f]+)[ \t]*$/is.exec(text);
    if (!match) return undefined;
    const [, bits, name, digest] = match;
    const length = bits ? Number(bits) / 8 : this.#algorithm.length;
    return takesLength(this.#algorithm, length) && digest.length === 2 * length
      ? { name, digest }
      : undefined;
  }

  /** @param {string} text */
  #parsePlain(text) {
    const match = /^(?:0x)?([\da-f]+)[ \t](.*)$/is.exec(text);
    if (!match || !takesLength(this.#algorithm, match[1].length / 2)) return undefined;
    const [, digest, rest] = match;
    const hasMode = /^[ *]./s.test(rest);
    this.#hasModes ??= hasMode;
    if (!this.#hasModes) return { name: rest, digest };
    return hasMode ? { name: rest.slice(1), digest } : undefined;
  }
}

/**
 * @param {string} line
 * @returns {string | undefined} The `--algorithm` that a `--tag` line was written with.
 */
function algorithmNamedIn(line) {
  return Object.entries(ALGORITHMS).find(
    ([, algorithm]) => line.startsWith(algorithm.tag) && new LineParser(algorithm).parse(line),
  )?.[0];
}

module.exports = { formatLine, formatVerdict, LineParser, algorithmNamedIn };
