'use strict';
// A drop-in for the z-classic, Horizen and s-nomp forks of equihashverify.

const { fromUtf8 } = require('../platform');
const { equihash } = require('../equihash');
const { isBytes, lengthOf } = require('../internal/bytes');

const HEADER_SIZE = 140;
const TAG_SIZE = 8;

/**
 * The forks differ in what follows the solution.
 * @param {unknown[]} rest
 */
function toPuzzle(rest) {
  if (rest.every((argument) => argument === undefined)) return undefined;
  const [tag, n, k] = typeof rest[0] === 'string' ? rest : ['ZcashPoW', ...rest];
  if (typeof n !== 'number' || typeof k !== 'number') throw new TypeError('n and k must be numbers');
  const personalization = fromUtf8(String(tag)).subarray(0, TAG_SIZE);
  return /** @type {const} */ ({ n, k, personalization, format: n === 125 && k === 4 ? 'summed' : 'zcash' });
}

/**
 * @param {Uint8Array} header 140 bytes.
 * @param {Uint8Array} solution Without its length prefix.
 * @param {[] | [n: number, k: number] | [personalization: string, n: number, k: number]} rest
 * @returns {boolean}
 */
function verify(header, solution, ...rest) {
  if (!isBytes(header) || !isBytes(solution)) throw new TypeError('header and solution must be buffers');
  return equihash.verify(header, solution, toPuzzle(rest)) && lengthOf(header) === HEADER_SIZE;
}

module.exports = { verify };
