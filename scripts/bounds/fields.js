'use strict';

// Every field that a back end uses.

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {bigint} p
 * @property {string} header
 * @property {string[]} flags For the compiler.
 * @property {string} largest C for the greatest size of digit `i` in an element of `terms` tight terms.
 * @property {number} digits How many an element has. Digit i starts at bit ceil(i * digitBits).
 * @property {number} digitBits
 * @property {'u32' | 'u64' | 'i32' | 'i64' | 'double'} type Of a digit. A double includes its power of two.
 * @property {number} lanes
 * @property {[string, bigint]} planted A routine that must be refused two operands of this many times the loose bound.
 */

const AVX2 = ['-mavx2', '-mfma'];
const IFMA = ['-mavx512f', '-mavx512vl', '-mavx512ifma'];
const NO_INT128 = ['-DTC_NO_INT128'];
const TIGHT_OR_LOOSE = '(terms == 1 ? TC_FE_TIGHT : TC_FE_LOOSE) - 1';

const field25519 = (name, file, digits, type, largest, rest) => ({
  name: `2^255 - 19, ${name}`,
  p: 2n ** 255n - 19n,
  header: `field/25519/${file}`,
  ...{ digits, digitBits: 255 / digits, type, largest, flags: [], lanes: 1, planted: ['mul', 2n] },
  ...rest,
});

const field448 = (name, file, digits, type, rest) => ({
  name: `2^448 - 2^224 - 1, ${name}`,
  p: 2n ** 448n - 2n ** 224n - 1n,
  header: `field/448/${file}`,
  ...{
    digits,
    digitBits: 448 / digits,
    type,
    largest: 'terms * TC_TIGHT',
    flags: [],
    lanes: 1,
    planted: ['mul', 2n],
  },
  ...rest,
});

/** @type {Field[]} */
const FIELDS = [
  field25519('5x51', 'fe25519_5x51.h', 5, 'u64', TIGHT_OR_LOOSE),
  field25519('10x25.5', 'fe25519_10x25.h', 10, 'u32', '(terms == 1 ? 1 : terms + 2) * TC_FE_TIGHT(i) - 1'),
  // All that subtraction needs of a tight element is that its top word is at most 2^63.
  field25519('MULX', 'fe25519_4x64.h', 4, 'u64', '(terms == 1 && i == 3 ? 1ull << 63 : UINT64_MAX)', {
    digitBits: 64,
    planted: ['sub', 1n],
  }),
  field25519('AVX2', 'fe25519_avx2.h', 6, 'double', 'terms * TC_FE_TIGHT(i) - 1', { flags: AVX2, lanes: 4 }),
  ...[4, 8].map((lanes) =>
    field25519(`IFMA in ${lanes} lanes`, 'fe25519_ifma.h', 5, 'u64', TIGHT_OR_LOOSE, {
      flags: [...IFMA, `-DTC_FE_LANES=${lanes}`],
      lanes,
      planted: ['sub', 1n],
    }),
  ),
  field448('8x56', 'fe448_portable.h', 8, 'i64', { planted: ['mul', 32n] }),
  field448('16x28', 'fe448_portable.h', 16, 'i32', { flags: NO_INT128 }),
  field448('AVX2', 'fe448_avx2.h', 16, 'i32', { flags: AVX2, lanes: 4 }),
];

module.exports = { FIELDS };
