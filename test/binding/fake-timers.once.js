'use strict';

const { execFile } = require('node:child_process');
const { promisify } = require('node:util');
const test = require('tape');
const { info } = require('tricrypt');

const PROGRAM = require.resolve('../support/fake-timers');

test('promises settle and memory goes back under fake timers', async (t) => {
  const check = async (backend, when) => {
    const env = { ...process.env, TRICRYPT_BACKEND: backend };
    const { stdout } = await promisify(execFile)(process.execPath, [PROGRAM, when], { env });
    const { calls, ...outcome } = JSON.parse(stdout || '{}');
    t.deepEqual(
      outcome,
      { long: 'aborted', idle: 0, fakeTimers: 0 },
      `${backend}, installed ${when} loading`,
    );
    t.ok(calls > 20, 'for every promise function');
  };
  for (const backend of new Set([info().backend, 'wasm'])) {
    await Promise.all(['before', 'after'].map((when) => check(backend, when)));
  }
});
