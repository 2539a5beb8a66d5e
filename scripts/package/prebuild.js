'use strict';

// Builds the named targets into prebuilds/, or all of them.

const fs = require('node:fs');
const path = require('node:path');
const { ROOT } = require('../root');
const { TARGETS, DYNAMIC_LINKERS, writeInput } = require('./targets');
const { compile, link } = require('./zig');

async function main() {
  const asked = process.argv.slice(2);
  for (const name of asked.length > 0 ? asked : Object.keys(TARGETS)) {
    if (!Object.hasOwn(TARGETS, name))
      throw new Error(`${name} is not one of ${Object.keys(TARGETS).join(', ')}`);
    const build = TARGETS[name](name);
    const objects = await compile(build, `out/${build.target}`);
    await link({ ...build, linkFlags: ['-s', ...build.linkFlags] }, objects);
    if (Object.hasOwn(DYNAMIC_LINKERS, name)) {
      const output = `prebuilds/${name}/${DYNAMIC_LINKERS[name]}`;
      await link({ ...build, output, linkFlags: ['-s', '-shared', '-nostdlib'] }, [
        writeInput('empty.c', ''),
      ]);
    }
    console.log(`${build.output}: ${Math.round(fs.statSync(path.join(ROOT, build.output)).size / 1024)} KiB`);
  }
}

main().catch((error) => {
  console.error(error.stderr || error.message);
  process.exitCode = 1;
});
