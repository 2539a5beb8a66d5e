'use strict';

const { execFileSync } = require('node:child_process');
const test = require('tape');
const { info } = require('tricrypt');

// glibc sizes a thread's stack by this limit. Sanitizers cannot run with little address space.
const STACK_BYTES = 2 ** 26;
const glibc = process.report.getReport().header.glibcVersionRuntime;
const skip = !glibc || info().backend === 'wasm' || Boolean(process.env.LD_PRELOAD);

test('a job whose thread the system refuses rejects, and gives its memory back', { skip }, (t) => {
  const args = [`--stack=${STACK_BYTES}`, process.execPath, require.resolve('../support/no-threads')];
  const { code, idleBefore, idleAfter } = JSON.parse(execFileSync('prlimit', args, { encoding: 'utf8' }));
  t.equal(code, 'ERR_TC_LIMIT');
  t.ok(idleBefore > 0, 'there was a workspace to take');
  t.equal(idleAfter, idleBefore);
  t.end();
});
