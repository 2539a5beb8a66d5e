'use strict';
// The report: one page that needs no other file and no network.

const fs = require('node:fs');
const { topLevel } = require('../results/figures');
const { contestantsChart, historyChart, leadChart, scalingChart, votesChart } = require('./charts');
const { FAMILIES } = require('./families');
const tables = require('./tables');

const escapeHtml = (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
// With no `<` left, no text can end its script element.
const embedJson = (value) => JSON.stringify(value).replaceAll('<', '\\u003c');

const STYLE = `
body { font: 15px/1.5 sans-serif; color: #24292f; max-width: 76rem; margin: 2rem auto; padding: 0 1rem; }
table { border-collapse: collapse; width: 100%; font-size: 13px; }
th, td { text-align: left; padding: 2px 8px; border-bottom: 1px solid #d0d7de; }
.stressed { background: #fff1e5; font-weight: bold; }
select { font: inherit; }`;

/** Nothing, if the table has no rows. */
function section(title, [headings, ...rows]) {
  if (!rows.length) return '';
  const cell = (value) =>
    value.stressed
      ? `<td class="stressed">${escapeHtml(value.stressed)}</td>`
      : `<td>${escapeHtml(value)}</td>`;
  const head = headings.map((heading) => `<th>${escapeHtml(heading)}</th>`).join('');
  const body = rows.map((cells) => `<tr>${cells.map(cell).join('')}</tr>`).join('\n');
  return `<h2>${title}</h2>\n<table><tr>${head}</tr>\n${body}</table>`;
}

const sections = (results) =>
  [
    ...Object.values(FAMILIES).map((family) => section(family.title, tables.fullTable(results, family))),
    section("SLH-DSA's hashes in order of speed, by the best turn", tables.slhDsaRankingTable(results)),
    section('Equihash solvers', tables.solversTable(results)),
    section('The C library alone, by the best turn', tables.libraryTable(results)),
    section('SDKs with tricrypt/register', tables.sdksTable(results)),
    section('Start-up with tricrypt/register', tables.startUpTable(results)),
    section('Targets', tables.targetsTable(results)),
  ].join('\n');

function scalingCharts(results) {
  const scaling = (title, pattern, size) => {
    const entries = results.cases.filter(({ name }) => pattern.test(name));
    return entries.length > 1 ? [scalingChart(title, entries, size)] : [];
  };
  return [
    ...scaling('BLAKE2b: cost against input size', /^blake2b\//, 'bytes'),
    ...scaling('BLAKE2s: cost against input size', /^blake2s\//, 'bytes'),
    ...scaling(
      'Ed25519: cost of each signature against batch size',
      /^ed25519\.verifyBatch(\/|Async\/10k)/,
      'items',
    ),
  ];
}

/** `history` holds results, oldest first; the page is about the last. `chartLibrary` is ECharts' source. */
function renderReport(history, chartLibrary) {
  const results = history.at(-1);
  const charts = {
    leads: [leadChart(results.cases, topLevel(results.levels))],
    scaling: [...scalingCharts(results), votesChart(results)].filter(Boolean),
    cases: results.cases.map((entry) => [contestantsChart(entry), historyChart(entry.name, history)]),
  };
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>tricrypt benchmarks</title>
<style>${STYLE}</style>
<h1>tricrypt benchmarks</h1>
<p>${escapeHtml(tables.describeRun(results))}</p>
<ul>${results.skipped.map((reason) => `<li>Skipped ${escapeHtml(reason)}</li>`).join('')}</ul>
<h2>One case, now and over time</h2>
<label>Case <select id="choice">${results.cases.map(({ name }) => `<option>${escapeHtml(name)}</option>`).join('')}</select></label>
<div id="case"></div>
<h2>Scaling</h2>
<div id="scaling"></div>
<h2>Against rivals</h2>
<p>tricrypt is called from JavaScript. The Rust and C rivals run natively, and cross no boundary.</p>
<div id="leads"></div>
<p>In the tables, a batch's time is for each item. The spread is the median turn over the best. The lead is how many
times as fast as its fastest rival tricrypt is. Losses and missed targets are marked.</p>
${sections(results)}
<script>${chartLibrary}</script>
<script id="charts" type="application/json">${embedJson(charts)}</script>
<script>${fs.readFileSync(require.resolve('./page.js'), 'utf8')}</script>
</html>
`;
}

module.exports = { renderReport };
