'use strict';
// What `npm run bench` prints.

const { BASELINE, labelOf, leadOf, ourTiming, referenceTiming, rivalsOf, secondsEach } = require('./figures');
const {
  alignColumns,
  formatMemory,
  formatRate,
  formatRatio,
  formatSeconds,
  formatSpread,
} = require('./format');

const LABEL_WIDTH = 28;
const TOLERATED_SLOWDOWN = 1.05;

function formatTiming(entry, timing) {
  const lead = !timing.rival && !timing.reference && leadOf(entry, timing.level);
  const ours = timing.reference && ourTiming(entry, timing.level);
  return [
    `  ${labelOf(timing).padEnd(LABEL_WIDTH)}`,
    formatSeconds(secondsEach(entry, timing)).padStart(8),
    formatRate(entry, timing).padStart(15),
    formatSpread(timing).padStart(5),
    `${timing.cores.toFixed(1)} cores`,
    ...(timing.memory === undefined ? [] : [formatMemory(timing.memory).padStart(8)]),
    ...(lead ? [`${formatRatio(lead)} ${rivalsOf(entry, timing.level)[0].rival}`] : []),
    ...(ours ? [`tricrypt is ${formatRatio(timing.seconds / ours.seconds)} this`] : []),
  ].join('  ');
}

function formatCase(entry) {
  return [
    `${entry.name}${entry.items ? `, each of ${entry.items}` : ''}`,
    ...[...entry.timings, ...(entry.references ?? [])]
      .sort((a, b) => a.seconds - b.seconds)
      .map((timing) => formatTiming(entry, timing)),
    ...(entry.failures ?? []).map((failure) => `  ${labelOf(failure)} FAILED: ${failure.error}`),
    ...(entry.skipped ?? []).map((absent) => `  ${labelOf(absent)} skipped: ${absent.error.split('\n')[0]}`),
  ].join('\n');
}

function formatCRows(rows) {
  const cells = ({ name, level, nanoseconds, cycles }) => [
    `  ${name}`,
    level,
    formatSeconds(nanoseconds / 1e9),
    `${Math.round(cycles)} cycles`,
  ];
  return ['The C library alone', ...alignColumns(rows.map(cells), 2)].join('\n');
}

function formatTargets(targets) {
  const cells = ({ name, level, against, goal, measured, met }) => [
    `  ${name}`,
    level,
    against,
    goal,
    measured,
    met ? 'met' : 'MISSED',
  ];
  return ['Targets', ...alignColumns(targets.map(cells), 3)].join('\n');
}

/** Our speed over the baseline's for each case and level that both ran, slowest first. */
function formatBaseline({ cases, levels }) {
  const rows = cases
    .flatMap((entry) =>
      levels.map((level) => ({
        name: entry.name,
        level,
        speed: referenceTiming(entry, BASELINE, level)?.seconds / ourTiming(entry, level)?.seconds,
      })),
    )
    .filter(({ speed }) => speed)
    .sort((a, b) => a.speed - b.speed);
  const isSlower = ({ speed }) => 1 / speed > TOLERATED_SLOWDOWN;
  const cells = (row) => [`  ${row.name}`, row.level, formatRatio(row.speed), isSlower(row) ? 'SLOWER' : ''];
  return [
    'Speed over the baseline',
    ...alignColumns(rows.map(cells), 2),
    `${rows.filter(isSlower).length} of ${rows.length} are more than 5% slower.`,
  ].join('\n');
}

module.exports = { formatBaseline, formatCase, formatCRows, formatTargets };
