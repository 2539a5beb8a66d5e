/// <reference types="node" preserve="true" />
'use strict';
// A drop-in for digitalbazaar/equihash, whose one engine is the reference format.

const { equihash } = require('../equihash');
const { allocate, copyOf, dataViewOf, lengthOf, viewOf } = require('../internal/bytes');
const { checkBytes } = require('../internal/check');
const { TricryptError } = require('../errors');
const { withCallback } = require('./callback');

/** @typedef {{ n: number, k: number, nonce: number, value: Buffer<ArrayBuffer> }} Proof */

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
  const header = new Uint8Array(SEED_SIZE + 4);
  header.set(viewOf(input, 0, Math.min(lengthOf(input), SEED_SIZE) & ~3));
  dataViewOf(header).setUint32(SEED_SIZE, nonce, true);
  return header;
}

/**
 * @param {Uint8Array} input
 * @param {{ n?: number, k?: number }} options
 * @returns {Promise<Proof>}
 */
async function findProof(input, { n = 90, k = 5 } = {}) {
  checkBytes(input, 'input');
  const puzzle = /** @type {const} */ ({ n, k, format: 'reference' });
  const search = { ...puzzle, nonceStart: FIRST_NONCE, nonceCount: LAST_NONCE - FIRST_NONCE + 1 };
  for await (const { nonce, solution } of equihash.mine(toHeader(input, 0), search)) {
    const value = copyOf(new Uint8Array(Uint32Array.from(equihash.toIndices(solution, puzzle)).buffer));
    return { n, k, nonce: Number(nonce), value };
  }
  return { n, k, nonce: LAST_NONCE, value: allocate(0) };
}

/**
 * @typedef {(error: NodeJS.ErrnoException, result: Proof) => void} Callback
 * @type {(input: Uint8Array, ...rest: [Callback] | [{ n?: number, k?: number }, Callback]) => void}
 */
const solve = withCallback(findProof);

/**
 * The proof names its own n and k, so the caller must check that they are the ones it asked for.
 * @param {Uint8Array} input
 * @param {{ n?: number, k?: number, nonce?: number, value: Uint8Array }} proof
 * @returns {boolean}
 */
function verify(input, { n = 90, k = 5, nonce = 1, value }) {
  checkBytes(input, 'input');
  checkBytes(value, 'value');
  if (![n, k, nonce].every(isUint32) || k > MAX_K || lengthOf(value) !== 4 * 2 ** k) return false;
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
