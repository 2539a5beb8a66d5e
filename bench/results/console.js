'use strict';
// What `npm run bench` prints.

const { labelOf, leadOf, rivalsOf, secondsEach } = require('./figures');
const {
  alignColumns,
  formatMemory,
  formatRate,
  formatRatio,
  formatSeconds,
  formatSpread,
} = require('./format');

const LABEL_WIDTH = 28;

function formatTiming(entry, timing) {
  const lead = !timing.rival && leadOf(entry, timing.level);
  return [
    `  ${labelOf(timing).padEnd(LABEL_WIDTH)}`,
    formatSeconds(secondsEach(entry, timing)).padStart(8),
    formatRate(entry, timing).padStart(15),
    formatSpread(timing).padStart(5),
    `${timing.cores.toFixed(1)} cores`,
    ...(timing.memory === undefined ? [] : [formatMemory(timing.memory).padStart(8)]),
    ...(lead ? [`${formatRatio(lead)} ${rivalsOf(entry, timing.level)[0].rival}`] : []),
  ].join('  ');
}

function formatCase(entry) {
  return [
    `${entry.name}${entry.items ? `, each of ${entry.items}` : ''}`,
    ...entry.timings.toSorted((a, b) => a.seconds - b.seconds).map((timing) => formatTiming(entry, timing)),
    ...(entry.failures ?? []).map((failure) => `  ${labelOf(failure)} FAILED: ${failure.error}`),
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

module.exports = { formatCase, formatCRows, formatTargets };
