'use strict';

const { execFileSync } = require('node:child_process');
const test = require('tape');

test('the proof example pays once, and only for the puzzle that was solved', (t) => {
  const output = execFileSync(process.execPath, [require.resolve('../../examples/check-proof')], {
    encoding: 'utf8',
  });
  t.deepEqual(output.match(/(?<=: ).*/g), ['paid', 'already paid', 'invalid', 'invalid']);
  t.end();
});
