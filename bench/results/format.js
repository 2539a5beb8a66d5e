'use strict';

const { secondsEach } = require('./figures');

const threeDigits = new Intl.NumberFormat('en', { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });

function scaled(value, units) {
  const [unit, size] = Object.entries(units).findLast(([, candidate], index) => !index || value >= candidate);
  return `${threeDigits.format(value / size)} ${unit}`;
}

const formatSeconds = (seconds) => scaled(seconds, { ns: 1e-9, µs: 1e-6, ms: 1e-3, s: 1 });
const formatMemory = (bytes) => scaled(bytes, { KiB: 2 ** 10, MiB: 2 ** 20, GiB: 2 ** 30 });
/** A ratio below 1 is never rounded up to 1, which would hide a loss. */
const formatRatio = (ratio) => `${(ratio < 1 ? Math.min(ratio, 0.99) : ratio).toFixed(ratio < 10 ? 2 : 1)}×`;
const formatSpread = ({ spread, turns }) => (turns > 1 ? `+${Math.round(spread * 100)}%` : 'once');

/** Bytes a second for long inputs, and operations a second for the rest. */
function formatRate(entry, timing) {
  if (entry.latency) return '';
  const seconds = secondsEach(entry, timing);
  return entry.bytes >= 1024
    ? scaled(entry.bytes / seconds, { 'MB/s': 1e6 })
    : scaled(1 / seconds, { 'op/s': 1 });
}

/** Pads rows of cells into columns. Those from `firstRight` on are figures, and align right. */
function alignColumns(rows, firstRight = 1) {
  const width = (column) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell, column) =>
    column < firstRight ? cell.padEnd(width(column)) : cell.padStart(width(column));
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

module.exports = { formatSeconds, formatMemory, formatRatio, formatSpread, formatRate, alignColumns };
