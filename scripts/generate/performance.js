'use strict';

// Every published figure comes from bench/results.json.

const fs = require('node:fs');
const path = require('node:path');
const { votesChart } = require('../../bench/publish/charts');
const { fillBlocks, hasBlocks } = require('../../bench/publish/markdown');
const { renderHeadlineChart, renderVotesChart } = require('../../bench/publish/svg');
const { PUBLISHED, readResults } = require('../../bench/results/file');
const { ROOT } = require('../root');
const results = readResults(PUBLISHED);

for (const folder of ['.', 'docs', 'docs/reference']) {
  for (const name of fs.readdirSync(path.join(ROOT, folder)).filter((file) => file.endsWith('.md'))) {
    const page = fs.readFileSync(path.join(ROOT, folder, name), 'utf8');
    if (hasBlocks(page)) exports[path.posix.join(folder, name)] = () => fillBlocks(page, results);
  }
}
exports['docs/images/speed.svg'] = () => renderHeadlineChart(results);
if (votesChart(results)) exports['docs/images/votes.svg'] = () => renderVotesChart(results);
