'use strict';

const { execFileSync } = require('node:child_process');
const test = require('tape');

test(
  'under a memory cap, every oversized request is refused',
  { skip: process.platform !== 'linux' },
  (t) => {
    const outcomes = JSON.parse(execFileSync(process.execPath, [require.resolve('../support/past-limits')]));
    for (const [name, outcome] of Object.entries(outcomes)) t.equal(outcome, 'ERR_TC_LIMIT', name);
    t.end();
  },
);
