'use strict';

// Stand-ins that cost next to nothing, to show how much of an application's time is cryptography.
// Anyone can forge both. They tell inputs apart only so that the application still runs as it would.

const { warn } = require('../platform');
const { hash } = require('./hash');
const { signature } = require('./signature');

warn(
  'tricrypt/insecure-dummy gives NO security. Use it only to profile an application.',
  'TC_INSECURE_DUMMY',
);

module.exports = { hash, signature };
