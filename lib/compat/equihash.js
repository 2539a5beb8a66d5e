'use strict';
// A drop-in for digitalbazaar/equihash, whose one engine is the reference format.

const { callbackify, types } = require('node:util');
const { equihash } = require('../equihash');
const { TricryptError } = require('../internal/errors');

/** @typedef {{ n: number, k: number, nonce: number, value: Buffer }} Proof */

const SEED_SIZE = 64;
const FIRST_NONCE = 2;
const LAST_NONCE = 0xfffff;
const MAX_K = 7;

/** @param {unknown} value */
const isUint32 = (value) => typeof value === 'number' && value >>> 0 === value;

/**
 * The input's whole 4-byte words, cut or padded to 64 bytes, then the nonce.
 * @param {Uint8Array} input
 * @param {number} nonce
 */
function toHeader(input, nonce) {
  const header = Buffer.alloc(SEED_SIZE + 4);
  header.set(input.subarray(0, Math.min(input.length, SEED_SIZE) & ~3));
  header.writeUInt32LE(nonce, SEED_SIZE);
  return header;
}

/**
 * @param {unknown} value
 * @param {string} name
 */
function checkBuffer(value, name) {
  if (!types.isUint8Array(value)) throw new TricryptError('ERR_TC_TYPE', `${name} must be a Buffer`);
}

/**
 * @param {Uint8Array} input
 * @param {{ n?: number, k?: number }} options
 * @returns {Promise<Proof>}
 */
async function findProof(input, { n = 90, k = 5 } = {}) {
  checkBuffer(input, 'input');
  const puzzle = /** @type {const} */ ({ n, k, format: 'reference' });
  const search = { ...puzzle, nonceStart: FIRST_NONCE, nonceCount: LAST_NONCE - FIRST_NONCE + 1 };
  for await (const { nonce, solution } of equihash.mine(toHeader(input, 0), search)) {
    const value = Buffer.from(Uint32Array.from(equihash.toIndices(solution, puzzle)).buffer);
    return { n, k, nonce: Number(nonce), value };
  }
  return { n, k, nonce: LAST_NONCE, value: Buffer.alloc(0) };
}

const solve = callbackify(findProof);

/**
 * The proof names its own n and k, so the caller must check that they are the ones it asked for.
 * @param {Uint8Array} input
 * @param {{ n?: number, k?: number, nonce?: number, value: Uint8Array }} proof
 * @returns {boolean}
 */
function verify(input, { n = 90, k = 5, nonce = 1, value }) {
  checkBuffer(input, 'input');
  checkBuffer(value, 'value');
  if (![n, k, nonce].every(isUint32) || k > MAX_K || value.length !== 4 * 2 ** k) return false;
  const puzzle = /** @type {const} */ ({ n, k, format: 'reference' });
  try {
    const indices = equihash.canonicalize([...new Uint32Array(new Uint8Array(value).buffer)]);
    return equihash.verify(toHeader(input, nonce), equihash.fromIndices(indices, puzzle), puzzle);
  } catch (error) {
    // An illegal puzzle or an index out of range is the prover's fault, not the caller's.
    if (error instanceof TricryptError) return false;
    throw error;
  }
}

/** @param {'khovratovich'} name */
function engine(name) {
  if (name !== 'khovratovich') throw new TricryptError('ERR_TC_OPTION', "the only engine is 'khovratovich'");
  return { solve, verify };
}

module.exports = engine;
