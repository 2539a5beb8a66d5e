'use strict';

const path = require('node:path');

/** The folder that holds package.json. */
const ROOT = path.join(__dirname, '..');

module.exports = { ROOT };
