'use strict';

// Writes every generated file, or with --check fails if one is out of date.
// Each module in generate/ maps a path from the root to a function that gives the file's text.

const fs = require('node:fs');
const path = require('node:path');
const { parseArgs } = require('node:util');
const { ROOT } = require('./root');

const GENERATORS = path.join(__dirname, 'generate');

const { values } = parseArgs({ options: { check: { type: 'boolean' } } });

for (const name of fs.readdirSync(GENERATORS).filter((file) => file.endsWith('.js'))) {
  for (const [file, render] of Object.entries(require(path.join(GENERATORS, name)))) {
    const target = path.join(ROOT, file);
    const text = render();
    if (fs.existsSync(target) && fs.readFileSync(target, 'utf8') === text) continue;
    if (values.check) {
      console.error(`${file} is out of date: run npm run generate`);
      process.exitCode = 1;
    } else {
      fs.writeFileSync(target, text);
      console.log(`wrote ${file}`);
    }
  }
}
