'use strict';

// The keys of the two BLS variants, which the schemes of a variant share.

const { fillRandom } = require('../platform');
const { binding } = require('../internal/binding');
const { allocate, copyOf, wipe } = require('../internal/bytes');
const {
  checkBytes,
  checkFlag,
  checkLimit,
  describe,
  readOptions,
  toLongLabel,
} = require('../internal/check');
const { TricryptError, Status, checkStatus } = require('../errors');
const { deriveKeyPair, signingKeyClass } = require('../internal/keys/signing-key');
const { verifyingKeyClass } = require('../internal/keys/verifying-key');
const { takeScratch } = require('../internal/scratch');
const { G1, G2, Fault, Checks, NO_BYTES } = require('./bls-points');

/**
 * @import { Bytes } from '../platform/types'
 * @import { SecretKeys, SigningKey } from '../internal/keys/signing-key'
 * @import { PublicKeys, VerifyingKey, VerifyingKeyClass } from '../internal/keys/verifying-key'
 * @import { Group } from './bls-points'
 *
 * @typedef {{ publicKey: Bytes, secretKey: Bytes }} BlsKeyPair
 *
 * @typedef {object} BlsKeyGenOptions
 * @property {Uint8Array | string} [info] Tells apart the keys of one seed. It is empty by default.
 * @property {boolean} [legacySalt] Follows the early drafts of the standard, as Chia does.
 *
 * @typedef {object} VariantParts
 * @property {number} id Its `tc_bls_variant`.
 * @property {Group} keys
 * @property {Group} signatures
 * @property {(slab: Int32Array, start: number) => VerifyingKey} adopt Makes a key of a point that is checked.
 * @property {new (secretKey: Uint8Array) => SigningKey} SigningKey
 * @property {VerifyingKeyClass} VerifyingKey
 *
 * @typedef {VariantParts & SecretKeys & PublicKeys} Variant
 */

const SECRET_KEY_SIZE = 32;
const MIN_SEED_SIZE = 32;
const MAX_LABEL_SIZE = 65535;
const MAX_DEPTH = 255;

/** @type {Record<number, string>} */
const FAULTS = {
  [Fault.BAD_ENCODING]: 'is not the compressed encoding of a point',
  [Fault.OFF_CURVE]: 'is not on the curve',
  [Fault.IS_IDENTITY]: 'is the point at infinity',
  [Fault.OUTSIDE_SUBGROUP]: 'is outside the subgroup',
};

/** @type {(name: string, fault: number) => TricryptError} */
const badPoint = (name, fault) => new TricryptError('ERR_TC_ENCODING', `${name} ${FAULTS[fault]}`);

/**
 * @param {number} result Of a call that takes a secret key, and writes to the scratch bytes.
 * @returns {Bytes}
 */
function takeResult(result) {
  if (result !== Status.ENCODING) return takeScratch(checkStatus(result));
  throw new TricryptError('ERR_TC_ENCODING', "secretKey must be at least 1 and below the group's order");
}

/**
 * @param {string} name
 * @param {number} id
 * @param {Group} keys
 * @param {Group} signatures
 * @returns {Variant}
 */
function defineVariant(name, id, keys, signatures) {
  /** All that a VerifyingKey holds. It has no table, and works out its bytes when asked. */
  class ParsedKey {
    /**
     * @param {Int32Array} slab
     * @param {number} start
     */
    constructor(slab, start) {
      this.slab = slab;
      this.start = start;
    }

    get given() {
      return keys.encode(allocate(keys.size), keys.view(this));
    }
  }

  /** @type {ParsedKey | undefined} Set only while `adopt` makes a key. */
  let adopted;

  /** @type {any} */
  const variant = {
    name: `bls ${name}`,
    id,
    keys,
    signatures,

    /** @type {SecretKeys['loadSecret']} */
    loadSecret(bytes) {
      checkBytes(bytes, 'secretKey', SECRET_KEY_SIZE);
      const secretKey = copyOf(bytes);
      const result = binding.blsPublicKey(secretKey, id, 0);
      if (result < 0) wipe(secretKey);
      return { publicKey: takeResult(result), secretKey, state: copyOf(secretKey) };
    },

    /** @param {Uint8Array} publicKey */
    prepare(publicKey) {
      if (adopted) return adopted;
      checkBytes(publicKey, 'publicKey', keys.size);
      const point = keys.decodeOne(publicKey, Checks.SUBGROUP_AND_FINITE);
      if (typeof point === 'number') throw badPoint('publicKey', point);
      return new ParsedKey(point.slab, point.start);
    },

    /** @type {VariantParts['adopt']} */
    adopt(slab, start) {
      adopted = new ParsedKey(slab, start);
      try {
        return new variant.VerifyingKey();
      } finally {
        adopted = undefined;
      }
    },
  };
  return Object.assign(variant, {
    SigningKey: signingKeyClass(variant),
    VerifyingKey: verifyingKeyClass(variant),
  });
}

/** In the order of `tc_bls_variant`. */
const VARIANT_NAMES = ['minPk', 'minSig'];
const VARIANTS = [defineVariant('minPk', 0, G1, G2), defineVariant('minSig', 1, G2, G1)];

/**
 * @param {Variant} variant
 * @param {Uint8Array} seed
 * @param {{ info?: Uint8Array, legacySalt?: boolean, indices?: number[] }} route From the seed to the key.
 * @returns {BlsKeyPair}
 */
function pairFromSeed(variant, seed, { info = NO_BYTES, legacySalt = false, indices = [] }) {
  checkBytes(seed, 'seed', MIN_SEED_SIZE, Infinity);
  const secretKey = allocate(SECRET_KEY_SIZE);
  try {
    checkStatus(binding.blsKeyGen(secretKey, seed, info, Number(legacySalt)));
    for (const index of indices) checkStatus(binding.blsDeriveChild(secretKey, index));
    return deriveKeyPair(variant, secretKey);
  } finally {
    wipe(secretKey);
  }
}

/** @param {Variant} variant */
function randomPair(variant) {
  const seed = fillRandom(allocate(MIN_SEED_SIZE));
  try {
    return pairFromSeed(variant, seed, {});
  } finally {
    wipe(seed);
  }
}

/**
 * @param {Variant} variant
 * @param {Uint8Array} seed
 * @param {BlsKeyGenOptions | undefined} options
 */
function keyGen(variant, seed, options) {
  const { info = NO_BYTES, legacySalt } = readOptions(options, ['info', 'legacySalt']);
  return pairFromSeed(variant, seed, {
    legacySalt: checkFlag(legacySalt, 'legacySalt'),
    info: toLongLabel(info, 'info', 0, MAX_LABEL_SIZE),
  });
}

/**
 * @param {Variant} variant
 * @param {Uint8Array} seed
 * @param {unknown} path
 */
function deriveAtPath(variant, seed, path) {
  if (typeof path !== 'string') {
    throw new TricryptError('ERR_TC_TYPE', `path must be a string, not ${describe(path)}`);
  }
  const [root, ...steps] = path.split('/', MAX_DEPTH + 2);
  checkLimit(steps.length, 'the depth of path', MAX_DEPTH);
  if (root !== 'm' || !steps.every((step) => /^\d{1,10}$/.test(step) && Number(step) < 2 ** 32)) {
    throw new TricryptError(
      'ERR_TC_ENCODING',
      'path must look like m/12381/3600/0/0/0, with every index below 2^32 and none marked as hardened',
    );
  }
  return pairFromSeed(variant, seed, { indices: steps.map(Number) });
}

module.exports = {
  SECRET_KEY_SIZE,
  MIN_SEED_SIZE,
  MAX_LABEL_SIZE,
  VARIANT_NAMES,
  VARIANTS,
  badPoint,
  takeResult,
  randomPair,
  keyGen,
  deriveAtPath,
};
