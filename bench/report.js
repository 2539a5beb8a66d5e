'use strict';
// `npm run bench:report -- [--out FILE] [RESULTS...]`: plots the published history, and any further runs given.

const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { parseArgs } = require('node:util');
const { ROOT } = require('../scripts/root');
const { runCommand, userPath } = require('./harness/command');
const { installPackages } = require('./harness/tools');
const { renderReport } = require('./publish/html');
const { PUBLISHED, parseResults, readResults } = require('./results/file');

/** Every committed version of the results file, oldest first. */
function archivedRuns() {
  if (!fs.existsSync(path.join(ROOT, '.git'))) return [];
  const file = `./${path.basename(PUBLISHED)}`;
  const git = (...args) =>
    execFileSync('git', args, { cwd: __dirname, encoding: 'utf8', maxBuffer: Infinity });
  const commits = git('log', '--reverse', '--diff-filter=AM', '--format=%h', '--', file).match(/\w+/g) ?? [];
  return commits.flatMap((commit) => {
    try {
      return [parseResults(git('show', `${commit}:${file}`), `the results file at ${commit}`)];
    } catch (error) {
      console.error(`Left out: ${error.message}`);
      return [];
    }
  });
}

runCommand(() => {
  const { values, positionals } = parseArgs({ options: { out: { type: 'string' } }, allowPositionals: true });
  const runs = [...archivedRuns(), ...[PUBLISHED, ...positionals.map(userPath)].map(readResults)];
  const history = runs.filter((run, index) => index === runs.findLastIndex(({ date }) => date === run.date));
  const out = values.out ? userPath(values.out) : path.join(ROOT, 'out', 'benchmarks.html');
  installPackages();
  fs.mkdirSync(path.dirname(out), { recursive: true });
  fs.writeFileSync(
    out,
    renderReport(history, fs.readFileSync(require.resolve('echarts/dist/echarts.min.js'), 'utf8')),
  );
  console.log(`Wrote ${out}`);
  return 0;
});
