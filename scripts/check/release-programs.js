'use strict';

// release-programs.js NAME KIND: builds deps/tricrypt/test/KIND into out/KIND-NAME, laid out as CMake would, with
// the compiler and the flags of the release binary NAME.

const fs = require('node:fs');
const path = require('node:path');
const { TARGETS, ARM64_STATIC } = require('../package/targets');
const { compile, link } = require('../package/zig');
const { ROOT, library } = require('../sources');

/** @param {string} name @param {string} kind */
async function buildPrograms(name, kind) {
  const release = name === 'linux-arm64-musl' ? ARM64_STATIC() : TARGETS[name](name);
  const folder = `out/${kind}-${name}/deps/tricrypt`;
  const marks = kind === 'timing' ? ['-DTC_TIMING_VALGRIND', '-idirafter', '/usr/include'] : [];
  const compileFlags = [...release.compileFlags, ...marks];
  const objects = await compile({ target: release.target, sources: library, compileFlags }, folder);

  // The tests need a C library, which the released WebAssembly does without.
  const target = release.target.replace('freestanding', 'wasi');
  const testFlags = [...marks, '-Ideps/tricrypt/test'];
  /** @param {string} part A folder of deps/tricrypt/test, which need not exist. */
  const compileTests = (part) => {
    const tests = `deps/tricrypt/test/${part}`;
    const files = fs.existsSync(path.join(ROOT, tests)) ? fs.readdirSync(path.join(ROOT, tests)) : [];
    const sources = files.filter((file) => file.endsWith('.c')).map((file) => `${tests}/${file}`);
    return compile({ target, sources, compileFlags: testFlags }, `${folder}/${part}`);
  };
  for (const test of await compileTests(kind)) {
    const program = path.basename(test, '.c.o');
    const output = `${folder}/${kind}_${program}`;
    await link({ target, output, linkFlags: [] }, [test, ...(await compileTests(program)), ...objects]);
  }
}

buildPrograms(process.argv[2], process.argv[3]).catch((error) => {
  console.error(error.stderr || error.message);
  process.exitCode = 1;
});
