'use strict';
// `tricrypt hash --check`.

const { existsSync } = require('node:fs');
const { digestFile } = require('./algorithms');
const { LineParser, algorithmNamedIn, formatVerdict } = require('./checksum-lines');
const { STDIN, describeFailure, quote, quoteInput, readLines, toPath, toText } = require('./input');
const { print, printError } = require('./terminal');

/** @typedef {'ok' | 'mismatch' | 'unreadable' | 'missing' | 'malformed'} Outcome */
/**
 * @typedef {object} Settings
 * @property {import('./algorithms').Algorithm} algorithm
 * @property {'status' | 'quiet' | 'warn' | undefined} detail
 * @property {boolean} [strict]
 * @property {boolean} [ignoreMissing]
 * @property {import('./terminal').JsonList} [json]
 */

/** @type {Partial<Record<Outcome, string>>} */
const VERDICTS = { ok: 'OK', mismatch: 'FAILED', unreadable: 'FAILED open or read' };

const WARNINGS = /** @type {const} */ ([
  ['malformed', 'line is', 'lines are', 'improperly formatted'],
  ['unreadable', 'listed file', 'listed files', 'could not be read'],
  ['mismatch', 'computed checksum', 'computed checksums', 'did NOT match'],
]);

/**
 * Spaces that end a line belong to the name, unless only the name without them exists.
 * @param {string} name
 */
function withoutStraySpaces(name) {
  let end = name.length;
  while (name[end - 1] === ' ' || name[end - 1] === '\t') end--;
  const trimmed = name.slice(0, end);
  return trimmed !== name && !existsSync(toPath(name)) && existsSync(toPath(trimmed)) ? trimmed : name;
}

/**
 * @param {string} name
 * @param {string} digest
 * @param {Settings} settings
 * @returns {Promise<Outcome>}
 */
async function checkFile(name, digest, { algorithm, ignoreMissing }) {
  try {
    return (await digestFile(algorithm, digest.length / 2, name)) === digest ? 'ok' : 'mismatch';
  } catch (error) {
    if (ignoreMissing && /** @type {NodeJS.ErrnoException} */ (error).code === 'ENOENT') return 'missing';
    printError(`${quote(name)}: ${describeFailure(error)}`);
    return 'unreadable';
  }
}

/**
 * @param {string} list
 * @param {Settings} settings
 * @returns {Promise<{ counts: Record<Outcome, number>, otherAlgorithm?: string }>}
 */
async function checkLines(list, settings) {
  const { algorithm, detail, json } = settings;
  const parser = new LineParser(algorithm);
  const counts = { ok: 0, mismatch: 0, unreadable: 0, missing: 0, malformed: 0 };
  let otherAlgorithm;
  for await (const { text, number } of readLines(list)) {
    if (text.startsWith('#')) continue;
    const entry = parser.parse(text);
    const place = { list: toText(list), line: number };
    if (!entry || (list === STDIN && entry.name === STDIN)) {
      counts.malformed++;
      if (!entry) otherAlgorithm ??= algorithmNamedIn(text);
      if (detail === 'warn')
        printError(`${quoteInput(list)}: ${number}: improperly formatted ${algorithm.tag} checksum line`);
      await json?.add({ ...place, status: 'malformed' });
      continue;
    }
    const name = withoutStraySpaces(entry.name);
    const status = await checkFile(name, entry.digest, settings);
    counts[status]++;
    const verdict = VERDICTS[status];
    if (json) await json.add({ ...place, file: toText(name), status });
    else if (verdict && detail !== 'status' && !(detail === 'quiet' && status === 'ok')) {
      await print(formatVerdict(name, verdict), 'latin1');
    }
  }
  return { counts, otherAlgorithm };
}

/**
 * @param {string} list
 * @param {Settings} settings
 * @returns {Promise<boolean>} Whether it passes.
 */
async function checkList(list, settings) {
  /** @param {string} message */
  const refuse = async (message) => {
    printError(`${quoteInput(list)}: ${message}`);
    await settings.json?.add({ list: toText(list), status: 'failed', error: message });
    return false;
  };
  let checked;
  try {
    checked = await checkLines(list, settings);
  } catch (error) {
    return refuse(describeFailure(error));
  }
  const { counts, otherAlgorithm } = checked;
  const { ok, mismatch, unreadable, missing, malformed } = counts;
  if (ok + mismatch + unreadable + missing === 0) {
    const hint = otherAlgorithm ? `; its tags call for -a ${otherAlgorithm}` : '';
    return refuse(`no properly formatted checksum lines found${hint}`);
  }
  if (settings.detail !== 'status') {
    for (const [outcome, one, many, fault] of WARNINGS) {
      if (counts[outcome])
        printError(`WARNING: ${counts[outcome]} ${counts[outcome] === 1 ? one : many} ${fault}`);
    }
    if (settings.ignoreMissing && !ok) return refuse('no file was verified');
  }
  return ok > 0 && !mismatch && !unreadable && !(settings.strict && malformed);
}

module.exports = { checkList };
