'use strict';

const { binding, backend } = require('./internal/binding');
const { CPU_FEATURES } = require('./internal/levels');

/**
 * @typedef {object} Info
 * @property {string} version
 * @property {import('./internal/types').Backend} backend The level in force.
 * @property {string[]} cpu The CPU features found, whether or not the level uses them.
 * @property {Record<string, string>} kernels The kernel chosen for each operation.
 */

/** @returns {Info} What is running. */
function info() {
  const { version } = require('../package.json');
  const features = binding.detectCpu();
  const cpu = CPU_FEATURES.filter((_, bit) => features & (1 << bit));
  return { version, backend, cpu, kernels: binding.listKernels() };
}

module.exports = { info };
