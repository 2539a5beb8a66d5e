'use strict';
// The generated blocks of the README and the manual.

const { labelOf, leadOf, topLevel } = require('../results/figures');
const { judgeTargets } = require('../results/targets');
const { crossingOf, votePoints } = require('../results/votes');
const browser = require('./browser');
const { batchChart } = require('./charts');
const { FAMILIES, comparedLevels, isLoss } = require('./families');
const tables = require('./tables');

const NOT_MEASURED = 'Not measured in this run.';

const escape = (text) => text.replace(/[\\|<*`[]/g, '\\$&').replace(/\s+/g, ' ');

function table([headings, ...rows]) {
  if (!rows.length) return NOT_MEASURED;
  const markUp = (cell) => (cell.stressed ? `**${escape(cell.stressed)}**` : escape(cell));
  const line = (cells) => `| ${cells.map(markUp).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

const paragraphs = (...parts) => parts.join('\n\n');

function run(results) {
  const failures = results.cases.flatMap(({ name, failures = [] }) =>
    failures.map((failure) => `Failed: ${labelOf(failure)} in ${name}`),
  );
  const notes = [
    tables.describeRun(results),
    ...results.skipped.map((reason) => `Skipped ${reason}`),
    ...failures,
  ];
  return notes.map((note) => `- ${escape(note)}`).join('\n');
}

function misses(results) {
  const verdicts = judgeTargets(results);
  const met = verdicts.filter((verdict) => verdict.met).length;
  const summary = `This run met ${met} of the ${verdicts.length} targets that it could judge, counting each level apart.`;
  return met === verdicts.length ? summary : paragraphs(summary, table(tables.missesTable(results)));
}

function tally(results) {
  const atLevel = (level) => {
    const leads = results.cases.map((entry) => leadOf(entry, level)).filter(Boolean);
    const losses = leads.filter(isLoss).length;
    return `At \`${level}\`, tricrypt is the fastest in ${leads.length - losses} of the ${leads.length} cases that have a rival, and behind in ${losses}.`;
  };
  return comparedLevels(results).map(atLevel).join('\n');
}

const where = (results) =>
  `${escape(results.cpu)} (\`${topLevel(results.levels)}\`), Node ${escape(results.node)}, at commit ${escape(results.commit)}`;
const leadPlot = (folder) =>
  `![How many times as fast as its fastest rival tricrypt is](${folder}/speed.svg)`;

function votes(results) {
  const rows = results.levels.toReversed().flatMap((level) => {
    const points = votePoints(results, level);
    if (points.length === 0) return [];
    const outside =
      points[0].bls <= points[0].ed25519 ? `${points[0].votes} or fewer` : `over ${points.at(-1).votes}`;
    return [[level, `${crossingOf(points)?.votes ?? outside}`]];
  });
  const crossings = table([['Level', 'Votes from which BLS is the quicker'], ...rows]);
  return rows.length
    ? paragraphs('![The time to check votes, by their number](images/votes.svg)', crossings)
    : crossings;
}

function browserSpeeds() {
  const results = browser.readBrowserResults();
  const speeds = browser.speedsTable(results);
  if (speeds.length === 1) return table(speeds);
  const place = `Measured in ${results.browser} on ${results.cpu}, against ${results.rivals.join(', ')}.`;
  return paragraphs(table(speeds), escape(place));
}

const BLOCKS = {
  headline: (results) =>
    paragraphs(
      leadPlot('docs/images'),
      table(tables.headlineTable(results)),
      `Measured on ${where(results)}.\n${tally(results)}`,
    ),
  'hash-speeds': (results) =>
    paragraphs(
      table(tables.hashSpeedsTable(results)),
      `Each figure is the best of many turns on ${where(results)}.`,
    ),
  run,
  overview: (results) => paragraphs(leadPlot('images'), tally(results)),
  ...Object.fromEntries(
    Object.entries(FAMILIES).map(([name, family]) => [
      name,
      (results) => table(tables.briefTable(results, family)),
    ]),
  ),
  batches: (results) =>
    batchChart(results)
      ? '![The time of each Ed25519 signature, by the size of its batch](images/batches.svg)'
      : NOT_MEASURED,
  votes,
  'slh-dsa-ranking': (results) => table(tables.slhDsaRankingTable(results, [topLevel(results.levels)])),
  solvers: (results) => table(tables.solversTable(results, /^equihash\.solve(\.2threads)?\//)),
  sdks: (results) => table(tables.sdksTable(results)),
  'sdk-start': (results) => table(tables.startUpTable(results)),
  'lower-levels': (results) => table(tables.lowerLevelsTable(results)),
  'browser-speeds': browserSpeeds,
  'browser-sizes': () => table(browser.sizesTable(browser.readBrowserResults())),
  misses,
};

const hasBlocks = (page) => /^<!-- generated:/m.test(page);

/** Rewrites what stands between each `<!-- generated:NAME -->` line and its `<!-- /generated:NAME -->`. */
function fillBlocks(page, results) {
  return page.replace(
    /^(<!-- generated:([\w-]+) -->)(?:[^]*?(<!-- \/generated:\2 -->))?/gm,
    (_, open, name, close) => {
      if (!Object.hasOwn(BLOCKS, name)) throw new Error(`there is no generated block named ${name}`);
      if (!close) throw new Error(`the block generated:${name} is not closed`);
      return paragraphs(open, BLOCKS[name](results), close);
    },
  );
}

module.exports = { hasBlocks, fillBlocks };
