'use strict';

const { merkle } = require('./merkle');

module.exports = { ...require('./algorithms'), merkle };
