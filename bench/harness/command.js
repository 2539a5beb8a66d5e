'use strict';
// What the two commands share.

const path = require('node:path');

/** npm runs scripts from the package's root, but paths are the user's. */
const userPath = (file) => path.resolve(process.env.INIT_CWD ?? '', file);

/** Exits with the status that `main` gives, or with 2 and a plain message. */
async function runCommand(main) {
  try {
    process.exitCode = await main();
  } catch (error) {
    console.error(`bench: ${error.message}`);
    process.exitCode = 2;
  }
}

module.exports = { userPath, runCommand };
