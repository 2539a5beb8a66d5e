'use strict';

// The platform that a condition in package.json's "imports" picks. Node resolves such a name afresh for each file
// that asks, at about the cost of loading the file, so only this one asks.

module.exports = require('#platform');
