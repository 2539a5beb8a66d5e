'use strict';

const assert = require('node:assert');
const { words } = require('./numbers');

/**
 * The constants of deps/tricrypt/src/weierstrass/split.inc.h, which explains f and g.
 * @type {(f: bigint, g: bigint, order: bigint) => string[]}
 */
function splitConstants(f, g, order) {
  assert.equal(f * f + f * g + g * g, order);
  assert(51n * (2n * f + g) < 100n << 128n);
  /** @param {bigint} value */
  const ratio = (value) => ((value << 320n) + order / 2n) / order;
  const split = { f_ratio: ratio(f), g_ratio: ratio(g), g, minus_f: -f, minus_f_minus_g: -f - g };
  return Object.entries(split).map(
    ([name, value]) => `static TC_UNUSED const uint64_t tc_split_${name}[4] = ${words(value, 4)};`,
  );
}

module.exports = { splitConstants };
