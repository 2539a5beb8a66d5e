'use strict';

// The entry point tricrypt/slh-dsa.

const { info } = require('../info');
const { TricryptError } = require('../internal/errors');
const { slhDsa } = require('./scheme');

/** @typedef {import('./prehash').PrehashName} PrehashName */
/** @typedef {import('./scheme').SlhDsaName} SlhDsaName */
/** @typedef {import('./scheme').SlhDsaScheme} SlhDsaScheme */
/** @typedef {import('./scheme').SlhDsaSignAsyncOptions} SlhDsaSignAsyncOptions */
/** @typedef {import('./scheme').SlhDsaSignOptions} SlhDsaSignOptions */
/** @typedef {import('./scheme').SlhDsaVerifyOptions} SlhDsaVerifyOptions */

module.exports = { slhDsa, info, TricryptError };
