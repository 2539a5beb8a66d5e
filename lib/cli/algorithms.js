'use strict';
// The hashes of `tricrypt hash`.

const hashes = require('../hashes');
const { readChunks } = require('./input');

/**
 * @typedef {object} Algorithm
 * @property {{ create(options?: any): { update(data: Buffer): unknown, digest(): Buffer } }} hash
 * @property {string} tag Its name in a `--tag` line.
 * @property {number} length The default, in bytes.
 * @property {number} [maxLength] Absent where the length is fixed.
 */

const XOF_LIMIT = 1 << 20;

/** @type {Record<string, Algorithm>} */
const ALGORITHMS = {
  blake2b: { hash: hashes.blake2b, tag: 'BLAKE2b', length: 64, maxLength: 64 },
  blake2s: { hash: hashes.blake2s, tag: 'BLAKE2s', length: 32, maxLength: 32 },
  blake2bp: { hash: hashes.blake2bp, tag: 'BLAKE2bp', length: 64, maxLength: 64 },
  blake2sp: { hash: hashes.blake2sp, tag: 'BLAKE2sp', length: 32, maxLength: 32 },
  blake2xb: { hash: hashes.blake2xb, tag: 'BLAKE2Xb', length: 64, maxLength: XOF_LIMIT },
  blake2xs: { hash: hashes.blake2xs, tag: 'BLAKE2Xs', length: 32, maxLength: 0xfffe },
  sha256: { hash: hashes.sha256, tag: 'SHA256', length: 32 },
  sha256d: { hash: hashes.sha256d, tag: 'SHA256D', length: 32 },
  sha512: { hash: hashes.sha512, tag: 'SHA512', length: 64 },
  sha3_256: { hash: hashes.sha3_256, tag: 'SHA3-256', length: 32 },
  shake256: { hash: hashes.shake256, tag: 'SHAKE256', length: 64, maxLength: XOF_LIMIT },
  keccak256: { hash: hashes.keccak256, tag: 'KECCAK-256', length: 32 },
  ripemd160: { hash: hashes.ripemd160, tag: 'RMD160', length: 20 },
  hash160: { hash: hashes.hash160, tag: 'HASH160', length: 20 },
  gimli: { hash: hashes.gimli, tag: 'GIMLI', length: 32, maxLength: XOF_LIMIT },
  xoodyak: { hash: hashes.xoodyak, tag: 'XOODYAK', length: 32, maxLength: XOF_LIMIT },
};

/**
 * @param {Algorithm} algorithm
 * @param {number} length
 */
function takesLength({ length: usual, maxLength = 0 }, length) {
  return length === usual || (Number.isInteger(length) && length >= 1 && length <= maxLength);
}

/**
 * @param {Algorithm} algorithm
 * @param {number} length
 * @param {string} name
 * @returns {Promise<string>} Hex.
 */
async function digestFile({ hash, maxLength }, length, name) {
  // Hashing on this thread saves the copy that `hash.file` makes to keep the event loop free.
  const hasher = hash.create(maxLength ? { length } : undefined);
  for await (const chunk of readChunks(name)) hasher.update(chunk);
  return hasher.digest().toString('hex');
}

module.exports = { ALGORITHMS, takesLength, digestFile };
