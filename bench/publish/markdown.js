'use strict';
// The generated blocks of the README and the manual.

const { labelOf, topLevel } = require('../results/figures');
const { judgeTargets } = require('../results/targets');
const { crossingOf, votePoints } = require('../results/votes');
const browser = require('./browser');
const tables = require('./tables');

const escape = (text) => text.replace(/[\\|<*`[]/g, '\\$&').replace(/\s+/g, ' ');

function table([headings, ...rows]) {
  if (!rows.length) return 'Not measured in this run.';
  const line = (cells) => `| ${cells.map(escape).join(' | ')} |`;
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

function targets(results) {
  const verdicts = judgeTargets(results);
  const summary = `${verdicts.filter(({ met }) => met).length} of these ${verdicts.length} targets were met.`;
  return paragraphs(summary, table(tables.targetsTable(results)).replaceAll('| missed |', '| **missed** |'));
}

const where = (results) =>
  `${escape(results.cpu)} (\`${topLevel(results.levels)}\`), Node ${escape(results.node)}, at commit ${escape(results.commit)}`;
const casesLike = (pattern) => (results) => table(tables.casesTable(results, pattern));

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
  const place = `Measured in ${results.browser} on ${results.cpu}, against ${results.rivals.join(', ')}.`;
  return paragraphs(table(browser.speedsTable(results)), escape(place));
}

const BLOCKS = {
  headline: (results) =>
    paragraphs(
      '![How many times as fast as its fastest rival tricrypt is](docs/images/speed.svg)',
      table(tables.headlineTable(results)),
      `Measured on ${where(results)}. tricrypt is called from JavaScript; the Rust and C rivals run natively.`,
    ),
  'hash-speeds': (results) =>
    paragraphs(table(tables.hashSpeedsTable(results)), `The best of many turns on ${where(results)}.`),
  run,
  targets,
  hashes: casesLike(/^(blake|sha|keccak|ripemd|hash160|gimli|xoodyak|merkle)/),
  signatures: casesLike(/^ed(25519|448)/),
  ecdsa: casesLike(/^(secp256k1|schnorr|p256)/),
  bls: casesLike(/^bls/),
  votes,
  groups: casesLike(/^(x25519|x448|ristretto|field)/),
  'slh-dsa': casesLike(/^slhDsa/),
  'slh-dsa-ranking': (results) => table(tables.slhDsaRankingTable(results)),
  equihash: casesLike(/^equihash\.(?!first)/),
  solvers: (results) => table(tables.solversTable(results)),
  'drop-ins': casesLike(/^(compat|cli|insecure|load)/),
  sdks: (results) => paragraphs(table(tables.sdksTable(results)), `On ${where(results)}.`),
  'sdk-start': (results) => table(tables.startUpTable(results)),
  'browser-speeds': browserSpeeds,
  'browser-sizes': () => table(browser.sizesTable(browser.readBrowserResults())),
  library: (results) => table(tables.libraryTable(results)),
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
