'use strict';

// What is known about a number: an exact polynomial in some unknown integers, and an interval. The polynomial
// lets related terms cancel, as when a carry is taken off; intervals alone would count them twice.
//
// Coefficients and ends of intervals are fixed-point BigInts, since carries divide by powers of two.

const POINT = 1536n;
const ONE = 1n << POINT;

/** What a routine may do at the given bounds, and must not. */
class Unproved extends Error {}

const min = (...values) => values.reduce((a, b) => (a < b ? a : b));
const max = (...values) => values.reduce((a, b) => (a > b ? a : b));
const abs = (a) => (a < 0n ? -a : a);
const bitLength = (a) => BigInt(a.toString(2).length);
const lowestBit = (a) => a & -a;
const roundDown = (a, powerOfTwo) => a & -powerOfTwo;
const roundUp = (a, powerOfTwo) => -roundDown(-a, powerOfTwo);

function fixedProduct(a, b) {
  const product = a * b;
  if (BigInt.asUintN(Number(POINT), product) !== 0n) throw new Error('the fixed point is too short');
  return product >> POINT;
}

function rangeOfProduct(a, b) {
  const corners = [a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high];
  return { low: min(...corners), high: max(...corners) };
}

/** A product of unknowns, with its range as plain integers. Equal products are the same object. */
class Monomial {
  static #count = 0;
  #products = new Map();

  constructor({ low, high }, factors = [Monomial.#count++]) {
    Object.assign(this, { low, high, factors });
  }

  times(other) {
    if (this === UNIT) return other;
    if (other === UNIT) return this;
    if (this.factors.length > 1 || other.factors.length > 1) throw new Error('a product of three unknowns');
    if (this.factors[0] > other.factors[0]) return other.times(this);
    if (!this.#products.has(other)) {
      this.#products.set(
        other,
        new Monomial(rangeOfProduct(this, other), [...this.factors, ...other.factors]),
      );
    }
    return this.#products.get(other);
  }
}

const UNIT = new Monomial({ low: 1n, high: 1n }, []);

function addTerm(terms, monomial, coefficient) {
  const sum = (terms.get(monomial) ?? 0n) + coefficient;
  if (sum === 0n) terms.delete(monomial);
  else terms.set(monomial, sum);
}

function rangeOfTerms(terms) {
  let [low, high] = [0n, 0n];
  for (const [monomial, coefficient] of terms) {
    low += coefficient * (coefficient < 0n ? monomial.high : monomial.low);
    high += coefficient * (coefficient < 0n ? monomial.low : monomial.high);
  }
  return { low, high };
}

/** Coarser than any real step: zero is a multiple of everything. */
const STEP_OF_ZERO = ONE << POINT;

class Value {
  /**
   * @param {Map<Monomial, bigint>} terms
   * @param {bigint} step A power of two of which the value is a multiple.
   * @param {{ low: bigint, high: bigint }} [known] Bounds that come from elsewhere than `terms`.
   */
  constructor(terms, step, known) {
    const range = rangeOfTerms(terms);
    this.terms = terms;
    this.step = terms.size === 0 ? STEP_OF_ZERO : step;
    this.low = roundUp(max(range.low, (known ?? range).low), this.step);
    this.high = roundDown(min(range.high, (known ?? range).high), this.step);
  }

  /** The constant `integer` times 2^`exponent`. */
  static of(integer, exponent = 0n) {
    const fixed = integer << (POINT + exponent);
    return new Value(new Map(fixed === 0n ? [] : [[UNIT, fixed]]), lowestBit(fixed));
  }

  /** A new unknown: any multiple of `step` from `low` times it to `high` times it. */
  static unknown(low, high, step = ONE) {
    return new Value(new Map([[new Monomial({ low, high }), step]]), step);
  }

  /** A sum of terms, whose step follows from their coefficients. */
  static ofTerms(entries) {
    const terms = new Map(entries.filter(([, coefficient]) => coefficient !== 0n));
    return new Value(terms, min(STEP_OF_ZERO, ...[...terms.values()].map(lowestBit)));
  }

  get isConstant() {
    return this.low === this.high;
  }

  plus(other) {
    const terms = new Map(this.terms);
    for (const [monomial, coefficient] of other.terms) addTerm(terms, monomial, coefficient);
    return new Value(terms, min(this.step, other.step), {
      low: this.low + other.low,
      high: this.high + other.high,
    });
  }

  minus(other) {
    const terms = new Map(this.terms);
    for (const [monomial, coefficient] of other.terms) addTerm(terms, monomial, -coefficient);
    return new Value(terms, min(this.step, other.step), {
      low: this.low - other.high,
      high: this.high - other.low,
    });
  }

  times(other) {
    const terms = new Map();
    for (const [left, a] of this.terms) {
      for (const [right, b] of other.terms) addTerm(terms, left.times(right), fixedProduct(a, b));
    }
    const { low, high } = rangeOfProduct(this, other);
    return new Value(terms, fixedProduct(this.step, other.step), { low: low >> POINT, high: high >> POINT });
  }

  /** Times 2^`bits`, which may be negative. */
  shifted(bits) {
    const terms = new Map([...this.terms].map(([monomial, coefficient]) => [monomial, coefficient << bits]));
    return new Value(terms, this.step << bits, { low: this.low << bits, high: this.high << bits });
  }

  /** The same value, with more known about it. */
  refined(step, { low, high } = this) {
    return new Value(this.terms, max(step, this.step), {
      low: max(low, this.low),
      high: min(high, this.high),
    });
  }

  /** Takes it as given that the value is not negative, and narrows its unknowns to suit. */
  assumeNotNegative() {
    const slack = rangeOfTerms(this.terms).high;
    for (const [monomial, coefficient] of this.terms) {
      if (monomial.factors.length !== 1 || slack < 0n) continue;
      if (coefficient < 0n) monomial.high = min(monomial.high, monomial.low + slack / -coefficient);
      else monomial.low = max(monomial.low, monomial.high - slack / coefficient);
    }
  }

  /** Whether the value is a multiple of the odd number `p` whatever its unknowns are. */
  vanishesMod(p) {
    return [...this.terms.values()].every((coefficient) => coefficient % p === 0n);
  }

  toString() {
    const show = (end) => (end === 0n ? '0' : `${end < 0n ? '-' : ''}2^${log2(abs(end)).toFixed(3)}`);
    return `[${show(this.low)}, ${show(this.high)}]`;
  }
}

function log2(fixed) {
  const dropped = bitLength(fixed) - 50n;
  return Math.log2(Number(fixed >> dropped)) + Number(dropped - POINT);
}

module.exports = { Value, Unproved, ONE, POINT, min, max, abs, bitLength, roundDown, roundUp };
