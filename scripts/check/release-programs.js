'use strict';

// release-programs.js NAME KIND: builds deps/tricrypt/test/KIND into out/KIND-NAME, laid out as CMake would, with
// the compiler and the flags of the release binary NAME.

const fs = require('node:fs');
const path = require('node:path');
const { TARGETS } = require('../package/targets');
const { compile, link } = require('../package/zig');
const { ROOT, library } = require('../sources');

/** @param {string} name @param {string} kind */
async function buildPrograms(name, kind) {
  const release = TARGETS[name](name);
  const folder = `out/${kind}-${name}/deps/tricrypt`;
  const marks = kind === 'timing' ? ['-DTC_TIMING_VALGRIND', '-idirafter', '/usr/include'] : [];
  const compileFlags = [...release.compileFlags, ...marks];
  const objects = await compile({ target: release.target, sources: library, compileFlags }, folder);

  // The tests need a C library, which the released WebAssembly does without.
  const target = release.target.replace('freestanding', 'wasi');
  const tests = `deps/tricrypt/test/${kind}`;
  const sources = fs.readdirSync(path.join(ROOT, tests)).map((file) => `${tests}/${file}`);
  const testFlags = [...marks, '-Ideps/tricrypt/test'];
  for (const test of await compile({ target, sources, compileFlags: testFlags }, `${folder}/${kind}`)) {
    const output = `${folder}/${kind}_${path.basename(test, '.c.o')}`;
    await link({ target, output, linkFlags: [] }, [test, ...objects]);
  }
}

buildPrograms(process.argv[2], process.argv[3]).catch((error) => {
  console.error(error.stderr || error.message);
  process.exitCode = 1;
});
