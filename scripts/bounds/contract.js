'use strict';

// The rules of deps/tricrypt/src/field/field.inc.h, as claims to prove about one field.

const { hull } = require('./prover');
const { Value, Unproved, max } = require('./value');

/** What the digits of each result must sum to. Those of a Montgomery field hold an element times its radix. */
const RESULTS = {
  load: ([a], lane, radixBits) => a.shifted(radixBits),
  carry: ([a]) => a,
  add: ([a, b]) => a.plus(b),
  sub: ([a, b]) => a.minus(b),
  add_signed: ([a, b, ...signs], lane) => a.plus(b.times(signs[lane])),
  mul: ([a, b], lane, radixBits) => a.times(b).shifted(-radixBits),
  mul_sub: ([a, b, c, d], lane, radixBits) => a.times(b).minus(c.times(d)).shifted(-radixBits),
  mul_small: ([a, n]) => a.times(n),
  square: ([a], lane, radixBits) => a.times(a).shifted(-radixBits),
  reduce: ([wide], lane, radixBits) => wide.shifted(-radixBits),
  pair_mul: ([a0, a1, b0, b1, part]) =>
    part.high > 0n ? a0.times(b1).plus(a1.times(b0)) : a0.times(b0).minus(a1.times(b1)),
  pair_square: ([a0, a1, part]) => RESULTS.pair_mul([a0, a1, a0, a1, part]),
  reduced_pair_mul: (operands, lane, radixBits) => RESULTS.pair_mul(operands).shifted(-radixBits),
  reduced_pair_square: (operands, lane, radixBits) => RESULTS.pair_square(operands).shifted(-radixBits),
  sum_of_two: ([a, b, c, d]) => a.times(b).plus(c.times(d)),
};

/** The bounds of a sum of so many terms, with any signs. */
const signedSum = (bounds, count) =>
  bounds.map(({ low, high }) => ({ low: -count * max(-low, high), high: count * max(-low, high) }));

/** Proves every rule, or throws. Returns how many claims that took. */
function proveContract(prover) {
  const [tight, threeTerms, fourTerms] = [1, 3, 4].map((terms) => prover.stated(terms));
  let claims = 0;

  /** An input is an element's bounds, or a function that makes some other argument. */
  function claim(routine, inputs, limit, reader = prover) {
    try {
      const makeArguments = () =>
        inputs.map((input) => (Array.isArray(input) ? prover.element(input) : input()));
      const found = reader.prove(routine, makeArguments, RESULTS[routine]);
      const wide = limit
        ? found.findIndex(({ low, high }, i) => low < limit[i].low || high > limit[i].high)
        : -1;
      if (wide >= 0)
        throw new Unproved(
          `digit ${wide} is ${Value.unknown(found[wide].low, found[wide].high)}, past its bound`,
        );
      claims++;
      return found;
    } catch (error) {
      error.message = `${routine}: ${error.message}`;
      throw error;
    }
  }

  /** Each sign in each lane, as far as `b` may be subtracted. */
  function sums(a, b, limit) {
    const signs = b === tight ? [1n, 0n, -1n] : [1n, 0n];
    const found = [claim('add', [a, b], limit), claim('add', [b, a], limit)];
    if (b === tight) found.push(claim('sub', [a, b], limit));
    for (const sign of prover.field.lanes === 4 ? signs : []) {
      found.push(claim('add_signed', [a, b, ...Array(4).fill(() => prover.number(sign, sign))], limit));
    }
    return hull(...found);
  }

  /** Products that wait for one reduction: the tower's, and in four words Poseidon's seventeen. */
  function wideSums(twoTerms) {
    const { wide } = prover;
    if (prover.field.lanes === 8) claim('carry', [prover.stated(8)], tight);
    const parts = [0n, 1n].flatMap((part) =>
      Object.entries({ pair_mul: 4, pair_square: 2 }).map(([routine, count]) => {
        const inputs = [...Array(count).fill(fourTerms), () => prover.number(part, part)];
        if (prover.field.lanes === 4) claim(`reduced_${routine}`, inputs, tight);
        return claim(routine, inputs, undefined, wide);
      }),
    );
    const two = claim('sum_of_two', [tight, twoTerms, tight, tight], undefined, wide);
    if (prover.field.quadTerms) {
      const long = claim('sum_of_two', Array(4).fill(prover.stated(prover.field.quadTerms)), undefined, wide);
      claim('reduce', [() => wide.element(signedSum(long, 2n))], tight);
    }
    const sum = hull(
      signedSum(hull(...parts), prover.machine.call('wide_products', [])),
      signedSum(two, prover.packedSize === 32 ? 9n : 1n),
    );
    claim('reduce', [() => wide.element(sum)], tight);
  }

  claim('load', [() => prover.packed()], tight);
  const twoTerms = hull(tight, sums(tight, tight, threeTerms));
  sums(twoTerms, tight, threeTerms);
  sums(twoTerms, twoTerms, fourTerms);
  claim('carry', [fourTerms], tight);
  claim('mul', [threeTerms, fourTerms], tight);
  claim('mul', [fourTerms, threeTerms], tight);
  if (prover.field.canFuse) claim('mul_sub', [threeTerms, threeTerms, twoTerms, fourTerms], tight);
  claim('square', [threeTerms], tight);
  // A vector Montgomery field has a shorter way for small factors.
  const scale = prover.field.hasWide ? prover.machine.call('greatest_scale', []) : -1n;
  if (scale > 0n) claim('mul_small', [fourTerms, () => prover.number(0n, scale)], tight);
  claim('mul_small', [fourTerms, () => prover.number(scale + 1n, 2n ** 17n - 1n)], tight);
  if (prover.field.hasWide) wideSums(twoTerms);
  claim('store', [fourTerms]);
  return claims;
}

/** Tries the bounds that fields.js says are too wide. Gives the objection, if there is one. */
function objectionToPlantedBound(prover) {
  const [planted, factor] = prover.field.planted;
  const wide = prover.stated(4).map(({ low, high }) => ({ low: low * factor, high: high * factor }));
  try {
    prover.prove(planted, () => [prover.element(wide), prover.element(wide)], RESULTS[planted]);
    return undefined;
  } catch (error) {
    if (error instanceof Unproved) return error.message;
    throw error;
  }
}

module.exports = { proveContract, objectionToPlantedBound };
