'use strict';

// The constants of SHA-2 (FIPS 180-4), Keccak (FIPS 202), Xoodoo and RIPEMD-160, from their definitions.

/** @param {number} count */
function firstPrimes(count) {
  /** @type {bigint[]} */
  const primes = [];
  for (let candidate = 2n; primes.length < count; candidate++) {
    if (primes.every((prime) => candidate % prime !== 0n)) primes.push(candidate);
  }
  return primes;
}

/**
 * The first `bits` bits after the point of a root of each of the first `count` primes.
 * @param {number} count
 * @param {bigint} degree
 * @param {bigint} bits
 */
function rootFractions(count, degree, bits) {
  return firstPrimes(count).map((prime) => {
    let root = 0n;
    for (let bit = 1n << (bits + 8n); bit > 0n; bit >>= 1n) {
      if ((root | bit) ** degree <= prime << (bits * degree)) root |= bit;
    }
    return BigInt.asUintN(Number(bits), root);
  });
}

/**
 * FIPS 180-4, section 5.3.6: SHA-512/t starts from the hash of its own name, under an altered first value.
 * @param {number} bits
 */
function truncatedSha512Iv(bits) {
  /** @type {(x: bigint) => bigint} */
  const word = (x) => BigInt.asUintN(64, x);
  /** @type {(x: bigint, ...counts: bigint[]) => bigint} The XOR of rotations to the right. */
  const rotations = (x, ...counts) => word(counts.reduce((sum, n) => sum ^ (x >> n) ^ (x << (64n - n)), 0n));

  const name = `SHA-512/${bits}`;
  const block = Buffer.alloc(128);
  block[block.write(name)] = 0x80;
  block[127] = 8 * name.length;
  const w = Array.from({ length: 16 }, (_, i) => block.readBigUInt64BE(8 * i));
  const start = rootFractions(8, 2n, 64n).map((x) => x ^ 0xa5a5a5a5a5a5a5a5n);
  const end = rootFractions(80, 3n, 64n).reduce(([a, b, c, d, e, f, g, h], k, i) => {
    const [x, y] = [w[i + 1], w[i + 14]];
    w.push(word(w[i] + (rotations(x, 1n, 8n) ^ (x >> 7n)) + w[i + 9] + (rotations(y, 19n, 61n) ^ (y >> 6n))));
    const t1 = h + rotations(e, 14n, 18n, 41n) + ((e & f) ^ (~e & g)) + k + w[i];
    const t2 = rotations(a, 28n, 34n, 39n) + ((a & b) ^ (a & c) ^ (b & c));
    return [word(t1 + t2), a, b, c, word(d + t1), e, f, g];
  }, start);
  return start.map((x, i) => word(x + end[i]));
}

/** FIPS 180-4, section 5.3.4. SHA-224 takes the lower half of each word. */
const sha384Iv = () => rootFractions(16, 2n, 64n).slice(8);

/** FIPS 202, algorithms 5 and 6. */
function keccakRoundConstants() {
  let register = 1;
  return Array.from({ length: 24 }, () => {
    let constant = 0n;
    for (let j = 0; j < 7; j++) {
      constant |= BigInt(register & 1) << BigInt(2 ** j - 1);
      register = (register << 1) ^ (register & 0x80 ? 0x171 : 0);
    }
    return constant;
  });
}

/** FIPS 202, algorithm 2. */
function keccakRotations() {
  const rotations = new Array(25).fill(0n);
  for (let t = 0, x = 1, y = 0; t < 24; t++, [x, y] = [y, (2 * x + 3 * y) % 5]) {
    rotations[x + 5 * y] = BigInt((((t + 1) * (t + 2)) / 2) % 64);
  }
  return rotations;
}

/** Each is (t^3 + p) t^q, where p runs through the powers of t modulo t^3 + t + 1, and q those of 3 modulo 7. */
function xoodooRoundConstants() {
  const constants = [];
  for (
    let p = 0b011, q = 3;
    constants.length < 12;
    p = (p << 1) ^ (p & 0b100 ? 0b1011 : 0), q = (3 * q) % 7
  ) {
    constants.push(BigInt((0b1000 | p) << q));
  }
  return constants;
}

/**
 * One line's constants are 2^30 times a root of 2, 3, 5 and 7.
 * @param {bigint} degree
 */
function ripemdRoots(degree) {
  return rootFractions(4, degree, 30n).map((fraction, i) => {
    const whole = Math.floor(Number(firstPrimes(4)[i]) ** (1 / Number(degree)));
    return (BigInt(whole) << 30n) | fraction;
  });
}

/** The message word of each step of the left line, and then the right. Each round applies rho to the last. */
function ripemdOrder() {
  const rho = [7, 4, 13, 1, 10, 6, 15, 3, 12, 0, 9, 5, 2, 14, 11, 8];
  const firstRounds = [rho.map((_, i) => i), rho.map((_, i) => (9 * i + 5) % 16)];
  return firstRounds.flatMap((order) => {
    while (order.length < 80) order.push(rho[order[order.length - 16]]);
    return order.map(BigInt);
  });
}

/** The paper's table of shifts: a row for each round, and a column for each message word. */
const RIPEMD_SHIFTS = [
  [11, 14, 15, 12, 5, 8, 7, 9, 11, 13, 14, 15, 6, 7, 9, 8],
  [12, 13, 11, 15, 6, 9, 9, 7, 12, 15, 11, 13, 7, 8, 7, 7],
  [13, 15, 14, 11, 7, 7, 6, 8, 13, 14, 13, 12, 5, 5, 6, 9],
  [14, 11, 12, 14, 8, 6, 5, 5, 15, 12, 15, 14, 9, 9, 8, 6],
  [15, 12, 13, 13, 9, 5, 8, 6, 14, 11, 12, 11, 8, 6, 5, 5],
];

/**
 * @param {string} name
 * @param {number} bits
 * @param {bigint[]} words
 */
function table(name, bits, words) {
  const perLine = bits === 64 ? 4 : 8;
  const literals = words.map((word) => `0x${word.toString(16).padStart(bits / 4, '0')},`);
  const lines = [];
  for (let i = 0; i < literals.length; i += perLine)
    lines.push(`    ${literals.slice(i, i + perLine).join(' ')}`);
  return `TC_UNUSED static const uint${bits}_t ${name}[${words.length}] = {\n${lines.join('\n')}\n};\n`;
}

/**
 * @param {string} guard
 * @param {string[]} tables
 */
function header(guard, ...tables) {
  return `/* Generated by scripts/generate/round-constants.js. Do not edit. */
/* clang-format off */
#ifndef ${guard}
#define ${guard}

#include "core/compiler.h"

${tables.join('\n')}
#endif
`;
}

module.exports = {
  'deps/tricrypt/src/hash/sha2/sha2_constants.h': () =>
    header(
      'TC_SHA2_CONSTANTS_H',
      table(
        'tc_sha224_iv',
        32,
        sha384Iv().map((word) => BigInt.asUintN(32, word)),
      ),
      table('tc_sha256_iv', 32, rootFractions(8, 2n, 32n)),
      table('tc_sha256_k', 32, rootFractions(64, 3n, 32n)),
      table('tc_sha512_iv', 64, rootFractions(8, 2n, 64n)),
      table('tc_sha384_iv', 64, sha384Iv()),
      table('tc_sha512_224_iv', 64, truncatedSha512Iv(224)),
      table('tc_sha512_256_iv', 64, truncatedSha512Iv(256)),
      table('tc_sha512_k', 64, rootFractions(80, 3n, 64n)),
    ),
  'deps/tricrypt/src/hash/keccak/keccak_constants.h': () =>
    header(
      'TC_KECCAK_CONSTANTS_H',
      table('tc_keccak_iota', 64, keccakRoundConstants()),
      table('tc_keccak_rho', 8, keccakRotations()),
    ),
  'deps/tricrypt/src/hash/ripemd/ripemd_constants.h': () =>
    header(
      'TC_RIPEMD_CONSTANTS_H',
      table('tc_ripemd_k', 32, [0n, ...ripemdRoots(2n), ...ripemdRoots(3n), 0n]),
      table('tc_ripemd_order', 8, ripemdOrder()),
      table('tc_ripemd_shifts', 8, RIPEMD_SHIFTS.flat().map(BigInt)),
    ),
  'deps/tricrypt/src/hash/xoodoo/xoodoo_constants.h': () =>
    header('TC_XOODOO_CONSTANTS_H', table('tc_xoodoo_iota', 32, xoodooRoundConstants())),
};
