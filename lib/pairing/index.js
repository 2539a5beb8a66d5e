'use strict';

// The entry point tricrypt/pairing.

const { info } = require('../info');
const { TricryptError } = require('../internal/errors');
const { poseidon } = require('./poseidon');

module.exports = { poseidon, info, TricryptError };
