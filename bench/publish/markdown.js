'use strict';
// The generated blocks of the README and the manual.

const { labelOf, topLevel } = require('../results/figures');
const { judgeTargets } = require('../results/targets');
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
  `${escape(results.cpu)} (\`${topLevel(results.levels)}\`), Node ${escape(results.node)}`;
const casesLike = (pattern) => (results) => table(tables.casesTable(results, pattern));

const BLOCKS = {
  headline: (results) =>
    paragraphs(
      '![How many times as fast as its fastest rival tricrypt is](docs/speed.svg)',
      table(tables.headlineTable(results)),
      `Measured on ${where(results)}. tricrypt is called from JavaScript; the Rust and C rivals run natively.`,
    ),
  'hash-speeds': (results) =>
    paragraphs(table(tables.hashSpeedsTable(results)), `The best of many turns on ${where(results)}.`),
  run,
  targets,
  hashes: casesLike(/^(blake|sha|gimli|xoodyak|merkle)/),
  signatures: casesLike(/^ed(25519|448)/),
  groups: casesLike(/^(x25519|x448|ristretto|field)/),
  'slh-dsa': casesLike(/^slhDsa/),
  'slh-dsa-ranking': (results) => table(tables.slhDsaRankingTable(results)),
  equihash: casesLike(/^equihash\.(?!first)/),
  solvers: (results) => table(tables.solversTable(results)),
  'drop-ins': casesLike(/^(compat|cli|insecure)/),
  library: (results) => table(tables.libraryTable(results)),
};

/** Rewrites what stands between `<!-- generated:NAME -->` and `<!-- /generated:NAME -->` for each name given. */
function fillBlocks(page, names, results) {
  return names.reduce((text, name) => {
    const block = new RegExp(`(<!-- generated:${name} -->)[^]*?(<!-- /generated:${name} -->)`);
    if (!block.test(text)) throw new Error(`the markers of generated:${name} are missing`);
    return text.replace(block, (_, open, close) => paragraphs(open, BLOCKS[name](results), close));
  }, page);
}

const PAGES = {
  'README.md': ['headline'],
  'docs/hashes.md': ['hash-speeds'],
};
PAGES['docs/performance.md'] = Object.keys(BLOCKS).filter(
  (name) => !Object.values(PAGES).flat().includes(name),
);

module.exports = { PAGES, fillBlocks };
