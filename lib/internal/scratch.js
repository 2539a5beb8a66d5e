'use strict';

const { binding } = require('./binding');
const { copyOf, wipe } = require('./bytes');

/**
 * Moves a result out of the scratch bytes that a call wrote it to.
 * @param {number} size
 * @returns {import('../platform/types').Bytes}
 */
function takeScratch(size) {
  const written = binding.scratch.subarray(0, size);
  const result = copyOf(written);
  wipe(written);
  return result;
}

module.exports = { takeScratch };
