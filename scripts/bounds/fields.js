'use strict';

// The one list of fields. The bounds checker reads it, and scripts/generate/field-tests.js makes from it the
// files through which the unit test and the timing test reach each field.

const {
  CURVES,
  MONTGOMERY,
  MONTGOMERY_IN_LANES,
  MONTGOMERY_IN_TESTS,
  modulusHeader,
} = require('../generate/support/moduli');
const { bitLength, wordCount } = require('../generate/support/numbers');
const { vectorShape } = require('../generate/support/vector-constants');

/**
 * @typedef {object} Field
 * @property {string} name A C identifier.
 * @property {bigint} p
 * @property {string[]} headers From deps/tricrypt.
 * @property {keyof typeof TARGETS} target
 * @property {number} lanes
 * @property {number} digits How many an element has. Digit i starts at bit ceil(i * digitBits).
 * @property {number} digitBits
 * @property {'u32' | 'u64' | 'i32' | 'i64' | 'double'} type Of a digit. A double includes its power of two,
 *   divided by the radix.
 * @property {number} radixBits The digits hold the element times 2 to this power.
 * @property {string} largest C for the greatest size of digit `i` in an element of `terms` tight terms.
 * @property {string} [isTight] C for what else a tight element `a` must meet.
 * @property {boolean} [canFuse] Whether it has tc_fe_mul_sub.
 * @property {boolean} [hasWide] Whether it has tc_fe_wide, in twice as many digits.
 * @property {number} [quadTerms] The terms of a factor in quad_ifma.inc.h, which adds four such products.
 * @property {[string, bigint]} [planted] A routine that must be refused two operands of this many times the
 *   loose bound. The bounds checker takes the fields that have one.
 */

/** What a field asks of the build (a C condition), of the compiler, and of the CPU. */
const TARGETS = {
  any: {},
  int128: { condition: 'TC_HAVE_INT128' },
  noInt128: { define: 'TC_NO_INT128' },
  mulx: { condition: 'TC_X86_64 && !defined(TC_NO_ASSEMBLY)', isa: 'bmi,bmi2,adx', needs: 'TC_NEEDS_MULX' },
  avx2: { condition: 'TC_X86_64', isa: 'avx2,fma', needs: 'TC_CPU_AVX2' },
  avx512: { condition: 'TC_X86_64', isa: 'avx512f,avx512vl,avx512ifma', needs: 'TC_NEEDS_AVX512' },
};

const TIGHT_OR_LOOSE = '(terms == 1 ? TC_FE_TIGHT : TC_FE_LOOSE) - 1';
const SIGNED_448 = 'terms * TC_TIGHT';

/** @type {(prime: string) => (form: string, target: string, digits: number, type: string, largest: string, rest?: object) => Field} */
const fieldOf = (prime) => (form, target, digits, type, largest, rest) => ({
  name: `fe${prime}_${form}`,
  p: CURVES[prime].p,
  headers: [`src/field/${prime}/fe${prime}_${form}.h`],
  digitBits: bitLength(CURVES[prime].p) / digits,
  ...{ target, digits, type, largest, lanes: 1, radixBits: 0, planted: ['mul', 2n] },
  ...rest,
});
const [field25519, field448] = ['25519', '448'].map(fieldOf);
const fieldK1 = (form, target, digits, type, largest, rest) =>
  fieldOf('secp256k1')(form, target, digits, type, largest, {
    name: `fe_k1_${form}`,
    headers: ['src/field/k1/fe_k1_portable.h'],
    digitBits: 260 / digits,
    ...rest,
  });
const LOOSE_K1 = '(terms == 1 ? 1 : terms + 2) * TC_FE_TIGHT(i) - 1';
const PORTABLE_448 = ['src/field/448/fe448_portable.h'];

/** @type {(entry: [string, bigint]) => Field[]} */
function montgomeryFields([name, p]) {
  const words = wordCount(p);
  const form = (suffix, file, target, digits, digitBits, rest) => ({
    name: `${name}_${suffix}`,
    headers: [modulusHeader(name), `src/field/montgomery/${file}`],
    ...{ p, target, digits, digitBits, lanes: 1, radixBits: digits * digitBits },
    ...rest,
  });
  // These have no limb bounds to prove: any words below p are an element.
  const reduced = {
    type: 'u64',
    largest: `i < ${words - 1} ? UINT64_MAX : tc_field_p[i]`,
    isTight: 'tc_fe_is_tight(a)',
  };
  const top = Math.ceil(bitLength(p) / 30) - 1;
  const twice = 2n * (p >> BigInt(30 * top));
  return [
    form('30', 'fe_30.h', 'any', Math.ceil((64 * words + 6) / 30), 30, {
      type: 'u32',
      largest: `i < ${top} ? TC_LIMB_MASK : i > ${top} ? 0 : terms == 1 ? ${twice - 1n} : terms * ${twice + 4n}u`,
      planted: name in MONTGOMERY ? ['mul', 2n] : undefined,
    }),
    form('64', 'fe_portable.h', 'int128', words, 64, reduced),
    ...(words % 2 === 0 ? [form('adx', 'fe_adx.h', 'mulx', words, 64, reduced)] : []),
  ];
}

/** The vector fields of secp256k1 and P-256. */
const vectorFields256 = (folder, curve, isMontgomery) =>
  [
    ['avx2', 'avx2', 4, 6, 44, 'double', 'terms * TC_FE_TIGHT(i) - 1', 2n],
    ['ifma', 'avx512', 8, 5, 52, 'u64', '(terms == 1 ? 1 : terms + 2) * TC_LIMB_TIGHT(i) - 1', 4n],
  ].map(([form, target, lanes, digits, digitBits, type, largest, tooWide]) =>
    fieldOf(curve)(form, target, digits, type, largest, {
      name: `fe_${folder}_${form}`,
      headers: [`src/field/${folder}/fe_${folder}_${form}.h`],
      canFuse: form === 'avx2',
      radixBits: isMontgomery ? digits * digitBits : 0,
      ...{ lanes, digitBits, planted: ['mul', tooWide] },
    }),
  );

/** @type {(name: string) => Field[]} */
const vectorMontgomeryFields = (name) =>
  [
    ['avx2', 'avx2', 4, 44, 'double', 'terms * TC_FE_TIGHT(i) - 1', 4n],
    ['ifma', 'avx512', 8, 52, 'u64', 'terms == 1 ? TC_LIMB_TIGHT(i) - 1 : terms * TC_FE_BIAS(i)', 32n],
  ].map(([form, target, lanes, digitBits, type, largest, tooWide]) => {
    const { limbs, steps } = vectorShape(MONTGOMERY[name], digitBits);
    return {
      name: `${name}_${form}`,
      p: MONTGOMERY[name],
      headers: [modulusHeader(name), `src/field/montgomery/fe_${form}.h`],
      ...{ target, lanes, digitBits, type, largest, digits: limbs, radixBits: steps * digitBits },
      ...{ canFuse: true, hasWide: true, planted: ['mul', tooWide] },
      ...(name === 'bls12_381_p' && form === 'ifma' && { quadTerms: 32 }),
    };
  });

/** @type {Field[]} */
const FIELDS = [
  field25519('5x51', 'int128', 5, 'u64', TIGHT_OR_LOOSE),
  field25519('10x25', 'any', 10, 'u32', '(terms == 1 ? 1 : terms + 2) * TC_FE_TIGHT(i) - 1'),
  // All that subtraction needs of a tight element is that its top word is at most 2^63.
  field25519('4x64', 'mulx', 4, 'u64', '(terms == 1 && i == 3 ? 1ull << 63 : UINT64_MAX)', {
    digitBits: 64,
    isTight: 'tc_fe_is_tight(a)',
    planted: ['sub', 1n],
  }),
  field25519('avx2', 'avx2', 6, 'double', 'terms * TC_FE_TIGHT(i) - 1', { lanes: 4 }),
  ...[4, 8].map((lanes) =>
    field25519('ifma', 'avx512', 5, 'u64', TIGHT_OR_LOOSE, {
      name: `fe25519_ifma${lanes}`,
      lanes,
      planted: ['sub', 1n],
    }),
  ),
  field448('8x56', 'int128', 8, 'i64', SIGNED_448, { headers: PORTABLE_448, planted: ['mul', 32n] }),
  field448('16x28', 'noInt128', 16, 'i32', SIGNED_448, { headers: PORTABLE_448 }),
  field448('avx2', 'avx2', 16, 'i32', SIGNED_448, { lanes: 4 }),
  field448('ifma', 'avx512', 10, 'u64', TIGHT_OR_LOOSE, { lanes: 4, planted: ['mul', 8n] }),
  fieldK1('5x52', 'int128', 5, 'u64', LOOSE_K1, { planted: ['mul', 32n] }),
  fieldK1('10x26', 'noInt128', 10, 'u32', LOOSE_K1, { planted: ['mul', 4n] }),
  // Like a Montgomery field in words, it is always below p, and has no limb bounds to prove.
  fieldK1('4x64', 'mulx', 4, 'u64', 'UINT64_MAX', {
    headers: ['src/field/k1/fe_k1_4x64.h'],
    digitBits: 64,
    isTight: 'tc_fe_is_tight(a)',
    planted: undefined,
  }),
  ...vectorFields256('k1', 'secp256k1', false),
  ...vectorFields256('p256', 'p256', true),
  ...Object.entries({ ...MONTGOMERY, ...MONTGOMERY_IN_TESTS }).flatMap(montgomeryFields),
  ...MONTGOMERY_IN_LANES.flatMap(vectorMontgomeryFields),
];

/**
 * The lines of C that include a field, with src and test on the include path.
 * @param {Field} field
 */
const includeLines = ({ headers, lanes }) => [
  `#define TC_FE_LANES ${lanes}`,
  ...headers.map((header) => `#include "${header.replace(/^\w+\//, '')}"`),
];

module.exports = { FIELDS, TARGETS, includeLines };
