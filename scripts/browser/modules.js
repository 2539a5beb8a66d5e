'use strict';

// The WebAssembly modules of the browser build. The linker keeps only what a module's families reach.

/**
 * @typedef {object} Module
 * @property {string[]} entries The entry points that it serves.
 * @property {string[]} families Of src/calls/, besides `kCore`.
 * @property {string[]} [hashes] The `tc_hash_id`s that its C code uses. By default it has them all.
 * @property {string[]} [replacements] Files of src/wasm/browser/, whose definitions win over the library's.
 */

/** What a batch draws its weights with. */
const WEIGHTS = ['BLAKE2B', 'BLAKE2BP', 'BLAKE2XB'];
const EDWARDS = ['kSignatures', 'kKeyExchange', 'kFields'];

/** @type {Record<string, Module>} */
const MODULES = {
  hashes: { entries: ['hashes'], families: ['kHashes'] },
  ed25519: {
    entries: ['ed25519'],
    families: [...EDWARDS, 'kGroups', 'kOprf'],
    hashes: ['SHA512', ...WEIGHTS],
    replacements: ['without_448.c', 'tables_25519.c'],
  },
  ed448: {
    entries: ['ed448'],
    families: EDWARDS,
    hashes: ['SHAKE256', ...WEIGHTS],
    replacements: ['without_25519.c', 'tables_448.c'],
  },
  ecdsa: {
    entries: ['ecdsa'],
    families: ['kEcdsa', 'kSchnorr'],
    replacements: ['tables_secp256k1.c', 'tables_p256.c'],
  },
  secp256k1: {
    entries: ['compat/secp256k1', 'compat/tiny-secp256k1'],
    families: ['kEcdsa', 'kSchnorr', 'kEcDropIns'],
    hashes: ['SHA256'],
    replacements: ['without_p256.c', 'tables_secp256k1.c'],
  },
  pairing: {
    entries: ['pairing', 'compat/blst'],
    families: ['kPairingGroups', 'kBls', 'kBlsPoints', 'kGroth16', 'kPoseidon'],
    hashes: ['SHA256', 'SHA512', ...WEIGHTS],
  },
  equihash: { entries: ['equihash'], families: ['kEquihash'], hashes: ['BLAKE2B', 'SHA256', 'SHA256D'] },
  'slh-dsa': { entries: ['slh-dsa'], families: ['kSlhDsa', 'kHashes'] },
  'insecure-dummy': { entries: ['insecure-dummy'], families: [] },
  slip10: {
    entries: ['slip10'],
    families: ['kSlip10'],
    hashes: ['SHA256', 'SHA512'],
    replacements: ['without_448.c', 'tables_secp256k1.c', 'tables_p256.c', 'tables_25519.c'],
  },
};

/** @type {Record<string, string>} The file in lib/ of each entry point that has a browser build. The root is `index`. */
const ENTRY_POINTS = Object.fromEntries(
  Object.entries(require('../../package.json').exports)
    .filter(([, targets]) => targets.browser)
    .map(([subpath, targets]) => [subpath.slice(2) || 'index', targets.default]),
);

module.exports = { MODULES, ENTRY_POINTS };
