'use strict';

// The steps of deps/tricrypt/src/field/montgomery/words.h in x86-64 assembly. Each is one statement that leaves
// the choice of registers to the compiler.

/** @param {number} count */
const upTo = (count) => Array.from({ length: count }, (_, i) => i);

/** @type {(name: string, kind: string, count: number, first?: number) => string[]} */
const registers = (name, kind, count, first = 0) =>
  upTo(count).map((i) => `[${name}${i}] "${kind}"(${name}[${first + i}])`);

/** @type {(name: string, count: number) => string[]} A pointer, and the words behind it that are read. */
const inMemory = (name, count) => [`[${name}] "r"(${name})`, `"m"(*(const uint64_t(*)[${count}])${name})`];

/** @type {(lines: string[], outputs: string[], inputs: string[], clobbers?: string) => string} */
const statement = (lines, outputs, inputs, clobbers = '"cc"') =>
  `    __asm__(${lines.map((line) => `"${line}\\n"`).join('\n            ')}
            : ${outputs.join(', ')}
            : ${inputs.join(', ')}
            : ${clobbers});`;

const [LOW, HIGH] = ['[low] "=&r"(low)', '[high] "=&r"(high)'];

/** @type {(first: string, rest: string, count: number) => string[]} */
const chain = (first, rest, count) => upTo(count).map((i) => `${i ? rest : first} %[b${i}], %[w${i}]`);

/** @type {(first: string, rest: string) => (count: number) => string} */
const carryChain = (first, rest) => (count) =>
  statement(
    chain(first, rest, count),
    [...registers('w', '+&r', count), '"=@ccc"(carry)'],
    registers('b', 'r', count),
    '',
  );

/** @param {number} count Naming the prime saves a register, which six words cannot spare. */
function reduceOnce(count) {
  const subtract = (/** @type {boolean} */ readsCarry) =>
    statement(
      [
        ...upTo(count).map((i) => `mov %[w${i}], %[old${i}]`),
        ...chain('sub', 'sbb', count),
        ...(readsCarry ? ['sbb $0, %[carry]'] : []),
        ...upTo(count).map((i) => `cmovc %[old${i}], %[w${i}]`),
      ],
      [
        ...registers('w', '+&r', count),
        ...registers('old', '=&r', count),
        ...(readsCarry ? ['[carry] "+&r"(carry)'] : []),
      ],
      upTo(count).map((i) => `[b${i}] "m"(tc_field_p[${i}])`),
    );
  return `    TC_ASSERT(m == tc_field_p);
    (void)m, (void)carry;
#if TC_FIELD_BITS < ${64 * count}
${subtract(false)}
#else
${subtract(true)}
#endif`;
}

/** @param {number} count */
function multiply(count) {
  const above = (/** @type {number} */ i) => (i + 1 < count ? `%[w${i + 1}]` : '%[high]');
  const lines = upTo(count).map((i) =>
    i === 0
      ? `mulx (%[b]), %[w0], ${above(0)}`
      : `mulx ${8 * i}(%[b]), %[low], ${above(i)}; ${i === 1 ? 'add' : 'adc'} %[low], %[w${i}]`,
  );
  return statement(
    [...lines, 'adc $0, %[high]'],
    [...registers('w', '=&r', count), LOW, HIGH],
    ['"d"(a)', ...inMemory('b', count)],
  );
}

/** @param {number} count One chain adds the low words of the products, and the other the high words. */
function multiplyAdd(count) {
  const lines = upTo(count).map((i) => {
    const high = i + 1 < count ? `adox %[high], %[w${i + 1}]` : 'adox %[zero], %[high]';
    return `mulx ${8 * i}(%[b]), %[low], %[high]; adcx %[low], %[w${i}]; ${high}`;
  });
  return statement(
    ['xor %k[zero], %k[zero]', ...lines, 'adcx %[zero], %[high]'],
    [...registers('w', '+&r', count), LOW, HIGH, '[zero] "=&r"(zero)'],
    ['"d"(a)', ...inMemory('b', count)],
  );
}

/**
 * One chain doubles while the other adds the squares of `count` words from `first` on. A part that is not the
 * last hands on its carry, of 2 at most, which no square overflows with.
 * @type {(first: number, count: number, isLast: boolean) => string}
 */
function addSquares(first, count, isLast) {
  const lines = upTo(count).flatMap((i) => [
    `mov ${8 * (first + i)}(%[a]), %%rdx; mulx %%rdx, %[low], %[high]`,
    ...(i === 0 && first > 0 ? ['add %[carry], %[low]; adc $0, %[high]'] : []),
    ...(i === 0 ? ['xor %%edx, %%edx'] : []),
    ['low', 'high']
      .map((half, j) => `adcx %[w${2 * i + j}], %[w${2 * i + j}]; adox %[${half}], %[w${2 * i + j}]`)
      .join('; '),
  ]);
  if (!isLast) lines.push('mov $0, %%edx; adcx %%rdx, %[carry]; adox %%rdx, %[carry]');
  const carry = first === 0 && isLast ? [] : ['[carry] "+&r"(carry)'];
  return statement(
    lines,
    [...registers('w', '+&r', 2 * count, 2 * first), LOW, HIGH, ...carry],
    inMemory('a', first + count),
    '"rdx", "cc"',
  );
}

/** @param {number} count Twelve words do not fit in the registers. */
const doubleAddSquares = (count) =>
  count === 4 ? addSquares(0, 4, true) : `${addSquares(0, 3, false)}\n${addSquares(3, 3, true)}`;

/** @typedef {{ returns?: string, locals?: string, counts?: (words: number) => number[] }} Shape */

/** @type {(words: number, head: string, body: (count: number) => string, shape: Shape) => string} */
function define(words, head, body, { returns, locals, counts = () => [words] }) {
  const cases = counts(words).map((count) => `  if (count == ${count}) {\n${body(count)}\n  }`);
  return [
    `TC_INLINE ${returns ? 'uint64_t' : 'void'} tc_words_${head}, size_t count) {`,
    ...(locals ? [`  uint64_t ${locals};`] : []),
    ...cases,
    ...(returns ? [`  return ${returns};`] : []),
    '}\n',
  ].join('\n');
}

const CHAIN = { returns: 'carry', locals: 'carry = 0' };

/** @param {number} words A square needs the shorter rows too. */
const steps = (words) =>
  [
    define(words, 'add(uint64_t *w, const uint64_t *b', carryChain('add', 'adc'), CHAIN),
    define(words, 'subtract(uint64_t *w, const uint64_t *b', carryChain('sub', 'sbb'), CHAIN),
    define(words, 'reduce_once(uint64_t *w, uint64_t carry, const uint64_t *m', reduceOnce, {
      locals: `old[${words}]`,
    }),
    define(words, 'multiply(uint64_t *w, uint64_t a, const uint64_t *b', multiply, {
      returns: 'high',
      locals: 'low, high = 0',
      counts: () => [words - 1, words],
    }),
    define(words, 'multiply_add(uint64_t *w, uint64_t a, const uint64_t *b', multiplyAdd, {
      returns: 'high',
      locals: 'low, high = 0, zero',
      counts: () => [...upTo(words - 1).slice(1), words],
    }),
    define(words, 'double_add_squares(uint64_t *w, const uint64_t *a', doubleAddSquares, {
      locals: words === 4 ? 'low, high' : 'low, high, carry = 0',
    }),
  ].join('\n');

module.exports = {
  'deps/tricrypt/src/field/montgomery/words_adx.h':
    () => `/* Generated by scripts/generate/words-adx.js. Do not edit.
 * Needs: a header from field/montgomery/moduli, whose prime is the only modulus here.
 * Defines: the steps of words.h, for the counts that arithmetic.inc.h uses on so many words. */
/* clang-format off */
#include "field/word.h"

#if TC_FE_WORDS == 4

${steps(4)}
#elif TC_FE_WORDS == 6

${steps(6)}
#else
#error "The assembly is for 4 or 6 words."
#endif
`,
};
