'use strict';

const { defineHash } = require('./define');
const { MAX_OUTPUT } = require('./options');

/** @import { Xof } from './define' */

const LENGTH = /** @type {const} */ (['length']);
const KEYED = /** @type {const} */ ([...LENGTH, 'key']);
const SALTED = /** @type {const} */ ([...KEYED, 'salt', 'personalization']);
const TREE = /** @type {const} */ ([...SALTED, 'tree']);

/**
 * @template {string} Name
 * @param {number} id
 * @param {readonly Name[]} known
 * @param {number} width
 */
const upTo = (id, known, width, maxLength = width, needsLength = false) => ({
  id,
  known,
  width,
  minLength: 1,
  maxLength,
  needsLength,
});

/**
 * @param {number} id
 * @param {number} width
 */
const fixed = (id, width) => ({ ...upTo(id, [], width), minLength: width });

// The numbers are those of `tc_hash_id`.
module.exports = {
  /** BLAKE2b (RFC 7693): 1 to 64 bytes, by default 64. */
  blake2b: defineHash('blake2b', upTo(1, TREE, 64)),
  /** BLAKE2s (RFC 7693): 1 to 32 bytes, by default 32. */
  blake2s: defineHash('blake2s', upTo(2, TREE, 32)),
  /** BLAKE2bp, four BLAKE2b leaves under a root: 1 to 64 bytes, by default 64. */
  blake2bp: defineHash('blake2bp', upTo(3, KEYED, 64)),
  /** BLAKE2sp, eight BLAKE2s leaves under a root: 1 to 32 bytes, by default 32. */
  blake2sp: defineHash('blake2sp', upTo(4, KEYED, 32)),
  /** BLAKE2Xb. It needs a `length`. */
  blake2xb: /** @type {Xof<'length' | 'key' | 'salt' | 'personalization'>} */ (
    defineHash('blake2xb', upTo(5, SALTED, 64, MAX_OUTPUT, true))
  ),
  /** BLAKE2Xs. It needs a `length`, of up to 65534. */
  blake2xs: /** @type {Xof<'length' | 'key' | 'salt' | 'personalization'>} */ (
    defineHash('blake2xs', upTo(6, SALTED, 32, 65534, true))
  ),
  /** SHA-256 (FIPS 180-4). */
  sha256: defineHash('sha256', fixed(7, 32)),
  /** SHA-256 of SHA-256, as in Bitcoin. */
  sha256d: defineHash('sha256d', fixed(8, 32)),
  /** SHA-512 (FIPS 180-4). */
  sha512: defineHash('sha512', fixed(9, 64)),
  /** SHA3-256 (FIPS 202), which is not Ethereum's Keccak-256. */
  sha3_256: defineHash('sha3_256', fixed(10, 32)),
  /** Keccak-256, as in Ethereum. It pads differently from SHA3-256. */
  keccak256: defineHash('keccak256', fixed(22, 32)),
  /** RIPEMD-160. */
  ripemd160: defineHash('ripemd160', fixed(23, 20)),
  /** RIPEMD-160 of SHA-256, as in Bitcoin's addresses. */
  hash160: defineHash('hash160', fixed(24, 20)),
  /** SHAKE256 (FIPS 202). It needs a `length`. */
  shake256: /** @type {Xof<'length'>} */ (defineHash('shake256', upTo(11, LENGTH, 32, MAX_OUTPUT, true))),
  /** Gimli-Hash as submitted to NIST in 2019: by default 32 bytes. */
  gimli: defineHash('gimli', upTo(12, LENGTH, 32, MAX_OUTPUT)),
  /** Xoodyak's hash mode: by default 32 bytes. */
  xoodyak: defineHash('xoodyak', upTo(13, LENGTH, 32, MAX_OUTPUT)),
};
