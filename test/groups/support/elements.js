'use strict';

// Inputs for the tests of fields and key exchange.

const bytesOf = (value, size) => Buffer.from(value.toString(16).padStart(2 * size, '0'), 'hex').reverse();
const valueOf = (bytes) => BigInt(`0x${Buffer.from(bytes).reverse().toString('hex')}`);

/** Values of `size` bytes next to 0, p and the top, and values whose limbs are at their ends in some layout. */
function edgyValues(p, size) {
  const bits = 8 * size;
  const top = 2n ** BigInt(bits);
  const centres = [0n, p, 2n * p, (p + 1n) / 2n, top / 2n, 2n ** BigInt(bits / 2), top];
  for (const width of size === 32 ? [25.5, 51, 64] : [28, 56]) {
    let limbEnds = 0n;
    for (let end = width; end <= bits; end += width) limbEnds += 2n ** BigInt(Math.ceil(end) - 1);
    centres.push(limbEnds, top - 1n - limbEnds);
  }
  const values = centres.flatMap((centre) => [centre - 2n, centre - 1n, centre, centre + 1n]);
  return [...new Set(values.filter((value) => value >= 0n && value < top))];
}

/** The test of RFC 7748, section 5.2: each result becomes the scalar, and the scalar becomes the point. */
function iterateLadder(scheme, start, steps) {
  let [scalar, u] = [start, start];
  for (let step = 0; step < steps; step++) [scalar, u] = [scheme.sharedSecret(scalar, u), scalar];
  return scalar;
}

module.exports = { bytesOf, valueOf, edgyValues, iterateLadder };
