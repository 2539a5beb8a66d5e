'use strict';

// The tables of a base point that deps/tricrypt/src/mult reads, for any curve.

const fs = require('node:fs');
const path = require('node:path');
const { ROOT } = require('../../root');

/** @typedef {[bigint, bigint]} Point Affine x and y. */
/** @typedef {{ add: (a: Point, b: Point) => Point, entry: (point: Point) => bigint[] }} GroupLaw */
/** @typedef {GroupLaw & { multiply: (point: Point, n: bigint) => Point }} Group */

/**
 * @param {string} header From the root.
 * @param {string} name A macro that it defines as a number.
 */
function readShape(header, name) {
  const text = fs.readFileSync(path.join(ROOT, header), 'utf8');
  return Number(text.match(new RegExp(`#define ${name} (\\d+)`))?.[1]);
}

/** @param {bigint} p */
function modulo(p) {
  /** @type {(a: bigint) => bigint} */
  const reduce = (a) => ((a % p) + p) % p;
  /** @type {(a: bigint, b: bigint) => bigint} By Euclid's algorithm. */
  const divide = (a, b) => {
    let [remainder, next, factor, nextFactor] = [p, reduce(b), 0n, 1n];
    while (next !== 0n) {
      const quotient = remainder / next;
      [remainder, next] = [next, remainder - quotient * next];
      [factor, nextFactor] = [nextFactor, factor - quotient * nextFactor];
    }
    return reduce(a * factor);
  };
  return { reduce, divide };
}

/** @type {(law: GroupLaw) => Group} */
function withMultiply({ add, entry }) {
  /** @type {Group['multiply']} */
  const multiply = (point, n) => {
    if (n === 1n) return point;
    const even = multiply(add(point, point), n / 2n);
    return n % 2n ? add(even, point) : even;
  };
  return { add, entry, multiply };
}

/**
 * A C array of packed elements, one to a line.
 * @param {number} words In each element.
 * @param {string} declaration
 * @param {bigint[]} elements
 */
function packedArray(words, declaration, elements) {
  const lines = elements.map((element) => {
    const digits = element.toString(16).padStart(16 * words, '0');
    return `  0x${digits.match(/.{16}/g)?.reverse().join(', 0x')},`;
  });
  return `${declaration}[${elements.length * words}] = {\n${lines.join('\n')}\n};\n`;
}

/**
 * The entries of `count` points from `first` on, `step` apart.
 * @type {(group: Group, first: Point, step: Point, count: number) => bigint[]}
 */
function progression(group, first, step, count) {
  const points = [first];
  while (points.length < count) points.push(group.add(points[points.length - 1], step));
  return points.flatMap(group.entry);
}

/**
 * As mult/comb.inc.h describes it.
 * @type {(group: Group, base: Point, scalarBits: number, width: number, passes: number) => bigint[]}
 */
function combTable(group, base, scalarBits, width, passes) {
  const elements = [];
  for (let at = 0, point = base; at <= scalarBits; at += width * passes) {
    elements.push(...progression(group, point, point, 2 ** (width - 1)));
    point = group.multiply(point, 1n << BigInt(width * passes));
  }
  return elements;
}

/**
 * As mult/straus.inc.h describes it.
 * @type {(group: Group, base: Point, scalarBits: number, width: number) => bigint[]}
 */
function nafTable(group, base, scalarBits, width) {
  const halves = [base, group.multiply(base, 1n << BigInt(scalarBits / 2))];
  return halves.flatMap((point) => progression(group, point, group.add(point, point), 2 ** (width - 2)));
}

module.exports = { readShape, modulo, withMultiply, packedArray, combTable, nafTable };
