'use strict';

// The AVX2 field rounds by adding a constant and taking it away. Regrouped, that gives wrong verdicts.

const { spawnSync } = require('node:child_process');
const path = require('node:path');
const test = require('tape');
const { ROOT } = require('../support');

const cwd = path.join(ROOT, 'deps/tricrypt');
const CHECK = ['-std=c11', '-fsyntax-only', '-Iinclude', '-Isrc', 'src/field/arrays/field25519_avx2.c'];
const REGROUPING = [
  '-ffast-math',
  '-ffast-math -fno-finite-math-only',
  '-funsafe-math-optimizations',
  '-fassociative-math -fno-signed-zeros -fno-trapping-math',
];

for (const compiler of ['gcc', 'clang']) {
  const run = (args) => spawnSync(compiler, args, { cwd, encoding: 'utf8' });
  const skip = !/^x86_64.*linux/.test(run(['-dumpmachine']).stdout ?? '');

  test(`the AVX2 field: ${compiler} refuses flags that let it regroup sums`, { skip }, (t) => {
    t.equal(run([...CHECK, '-ffp-contract=fast']).status, 0, 'fusing is harmless');
    for (const flags of REGROUPING) {
      const { status, stderr } = run([...CHECK, ...flags.split(' ')]);
      t.ok(status !== 0 && stderr.includes('needs IEEE 754 arithmetic'), flags);
    }
    t.end();
  });
}
