'use strict';

// The entry point tricrypt/pairing.

const { info } = require('../info');
const { TricryptError } = require('../internal/errors');

module.exports = { info, TricryptError };
