'use strict';

// The entry point tricrypt/slh-dsa.

const { info } = require('../info');
const { TricryptError } = require('../errors');
const { slhDsa } = require('./scheme');

module.exports = { slhDsa, info, TricryptError };
