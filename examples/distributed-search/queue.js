'use strict';

// What the coordinator and the workers agree on.

const { equihash } = require('tricrypt');

const QUEUE = 'equihash-search';
const NETWORK = equihash.chains.bitcoinGoldRegtest;

function connectionTo(url) {
  if (!url) throw new Error('set REDIS_URL to the address of your Redis server');
  return { url };
}

module.exports = { QUEUE, NETWORK, connectionTo };
