'use strict';

const { sizes: PUBLISHED } = require('../../bench/browser.json');
const { gzippedSize, measureSizes } = require('./support/project');

const KIB = 1024;
const CEILINGS = { 'tricrypt/ed25519': 100 * KIB, 'tricrypt/hashes': 60 * KIB };

/** An entry point may not grow by a tenth of its published size. `npm run bench:browser` publishes new sizes. */
function checkSizes(t, project) {
  const sizes = measureSizes(project);
  for (const [name, size] of Object.entries(sizes)) {
    const limit = Math.min(Math.floor(1.1 * PUBLISHED[name]), CEILINGS[name] ?? Infinity);
    t.ok(size <= limit, `${name} is ${size} bytes, and may be ${limit}`);
  }
  const fromRoot = gzippedSize(project, "export { ed25519 } from 'tricrypt';");
  t.ok(fromRoot < sizes['tricrypt/ed25519'] + KIB, 'the root brings only the family that is named');
}

module.exports = { checkSizes };
