'use strict';

const { execFileSync } = require('node:child_process');
const test = require('tape');

test(
  'under a memory cap, every oversized request is refused',
  { skip: process.platform !== 'linux' },
  (t) => {
    const { refusals, answers } = JSON.parse(
      execFileSync(process.execPath, [require.resolve('../support/past-limits')]),
    );
    for (const [name, outcome] of Object.entries(refusals)) t.equal(outcome, 'ERR_TC_LIMIT', name);
    const { 'a context to sign with': context, ...verdicts } = answers;
    t.equal(context, 'ERR_TC_LENGTH', 'a context to sign with');
    for (const [name, verdict] of Object.entries(verdicts)) t.equal(verdict, false, name);
    t.end();
  },
);
