'use strict';

// Loads the test files named on the command line into one process.

const path = require('node:path');

for (const file of process.argv.slice(2)) require(path.resolve(file));
