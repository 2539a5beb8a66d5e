'use strict';
// Charts, as options for Apache ECharts. They are plain data, so that a page can carry them as JSON.

const {
  findCase,
  labelOf,
  leadOf,
  ourTiming,
  rivalsOf,
  secondsEach,
  topLevel,
} = require('../results/figures');
const { formatRatio, formatSeconds } = require('../results/format');
const { ED25519_BATCH, crossingOf, votePoints } = require('../results/votes');

const [OURS, BEHIND, RIVAL, INK] = ['#1f6feb', '#d4761f', '#8c959f', '#24292f'];
const OUR_COLOURS = { avx512: '#0a3069', portable: '#54aeff', wasm: '#8250df' };
const BAR_HEIGHT = 26;

const microseconds = (seconds) => Number((seconds * 1e6).toPrecision(4));

const chart = (title, height, option) => ({
  height,
  option: {
    animation: false,
    backgroundColor: '#fff',
    textStyle: { fontFamily: 'sans-serif' },
    title: { text: title, left: 8, top: 8, textStyle: { fontSize: 15, color: INK } },
    // Rich text is drawn, not parsed as HTML.
    tooltip: { renderMode: 'richText' },
    ...option,
  },
});

function bars(title, rows, { xAxis, markLine, labelRoom }) {
  return chart(title, 90 + rows.length * BAR_HEIGHT, {
    // ECharts guesses the width of text, and some fonts are wider.
    grid: { left: 48, right: labelRoom, top: 56, bottom: 8, containLabel: true },
    xAxis,
    yAxis: { type: 'category', inverse: true, data: rows.map(({ name }) => name), axisLabel: { color: INK } },
    series: {
      type: 'bar',
      barWidth: 16,
      data: rows.map(({ value, text, color }) => ({
        value,
        itemStyle: { color },
        label: { formatter: text },
      })),
      label: { show: true, position: 'right', color: INK, backgroundColor: '#fff' },
      markLine,
    },
  });
}

// A longer bar would squeeze the others out of sight. Its label still gives the figure.
const LONGEST_LEAD = 6;

/** Each case's speed over its fastest rival's. */
function leadChart(entries, level) {
  const rows = entries
    .filter((entry) => leadOf(entry, level))
    .map((entry) => {
      const lead = leadOf(entry, level);
      return {
        name: entry.title ?? entry.name,
        value: Number(Math.min(lead, LONGEST_LEAD).toFixed(2)),
        text: `${formatRatio(lead)} ${rivalsOf(entry, level)[0].rival}`,
        color: lead < 1 ? BEHIND : OURS,
      };
    });
  return bars(`Speed of tricrypt (${level}) over its fastest rival; longer is faster`, rows, {
    xAxis: { axisLabel: { formatter: '{value}×' } },
    markLine: {
      symbol: 'none',
      silent: true,
      z: 1,
      data: [{ xAxis: 1 }],
      label: { position: 'start', formatter: 'equal', color: INK },
      lineStyle: { color: INK },
    },
    labelRoom: 200,
  });
}

function contestantsChart(entry) {
  const rows = entry.timings
    .toSorted((a, b) => a.seconds - b.seconds)
    .map((timing) => ({
      name: labelOf(timing),
      value: Number((1 / secondsEach(entry, timing)).toPrecision(4)),
      text: formatSeconds(secondsEach(entry, timing)),
      color: timing.rival ? RIVAL : (OUR_COLOURS[timing.level] ?? OURS),
    }));
  return bars(`${entry.name}: operations a second`, rows, { xAxis: {}, labelRoom: 80 });
}

const lineStyleOf = ({ rival, level }) =>
  rival
    ? { lineStyle: { type: 'dashed', width: 1.5 } }
    : { color: OUR_COLOURS[level] ?? OURS, lineStyle: { width: 3 } };

function lines(title, xAxis, yAxis, series) {
  return chart(title, 420, {
    color: ['#d4761f', '#2da44e', '#cf222e', '#57606a', '#bf3989', '#9a6700', '#1b7c83'],
    grid: { left: 70, right: 50, top: 70, bottom: 100 },
    legend: { bottom: 4, itemGap: 24 },
    tooltip: { renderMode: 'richText', trigger: 'axis' },
    xAxis: { nameLocation: 'middle', nameGap: 28, ...xAxis },
    yAxis: { name: 'µs', ...yAxis },
    series: series.map((line) => ({ type: 'line', symbol: 'circle', symbolSize: 7, ...line })),
  });
}

/** Every contestant's cost across `entries`, against their `bytes` or their `items`. */
function scalingChart(title, entries, size) {
  const series = new Map();
  for (const entry of entries.toSorted((a, b) => a[size] - b[size])) {
    for (const timing of entry.timings) {
      const name = labelOf(timing);
      if (!series.has(name)) series.set(name, { name, data: [], ...lineStyleOf(timing) });
      series.get(name).data.push([entry[size], microseconds(secondsEach(entry, timing))]);
    }
  }
  return lines(title, { type: 'log', name: size }, { type: size === 'bytes' ? 'log' : 'value' }, [
    ...series.values(),
  ]);
}

const BATCH_CASES = /^ed25519\.(verify\/32B|verifyBatch\/)/;

/** The time of each Ed25519 signature as its batch grows, beside the fastest rival at each size. */
function batchChart(results) {
  const level = topLevel(results.levels);
  const sizeOf = (entry) => entry.items ?? 1;
  const entries = results.cases
    .filter((entry) => BATCH_CASES.test(entry.name) && leadOf(entry, level))
    .sort((a, b) => sizeOf(a) - sizeOf(b));
  if (entries.length < 2) return undefined;
  const point = (entry, timing) => ({
    value: microseconds(secondsEach(entry, timing)),
    label: { show: Boolean(timing.rival), formatter: timing.rival, color: INK, backgroundColor: '#fff' },
  });
  const line = (name, style, pick) => ({
    name,
    ...lineStyleOf(style),
    data: entries.map((entry) => point(entry, pick(entry))),
  });
  return lines(
    `Time to verify each Ed25519 signature (${level}); lower is faster`,
    { type: 'category', name: 'signatures in the batch', data: entries.map(sizeOf) },
    {},
    [
      line('tricrypt', {}, (entry) => ourTiming(entry, level)),
      line('fastest rival', { rival: true }, (entry) => rivalsOf(entry, level)[0]),
    ],
  );
}

/** The two ways to check a committee's votes, and where they cross. Undefined if they were not measured. */
function votesChart(results) {
  const level = topLevel(results.levels);
  const points = votePoints(results, level);
  if (points.length === 0) return undefined;
  const crossing = crossingOf(points);
  const dataOf = (way) => points.map((point) => [point.votes, microseconds(point[way])]);
  const markPoint = crossing && {
    symbol: 'circle',
    symbolSize: 11,
    itemStyle: { color: INK },
    label: { position: [14, 14], color: INK, formatter: `equal at ${crossing.votes} votes` },
    data: [{ coord: [crossing.votes, microseconds(crossing.seconds)] }],
  };
  return lines(`Time to check the votes on one message (${level})`, { name: 'votes' }, {}, [
    { name: 'BLS aggregate', color: OURS, data: dataOf('bls'), markPoint },
    { name: ED25519_BATCH, data: dataOf('ed25519') },
  ]);
}

/** One case in each run of `history`, oldest first. The rival's line shows what the machine did. */
function historyChart(name, history) {
  const line = (label, style, pick) => ({
    name: label,
    ...lineStyleOf(style),
    data: history.map((results) => {
      const entry = findCase(results, name);
      const timing = pick(entry, results);
      return timing ? microseconds(secondsEach(entry, timing)) : null;
    }),
  });
  const levels = new Set(history.flatMap((results) => results.levels));
  const series = [
    ...[...levels].map((level) => line(labelOf({ level }), { level }, (entry) => ourTiming(entry, level))),
    line('fastest rival', { rival: true }, (entry, results) => rivalsOf(entry, topLevel(results.levels))[0]),
  ];
  const runs = history.map(({ date, commit, cpu }) => `${date.slice(0, 10)} ${commit.slice(0, 7)}\n${cpu}`);
  return lines(
    `${name} over time`,
    { type: 'category', data: runs, axisLabel: { lineHeight: 15 } },
    {},
    series.filter(({ data }) => data.some(Boolean)),
  );
}

/** The sweeps of bench/sweep-base-table.js. Each curve has two, of which the second is cold. */
function baseTableChart(sweeps, cpu) {
  const axisName = (name, nameGap) => ({ name, nameGap, nameLocation: 'middle' });
  return chart(`Time of [u1]G + [u2]Q by the size of G's table, on ${cpu}`, 400, {
    grid: { left: 72, right: 24, top: 80, bottom: 56 },
    legend: { top: 40 },
    xAxis: {
      ...axisName('KiB', 32),
      type: 'category',
      data: sweeps[0].points.map(({ bytes }) => bytes / 1024),
    },
    yAxis: { ...axisName('Time over that of the chosen size', 48), scale: true },
    series: sweeps.map(({ name, isCold, points }, i) => ({
      name,
      type: 'line',
      color: i < 2 ? OURS : BEHIND,
      lineStyle: { type: isCold ? 'dashed' : 'solid' },
      data: points.map(({ ratio }) => ratio),
    })),
  });
}

module.exports = {
  leadChart,
  contestantsChart,
  scalingChart,
  batchChart,
  votesChart,
  historyChart,
  baseTableChart,
};
