'use strict';

// The entry point tricrypt/slip10.

const { info } = require('../info');
const { TricryptError } = require('../errors');
const { derive } = require('./derive');

/** SLIP-0010's derivation of keys from one seed. */
const slip10 = { derive };

module.exports = { slip10, info, TricryptError };
