'use strict';

// Builds the named targets into prebuilds/, or all of them.

const { TARGETS } = require('./targets');
const { buildWithZig } = require('./zig');

async function main() {
  const asked = process.argv.slice(2);
  for (const name of asked.length > 0 ? asked : Object.keys(TARGETS)) {
    if (!Object.hasOwn(TARGETS, name))
      throw new Error(`${name} is not one of ${Object.keys(TARGETS).join(', ')}`);
    await buildWithZig(TARGETS[name](name));
  }
}

main().catch((error) => {
  console.error(error.stderr || error.message);
  process.exitCode = 1;
});
