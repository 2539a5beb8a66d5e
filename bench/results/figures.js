'use strict';
// Reading figures out of a results file. A timing with no `rival` is tricrypt's, at its `level`.
// A rival with a `level` is Rust or C built for that level; the other rivals run in Node.
// A case's `references` are tricrypt too: another build of it, or another way to do the job.

const { NATIVE_LEVELS } = require('../../lib/internal/levels');

/** Lowest first. */
const LEVELS = ['wasm', ...NATIVE_LEVELS];
const NODE_26 = 'Node 26';
const BASELINE = 'baseline';
const LOOP_OF_VERIFY = 'loop of verify';
const WITHOUT_FLAG = 'without the flag';

const topLevel = (levels) => LEVELS.findLast((level) => levels.includes(level));

function labelOf({ rival, reference, level }) {
  if (reference) return `${reference} (${level})`;
  if (!rival) return `tricrypt ${level}`;
  return level ? `${rival} (${level})` : rival;
}

const findCase = (results, name) => results.cases.find((entry) => entry.name === name);

const ourTiming = (entry, level) => entry?.timings.find((timing) => !timing.rival && timing.level === level);

const referenceTiming = (entry, reference, level) =>
  entry?.references?.find((timing) => timing.reference === reference && timing.level === level);

/** The rivals that `level` is held against, fastest first. */
function rivalsOf(entry, level) {
  return (entry?.timings ?? [])
    .filter((timing) => timing.rival && (timing.level ?? level) === level)
    .sort((a, b) => a.seconds - b.seconds);
}

/** How many times as fast as its fastest rival tricrypt is at `level`. */
function leadOf(entry, level) {
  const [ours, [rival]] = [ourTiming(entry, level), rivalsOf(entry, level)];
  return ours && rival && rival.seconds / ours.seconds;
}

/** The cost of one signature, message or nonce of a batch. */
const secondsEach = (entry, timing) => timing && timing.seconds / (entry.items ?? 1);

/** The time of the best turn: the steadier figure where cases that took no turns together are set side by side. */
const bestSeconds = ({ seconds, spread }) => seconds / (1 + spread);

/** For times and ratios: between two middle values it takes their geometric mean. */
function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return Math.sqrt(sorted[(sorted.length - 1) >> 1] * sorted[sorted.length >> 1]);
}

module.exports = {
  median,
  bestSeconds,
  LEVELS,
  NODE_26,
  BASELINE,
  LOOP_OF_VERIFY,
  WITHOUT_FLAG,
  referenceTiming,
  topLevel,
  labelOf,
  findCase,
  ourTiming,
  rivalsOf,
  leadOf,
  secondsEach,
};
