'use strict';

const { execFileSync } = require('node:child_process');
const test = require('tape');
const { info } = require('tricrypt');

test('shared memory that grows during a call gives a right result or a TricryptError', (t) => {
  for (const backend of new Set([info().backend, 'wasm'])) {
    const env = { ...process.env, TRICRYPT_BACKEND: backend };
    const output = execFileSync(process.execPath, [require.resolve('../support/growing-views')], { env });
    const { grown, faults } = JSON.parse(output);
    t.deepEqual(faults, [], backend);
    t.ok(grown > 1000, `in ${grown} calls`);
  }
  t.end();
});
