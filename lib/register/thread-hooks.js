'use strict';

// The hooks for `module.register`, which runs them on a thread of their own.

const { withFacade } = require('./packages');

/** @type {import('node:worker_threads').MessagePort | undefined} */
let application;

/** @param {import('node:worker_threads').MessagePort} [port] */
function initialize(port) {
  application = port;
}

/** @type {import('node:module').LoadHook} */
async function load(url, context, next) {
  return withFacade(url, await next(url, context), (file) => application?.postMessage(file));
}

module.exports = { initialize, load };
