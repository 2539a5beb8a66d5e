'use strict';

// Loads the test files named on the command line into one process.

const path = require('node:path');
const { Test } = require('tape');

// A test whose loops run over nothing would otherwise pass.
const { end } = Test.prototype;
Test.prototype.end = function (...args) {
  if (this.assertCount === 0) this.fail('the test asserted nothing');
  return end.apply(this, args);
};

for (const file of process.argv.slice(2)) require(path.resolve(file));
