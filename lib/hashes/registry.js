'use strict';

// Recognises our hash functions where they are given as options. It loads none of them.

/** @type {Map<unknown, import('./options').Algorithm>} */
const algorithms = new Map();

module.exports = { algorithms };
