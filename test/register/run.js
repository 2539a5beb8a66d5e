'use strict';

// Tests tricrypt/register on the packages in packages/, which `npm run test:register` installs first.
//
//   node test/register/run.js [--full] [--runtime NODE] [--only PATTERN] [PART...]
//
// A routine run compares the answers of the most used versions, on a share of the vectors. --full compares every
// version on all of them, and adds the parts that install more: sdks and overrides. --only picks versions by a
// regular expression over names such as noble-curves-1.9.1.

const { parseArgs } = require('node:util');

const { values, positionals } = parseArgs({
  options: {
    full: { type: 'boolean' },
    only: { type: 'string' },
    runtime: { type: 'string', default: process.execPath },
  },
  allowPositionals: true,
});
const usual = ['versions', 'loading', 'answers', ...(values.full ? ['sdks', 'overrides'] : [])];

for (const part of positionals.length > 0 ? positionals : usual) {
  require(`./${part}`)({ full: values.full, only: values.only, node: values.runtime });
}
