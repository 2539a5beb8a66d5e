'use strict';

// Every published figure comes from bench/results.json.

const fs = require('node:fs');
const path = require('node:path');
const { fillBlocks, hasBlocks } = require('../../bench/publish/markdown');
const { plotsOf } = require('../../bench/publish/svg');
const { PUBLISHED, readResults } = require('../../bench/results/file');
const { ROOT } = require('../root');
const results = readResults(PUBLISHED);

for (const folder of ['.', 'docs', 'docs/reference']) {
  for (const name of fs.readdirSync(path.join(ROOT, folder)).filter((file) => file.endsWith('.md'))) {
    const page = fs.readFileSync(path.join(ROOT, folder, name), 'utf8');
    if (hasBlocks(page)) exports[path.posix.join(folder, name)] = () => fillBlocks(page, results);
  }
}
for (const [name, draw] of plotsOf(results)) exports[`docs/images/${name}`] = draw;
