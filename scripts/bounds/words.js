'use strict';

// Machine words and doubles over Values.
//
// A word is a BigInt where it is known. Otherwise it is a Value to which it is congruent mod 2^width, so a sum may
// wrap and come back, as in real code. Whatever reads a word's high bits must first show that they are the Value's.

const { Value, Unproved, ONE, POINT, min, max, abs, bitLength, roundDown, roundUp } = require('./value');

/** A double, which equals its Value exactly. */
class Double {
  constructor(value) {
    this.value = value;
  }
}

/** A word made of two narrower ones, which may be wanted again as they were. */
class Joined {
  constructor(low, high, lowWidth) {
    Object.assign(this, { low, high, lowWidth });
  }
}

const MANTISSA = 52n;
const EXPONENT_BIAS = 1023n + MANTISSA;

/** @returns {Value} */
function valueOf(word, width) {
  if (word instanceof Value) return word;
  if (typeof word === 'bigint') return Value.of(BigInt.asIntN(Number(width), word));
  if (word instanceof Double) return bitsOfDouble(word.value);
  if (!(word instanceof Joined)) throw new Unproved('an uninitialised word is used');
  const { low, high, lowWidth } = word;
  return (word.whole ??= exactly(low, lowWidth, false).plus(
    valueOf(high, width - lowWidth).shifted(lowWidth),
  ));
}

/** Remainders by their dividend and width, so that a shift and a mask of one word share an unknown. */
const remainders = new WeakMap();

function remaindersOf(value) {
  if (!remainders.has(value)) remainders.set(value, new Map());
  return remainders.get(value);
}

/** The terms of `value` with their coefficients reduced mod 2^width, if they are all whole. */
function reduceTerms(value, width, reduce) {
  const entries = [...value.terms];
  if (entries.some(([, coefficient]) => coefficient % ONE !== 0n)) return undefined;
  return Value.ofTerms(entries.map(([monomial, c]) => [monomial, reduce(Number(width + POINT), c)]));
}

/** `value` less the multiple of 2^width that puts all of it from `least` to below `least` + 2^width, if one does. */
function fitted(value, width, least) {
  const excess = roundDown(value.low - least, ONE << width);
  if (excess !== roundDown(value.high - least, ONE << width)) return undefined;
  return excess === 0n ? value : value.minus(Value.of(excess, -POINT));
}

/** The number that a word stands for when it is read as signed or unsigned. */
function exactly(word, width, signed) {
  const value = valueOf(word, width);
  const least = signed ? -ONE << (width - 1n) : 0n;
  const reduced = () => reduceTerms(value, width, signed ? BigInt.asIntN : BigInt.asUintN) ?? value;
  const result = fitted(value, width, least) ?? fitted(reduced(), width, least);
  if (!result) throw new Unproved(`${value} overflows ${width} ${signed ? 'signed' : 'unsigned'} bits`);
  return result;
}

/**
 * What some values are known to be: `factor` times `base`, less a multiple of `modulus`. That is a power of two in
 * fixed point, like a step.
 */
const multiples = new WeakMap();
const asMultiple = (value, modulus) => multiples.get(value) ?? { base: value, factor: 1n, modulus };

/** Notes that `result` is `factor` times `value`, less a multiple of `modulus`, and returns it. */
function noteMultiple(result, value, factor, modulus) {
  const known = asMultiple(value, modulus);
  multiples.set(result, {
    base: known.base,
    factor: known.factor * factor,
    modulus: min(modulus, known.modulus),
  });
  return result;
}

/** A product, which remembers a constant factor. */
function product(a, b, width) {
  const [value, result] = [valueOf(a, width), valueOf(a, width).times(valueOf(b, width))];
  return typeof b === 'bigint' ? noteMultiple(result, value, b, ONE << width) : result;
}

/** ab + c, which remembers a whole, constant factor too. */
function fusedSum(a, b, c) {
  const result = a.times(b).plus(c);
  return b.isConstant && b.step >= ONE ? noteMultiple(result, a, b.low >> POINT, c.step) : result;
}

/** A difference, whose low bits are those of `a` as far as `b` has none. */
const difference = (a, b) => noteMultiple(a.minus(b), a, 1n, b.step);

/** A sum, whose low bits are zero if `b` is -`a` in them. Montgomery reduction rests on that. */
function sum(a, b) {
  if (a.terms.size === 0) return b;
  const { base, factor, modulus } = multiples.get(b) ?? {};
  return base === a && ((factor + 1n) * a.step) % modulus === 0n ? a.plus(b).refined(modulus) : a.plus(b);
}

/** `value` mod 2^bits. */
function remainder(value, bits) {
  const known = remaindersOf(value);
  if (!known.has(bits)) {
    const modulus = ONE << bits;
    const found =
      value.step >= modulus
        ? Value.of(0n)
        : (fitted(value, bits, 0n) ?? fitted(reduceTerms(value, bits, BigInt.asUintN) ?? value, bits, 0n));
    known.set(bits, found ?? Value.unknown(0n, modulus / value.step - 1n, value.step));
    noteMultiple(known.get(bits), value, 1n, modulus);
  }
  return known.get(bits);
}

/** `value` / 2^bits, rounded down. */
function quotient(value, bits) {
  const range = { low: roundDown(value.low >> bits, ONE), high: roundDown(value.high >> bits, ONE) };
  const result = value.minus(remainder(value, bits)).shifted(-bits).refined(ONE, range);
  return result.isConstant ? Value.of(result.low, -POINT) : result;
}

/** A word's two halves, each as a word. */
function halve(word, width) {
  const half = width / 2n;
  if (word === undefined) return [];
  if (typeof word === 'bigint') return [BigInt.asUintN(Number(half), word), word >> half];
  if (word instanceof Joined && word.lowWidth === half) return [word.low, word.high];
  const value = valueOf(word, width);
  return [remainder(value, half), quotient(value, half)];
}

function join(low, high, lowWidth) {
  if (low === undefined && high === undefined) return undefined;
  return typeof low === 'bigint' && typeof high === 'bigint'
    ? low | (high << lowWidth)
    : new Joined(low, high, lowWidth);
}

function and(word, mask, width) {
  if (typeof mask !== 'bigint') {
    if (typeof word === 'bigint') return and(mask, word, width);
    const { low, high } = valueOf(mask, width);
    if (low >= -ONE && high <= 0n) return Value.unknown(0n, exactly(word, width, false).high >> POINT);
    throw new Error('cannot follow "and" of two unknown words');
  }
  if (mask === 0n) return 0n;
  if (mask === (1n << width) - 1n) return word;
  const value = valueOf(word, width);
  if (value.low >= -ONE && value.high <= 0n) return value.times(Value.of(-mask));
  if ((mask & (mask + 1n)) === 0n) return remainder(value, bitLength(mask));
  throw new Unproved(`${value} is used as a mask`);
}

/** Words that are joined by "or" must have no bit in common. */
function or(a, b, width) {
  if (a === 0n || b === 0n) return a === 0n ? b : a;
  const [low, high] = [valueOf(a, width), valueOf(b, width)].sort((x, y) => (x.step < y.step ? -1 : 1));
  const lowWidth = min(bitLength(high.step) - 1n - POINT, width);
  if (low.low < 0n || low.high >= high.step) throw new Unproved(`${low} runs into bit ${lowWidth}`);
  const half = width / 2n;
  return low.high < ONE << half && lowWidth >= half
    ? new Joined(low, high.shifted(-half), half)
    : low.plus(high);
}

function xor(word, mask, width) {
  if (mask === 0n) return word;
  if (mask === (1n << width) - 1n) return Value.of(-1n).minus(valueOf(word, width));
  // Of other words we know only that the result has no more bits than they have.
  const greatest = max(...[word, mask].map((operand) => exactly(operand, width, false).high >> POINT));
  return Value.unknown(0n, (1n << bitLength(greatest)) - 1n);
}

function shiftLeft(word, bits, width) {
  const isHighLost = word instanceof Joined && word.lowWidth + bits >= width;
  return (isHighLost ? valueOf(word.low, word.lowWidth) : valueOf(word, width)).shifted(bits);
}

const ON_VALUES = {
  add: (a, b, width) => sum(valueOf(a, width), valueOf(b, width)),
  sub: (a, b, width) => valueOf(a, width).minus(valueOf(b, width)),
  mul: product,
  shl: shiftLeft,
  lshr: (a, bits, width) => quotient(exactly(a, width, false), bits),
  ashr: (a, bits, width) => quotient(exactly(a, width, true), bits),
  and,
  or,
  xor,
};

const signed = (word, width) => BigInt.asIntN(Number(width), word);

const ON_KNOWN = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  shl: (a, b) => a << b,
  lshr: (a, b) => a >> b,
  ashr: (a, b, width) => signed(a, width) >> b,
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  udiv: (a, b) => a / b,
  urem: (a, b) => a % b,
  sdiv: (a, b, width) => signed(a, width) / signed(b, width),
  srem: (a, b, width) => signed(a, width) % signed(b, width),
};

/** One of LLVM's integer operations. Signed overflow is undefined in C, so with `noSignedWrap` none may occur. */
function operate(name, a, b, width, noSignedWrap = false) {
  if (typeof a === 'bigint' && typeof b === 'bigint') {
    return BigInt.asUintN(Number(width), ON_KNOWN[name](a, b, width));
  }
  if (!noSignedWrap) return ON_VALUES[name](a, b, width);
  const result = ON_VALUES[name](exactly(a, width, true), exactly(b, width, true), width);
  if (fitted(result, width, -ONE << (width - 1n)) !== result) {
    throw new Unproved(`${result} overflows ${width} signed bits`);
  }
  return result;
}

/** The distance between neighbouring doubles of this size. */
const spacingAt = (size) => 1n << (bitLength(size) - 1n - MANTISSA);

/** The double that the exact result `value` becomes, in any rounding mode. */
function rounded(value) {
  const largest = max(abs(value.low), abs(value.high));
  if (largest === 0n || spacingAt(largest) <= value.step) return new Double(value);
  const spacing = spacingAt(largest);
  const reach = spacing / value.step - 1n;
  const range = { low: roundDown(value.low, spacing), high: roundUp(value.high, spacing) };
  const step = value.low > 0n ? spacingAt(value.low) : value.step;
  return new Double(value.plus(Value.unknown(-reach, reach, value.step)).refined(step, range));
}

/** Bits and doubles are linear in each other only while the sign and the exponent are fixed. */
function bitsOfDouble(value) {
  if (value.low <= 0n || bitLength(value.low) !== bitLength(value.high)) {
    throw new Unproved(`the bits of ${value} are used, but its exponent is not fixed`);
  }
  const exponent = bitLength(value.low) - 1n - POINT - MANTISSA;
  return value
    .shifted(-exponent)
    .refined(ONE)
    .plus(Value.of(exponent + EXPONENT_BIAS - 1n, MANTISSA));
}

/** @returns {Value} The number that a word stands for when it is read as a double. */
function numberOf(word) {
  if (word instanceof Double) return word.value;
  if (word === 0n) return Value.of(0n);
  const bits = exactly(word, 64n, false);
  const top = quotient(bits, MANTISSA);
  if (!top.isConstant) throw new Unproved(`${bits} is used as a double, but its exponent is not fixed`);
  const signAndExponent = top.low >> POINT;
  const mantissa = bits.minus(Value.of(signAndExponent - 1n, MANTISSA));
  return mantissa.times(
    Value.of(signAndExponent >> 11n ? -1n : 1n, (signAndExponent & 0x7ffn) - EXPONENT_BIAS),
  );
}

module.exports = {
  Double,
  ON_KNOWN,
  signed,
  valueOf,
  exactly,
  remainder,
  quotient,
  halve,
  join,
  operate,
  sum,
  difference,
  fusedSum,
  rounded,
  numberOf,
};
