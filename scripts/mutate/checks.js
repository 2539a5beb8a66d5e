'use strict';

// Finds the checks in C, C++ or JavaScript source. All that it knows of the languages is their brackets.

/**
 * @typedef {object} Check
 * @property {string} name `function: condition`
 * @property {number} start
 * @property {number} end
 * @property {boolean} lenient The value of the condition that lets a bad input through.
 */

const COMMENT_OR_STRING = /\/\*[^]*?\*\/|\/\/.*|(["'`])(?:\\.|(?!\1)[^\\])*\1/g;
const KEYWORD = /^(if|for|while|switch|catch)$/;

/** What follows the condition of an `if` that is a check. */
const REFUSAL = /^\s*(\{\s*)?(return (false|fault|TC_ERR_|\w+_FAULT_)|continue|throw)/;
const ACCEPTANCE = /^\s*(return true|keep\()/;

/** A condition that chooses a verdict, or is ANDed into one. */
const VERDICT = /(?<=(return|[^=]=|,) )\w+(\([^()]*\))?(?=\s*\? \w+_(OK|VALID)\b)|(?<=\w &= )[^;]+/g;

/** The offset of the bracket that closes the one at `open`. */
function closerOf(code, open) {
  for (let at = open, depth = 0; at < code.length; at++) {
    if ('([{'.includes(code[at])) depth++;
    if (')]}'.includes(code[at]) && --depth === 0) return at;
  }
  throw new Error(`unbalanced brackets at ${code.slice(open, open + 40)}`);
}

/** The spans between the uses of `operator` that are outside brackets. */
function split(code, [start, end], operator) {
  const spans = [];
  for (let at = start; at < end; at++) {
    if ('([{'.includes(code[at])) at = closerOf(code, at);
    if (!code.startsWith(operator, at)) continue;
    spans.push([start, at]);
    start = at + operator.length;
  }
  return [...spans, [start, end]];
}

/** The smallest parts of a condition that can each keep it from being `lenient`. */
function partsOf(code, [start, end], lenient) {
  while (/\s/.test(code[start])) start++;
  while (/\s/.test(code[end - 1])) end--;
  const whole = [{ start, end, lenient }];

  const [, ...branches] = split(code, [start, end], ' ? ').flatMap((span) => split(code, span, ' : '));
  if (branches.length > 0) return branches.flatMap((span) => partsOf(code, span, lenient));

  for (const operator of ['||', '&&']) {
    const operands = split(code, [start, end], operator).map((span, _, all) =>
      all.length > 1 ? partsOf(code, span, lenient) : [],
    );
    if (operands.length === 1) continue;
    if (lenient === (operator === '&&')) return operands.flat();
    // Here any one operand settles the whole, so only those with parts of their own tell us more.
    const finer = operands.filter((parts) => parts.length > 1).flat();
    return finer.length > 0 ? finer : whole;
  }

  const negated = code[start] === '!';
  const open = start + Number(negated);
  if (code[open] !== '(' || closerOf(code, open) !== end - 1) return whole;
  return partsOf(code, [open + 1, end - 1], lenient !== negated);
}

function* functionsIn(code) {
  for (const { 0: head, 1: name, index } of code.matchAll(/(\w+)\(/g)) {
    const afterParameters = closerOf(code, index + head.length - 1) + 1;
    const gap = /^( const)? \{/.exec(code.slice(afterParameters));
    if (!gap || KEYWORD.test(name)) continue;
    const start = afterParameters + gap[0].length - 1;
    yield { name, start, end: closerOf(code, start), isPredicate: code.endsWith('bool ', index) };
  }
}

/** Yields each condition of a function as `[span, lenient]`. */
function* conditionsIn(code, { start, end, isPredicate }, also) {
  const spansOf = (pattern) =>
    [...code.slice(start, end).matchAll(pattern)].map(({ 0: text, index }) => [
      start + index,
      start + index + text.length,
    ]);

  for (const [, inside] of spansOf(/\bif \(/g)) {
    const close = closerOf(code, inside - 1);
    const consequence = code.slice(close + 1);
    if (REFUSAL.test(consequence)) yield [[inside, close], false];
    if (ACCEPTANCE.test(consequence)) yield [[inside, close], true];
  }
  for (const span of spansOf(/(?<=\breturn )(?!true;|false;)[^;]+/g)) {
    const has = (operator) => split(code, span, operator).length > 1;
    if (isPredicate || (has('==') && !has('?') && !has('=>'))) yield [span, true];
  }
  for (const span of spansOf(VERDICT)) yield [span, true];
  for (const [pattern, lenient] of also) for (const span of spansOf(pattern)) yield [span, lenient];
}

/**
 * @param {string} source
 * @param {{ only?: string[], except?: string[], also?: [RegExp, boolean][] }} scope Which functions to search,
 *   and any further conditions, each with its lenient value.
 * @returns {Check[]}
 */
function findChecks(source, { only, except = [], also = [] }) {
  const code = source.replace(COMMENT_OR_STRING, (text, quote) => (quote ? '_' : ' ').repeat(text.length));
  const functions = [...functionsIn(code)];
  const missing = [...(only ?? []), ...except].find((name) => !functions.some((f) => f.name === name));
  if (missing) throw new Error(`there is no function ${missing}`);
  const unmatched = also.find(([pattern]) => code.search(pattern) < 0);
  if (unmatched) throw new Error(`nothing matches ${unmatched[0]}`);

  return functions
    .filter(({ name }) => (only ? only.includes(name) : !except.includes(name)))
    .flatMap((body) =>
      [...conditionsIn(code, body, also)]
        .flatMap(([span, lenient]) => partsOf(code, span, lenient))
        .map((part) => ({
          ...part,
          name: `${body.name}: ${source.slice(part.start, part.end).replace(/\s+/g, ' ')}`,
        })),
    );
}

module.exports = { findChecks };
