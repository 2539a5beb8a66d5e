'use strict';
// Tells real changes from noise. The rivals did not change between two runs, so they show what the machine did.

const { bestSeconds, findCase, labelOf, median, ourTiming, rivalsOf, topLevel } = require('./figures');
const { alignColumns, formatRatio, formatSeconds } = require('./format');

const TOLERANCE = 1.25;
// With few turns, or no rival in the same turns, a noisy second can pass for a change.
const FEW_TURNS = 8;
const WIDE_TOLERANCE = 2;
const SURPRISING = 1.5;

/** The new time over the old, by the best turn and by the median turn. */
function changeBetween(before, after) {
  return { best: bestSeconds(after) / bestSeconds(before), typical: after.seconds / before.seconds };
}

function rivalChanges(before, after) {
  const earlier = new Map(before.rivals.map((timing) => [labelOf(timing), timing]));
  return after.rivals
    .filter((timing) => earlier.has(labelOf(timing)))
    .map((timing) => changeBetween(earlier.get(labelOf(timing)), timing));
}

/** On one CPU a change counts only as far as both the ratio to rivals and the clock show it. */
function agreedChange(ours, controls, sameCpu) {
  const byRatio = ours.typical / (controls.length ? median(controls.map(({ typical }) => typical)) : 1);
  return sameCpu ? median([byRatio, ours.best, 1]) : byRatio;
}

function verdictOf(change, tolerance) {
  if (change > tolerance) return 'slower';
  if (1 / change > Math.max(SURPRISING, tolerance)) return 'surprising';
  return 1 / change > tolerance ? 'faster' : 'same';
}

/** Matches cases by name, at each file's highest level. A row's `change` is the new time over the old. */
function compare(oldResults, newResults) {
  const [oldLevel, newLevel] = [topLevel(oldResults.levels), topLevel(newResults.levels)];
  const sameCpu = oldResults.cpu === newResults.cpu;
  const side = (entry, level) => ({ entry, ours: ourTiming(entry, level), rivals: rivalsOf(entry, level) });
  const names = new Set([...oldResults.cases, ...newResults.cases].map(({ name }) => name));
  const pairs = [...names].map((name) => {
    const [before, after] = [
      side(findCase(oldResults, name), oldLevel),
      side(findCase(newResults, name), newLevel),
    ];
    return { name, before, after, controls: rivalChanges(before, after) };
  });
  const allControls = pairs.flatMap(({ controls }) => controls);

  const rows = pairs.map(({ name, before, after, controls }) => {
    if (before.ours && after.entry && !after.ours) return { name, verdict: 'failed' };
    if (!before.ours || !after.ours) return { name, verdict: 'unmatched' };
    // A latency depends on the scheduler more than on the code.
    if (after.entry.latency || (!sameCpu && !controls.length)) return { name, verdict: 'not comparable' };
    const ours = changeBetween(before.ours, after.ours);
    const change = agreedChange(ours, controls.length ? controls : allControls, sameCpu);
    const isWellMeasured = controls.length && Math.min(before.ours.turns, after.ours.turns) >= FEW_TURNS;
    const verdict = verdictOf(change, isWellMeasured ? TOLERANCE : WIDE_TOLERANCE);
    return { name, verdict, change, before: before.ours.seconds, after: after.ours.seconds };
  });
  if (!rows.some(({ change, verdict }) => change || verdict === 'failed')) {
    throw new Error('the two files have no case that can be compared');
  }
  const regressed = rows.some(({ verdict }) => verdict === 'slower' || verdict === 'failed');
  return { rows, sameCpu, oldLevel, newLevel, regressed };
}

const REMARKS = {
  slower: 'SLOWER',
  failed: 'FAILED in the new run',
  surprising: 'SURPRISINGLY FAST: make sure that no check is skipped',
  faster: 'faster',
  same: '',
  'not comparable': 'not comparable',
};

function formatComparison({ rows, sameCpu, oldLevel, newLevel, regressed }) {
  const matched = rows.filter(({ verdict }) => verdict !== 'unmatched');
  const table = alignColumns([
    ['case', `old (${oldLevel})`, `new (${newLevel})`, 'speed'],
    ...matched.map(({ name, before, after, change }) =>
      change ? [name, formatSeconds(before), formatSeconds(after), formatRatio(1 / change)] : [name],
    ),
  ]);
  return [
    sameCpu
      ? 'Speed is the change that both the clock and the ratio to rivals show.'
      : 'The runs are from different CPUs, so only ratios to rivals are compared.',
    ...table.map((line, index) =>
      index ? `${line}  ${REMARKS[matched[index - 1].verdict]}`.trimEnd() : line,
    ),
    ...(matched.length < rows.length ? [`Cases in one file only: ${rows.length - matched.length}.`] : []),
    regressed ? 'The new run has regressed.' : 'No slowdown beyond the noise.',
  ].join('\n');
}

module.exports = { compare, formatComparison };
