'use strict';

const { fromHex } = require('#platform');

/** @import { Bytes } from '../platform/types' */

/**
 * @typedef {object} KeyFamily Schemes with the same curve and hash, which share their keys.
 * @property {string} name
 * @property {number} id The `tc_eddsa_scheme` of its plain member.
 * @property {32 | 57} keySize
 * @property {Bytes} [pkcs8Prefix] What precedes the secret key in RFC 8410's format, if node:crypto has it.
 */

/** @type {KeyFamily} */
const ED25519 = {
  name: 'ed25519',
  id: 0,
  keySize: 32,
  pkcs8Prefix: fromHex('302e020100300506032b657004220420'),
};

/** @type {KeyFamily} */
const ED25519_BLAKE2B = { name: 'ed25519Blake2b', id: 3, keySize: 32 };

/** @type {KeyFamily} */
const ED448 = {
  name: 'ed448',
  id: 4,
  keySize: 57,
  pkcs8Prefix: fromHex('3047020100300506032b6571043b0439'),
};

module.exports = { ED25519, ED25519_BLAKE2B, ED448 };
