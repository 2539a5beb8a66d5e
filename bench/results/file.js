'use strict';
// The results file: docs/reference/benchmarks.md describes it.

const fs = require('node:fs');
const path = require('node:path');
const { LEVELS } = require('./figures');

const VERSION = 1;
const PUBLISHED = path.join(__dirname, '..', 'results.json');

const isText = (value) => typeof value === 'string';
const isPositive = (value) => Number.isFinite(value) && value > 0;
const isAmount = (value) => value === 0 || isPositive(value);
const isLevel = (value) => LEVELS.includes(value);
const optional = (isValid) => (value) => value === undefined || isValid(value);

const TIMING = {
  rival: optional(isText),
  level: optional(isLevel),
  seconds: isPositive,
  spread: isAmount,
  turns: isPositive,
  cores: isAmount,
  memory: optional(isAmount),
};

const SHAPE = {
  commit: isText,
  date: (value) => isText(value) && !Number.isNaN(Date.parse(value)),
  cpu: isText,
  compiler: isText,
  node: isText,
  levels: (value) => Array.isArray(value) && value.length > 0 && value.every(isLevel),
  skipped: [isText],
  cases: [
    {
      name: isText,
      items: optional(isPositive),
      bytes: optional(isPositive),
      timings: [TIMING],
      references: optional((value) => !findDamage(value, [{ ...TIMING, reference: isText }], 'references')),
      failures: optional((value) => !findDamage(value, [{ error: isText }], 'failures')),
    },
  ],
  c: [{ name: isText, level: isLevel, nanoseconds: isPositive, cycles: isAmount }],
};

/** The path of the first part of `value` that does not fit `shape`. */
function findDamage(value, shape, where) {
  if (typeof shape === 'function') return shape(value) ? undefined : where;
  if (Array.isArray(shape) ? !Array.isArray(value) : Object(value) !== value) return where;
  const parts = Array.isArray(shape)
    ? value.map((item, index) => findDamage(item, shape[0], `${where}[${index}]`))
    : Object.keys(shape).map((key) => findDamage(value[key], shape[key], where ? `${where}.${key}` : key));
  return parts.find(Boolean);
}

function parseResults(text, source) {
  let results;
  try {
    results = JSON.parse(text);
  } catch (error) {
    throw new Error(`${source} is damaged: ${error.message}`, { cause: error });
  }
  if (results?.version > VERSION) {
    throw new Error(
      `${source} has version ${results.version}, and this checkout reads version ${VERSION}: update it`,
    );
  }
  if (results?.version !== VERSION) throw new Error(`${source} is not a benchmark results file`);
  const damage = findDamage(results, SHAPE, '');
  if (damage) throw new Error(`${source} is damaged: ${damage} is missing or invalid`);
  return results;
}

const readResults = (file) => parseResults(fs.readFileSync(file, 'utf8'), file);

/** One line for each timing, so that the file's history reads well as a diff. */
function writeResults(file, results) {
  const text = JSON.stringify({ version: VERSION, ...results }, null, 2);
  fs.writeFileSync(file, `${text.replace(/\{\n[^{}[\]]*\}/g, (flat) => flat.replace(/\n */g, ' '))}\n`);
}

module.exports = { PUBLISHED, parseResults, readResults, writeResults };
