'use strict';

const fs = require('node:fs');
const path = require('node:path');

const beside = path.join(__dirname, '..', '..', '..', 'shared', 'vectors');

/** The folder of outside vectors, or undefined if there is none. */
const VECTORS = process.env.TRICRYPT_VECTORS || (fs.existsSync(beside) ? beside : undefined);

module.exports = { VECTORS };
