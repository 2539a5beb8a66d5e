'use strict';

// The three classes of @chainsafe/blst. A key or a signature is on its curve, and perhaps nothing more.

const { toHex } = require('../../platform');
const { binding } = require('../../internal/binding');
const { copyOf, lengthOf, wipe } = require('../../internal/bytes');
const { checkStatus } = require('../../errors');
const { SECRET_KEY_SIZE, MIN_SEED_SIZE } = require('../../pairing/bls-keys');
const { G1, G2, Checks, Fault, NO_BYTES } = require('../../pairing/bls-points');
const { INTERNAL, failure, refuse, refuseOutsiders, readBytes, readFlag, readHex } = require('./arguments');

/**
 * @import { Group, StoredPoint } from '../../pairing/bls-points'
 * @typedef {boolean | undefined | null} Flag
 */

/** Ethereum's suite, with signatures as parsed points. */
const MODE = [0, 0, NO_BYTES, 1];

/**
 * Whether a point of G1 is (0, 2) or (0, -2), which blst refuses even when it is asked to check nothing.
 * @param {StoredPoint} point
 */
function hasZeroX({ slab, start }) {
  const yStart = start + G1.size / 4;
  for (let i = start; i < yStart; i++) if (slab[i] !== 0) return false;
  return slab[yStart] !== 0;
}

/**
 * @param {Group} group
 * @param {Uint8Array} bytes
 * @param {number} checks
 */
function decode(group, bytes, checks) {
  const point = group.decodeOne(lengthOf(bytes) > 2 * group.size ? NO_BYTES : bytes, checks);
  if (typeof point === 'number') refuse(point);
  else if (group === G1 && hasZeroX(point)) refuse(Fault.OUTSIDE_SUBGROUP);
  return /** @type {StoredPoint} */ (point);
}

/** @type {(group: Group, point: StoredPoint, compress: Flag) => Uint8Array} */
const encode = (group, point, compress) =>
  group.encode(new Uint8Array(readFlag(compress, true) ? group.size : 2 * group.size), group.view(point));

/** @type {(key: unknown) => StoredPoint} */
let keyPoint;
/** @type {(signature: unknown) => StoredPoint} */
let signaturePoint;

/** @param {string} name */
const notA = (name) => failure('InvalidArg', `Failed to recover \`${name}\` type from napi value`);

class PublicKey {
  #point;

  /**
   * @private
   * @param {symbol} token
   * @param {StoredPoint} point
   */
  constructor(token, point) {
    refuseOutsiders(token);
    this.#point = point;
  }

  /**
   * @param {Uint8Array} bytes Compressed or not.
   * @param {Flag} [pkValidate] Refuses a point outside the subgroup, or at infinity.
   * @returns {PublicKey}
   */
  static fromBytes(bytes, pkValidate) {
    readBytes(bytes);
    return makeKey(decode(G1, bytes, readFlag(pkValidate) ? Checks.SUBGROUP_AND_FINITE : Checks.NONE));
  }

  /**
   * @param {string} hex
   * @param {Flag} [pkValidate]
   */
  static fromHex(hex, pkValidate) {
    return PublicKey.fromBytes(readHex(hex), pkValidate);
  }

  /** @param {Flag} [compress] True by default. */
  toBytes(compress) {
    return encode(G1, this.#point, compress);
  }

  /** @param {Flag} [compress] */
  toHex(compress) {
    return `0x${toHex(encode(G1, this.#point, compress))}`;
  }

  /** Throws for a point outside the subgroup, or at infinity. */
  keyValidate() {
    refuse(G1.check(G1.view(this.#point), Checks.SUBGROUP_AND_FINITE));
  }

  static {
    keyPoint = (key) => {
      if (typeof key === 'object' && key !== null && #point in key) return key.#point;
      throw notA('PublicKey');
    };
  }
}

/** @type {(sigInfcheck: Flag) => number} */
const signatureChecks = (sigInfcheck) =>
  readFlag(sigInfcheck, true) ? Checks.SUBGROUP_AND_FINITE : Checks.SUBGROUP;

class Signature {
  #point;

  /**
   * @private
   * @param {symbol} token
   * @param {StoredPoint} point
   */
  constructor(token, point) {
    refuseOutsiders(token);
    this.#point = point;
  }

  /**
   * @param {Uint8Array} bytes Compressed or not.
   * @param {Flag} [sigValidate] Refuses what `sigValidate(sigInfcheck)` would.
   * @param {Flag} [sigInfcheck]
   * @returns {Signature}
   */
  static fromBytes(bytes, sigValidate, sigInfcheck) {
    readBytes(bytes);
    const checks = signatureChecks(sigInfcheck);
    return makeSignature(decode(G2, bytes, readFlag(sigValidate) ? checks : Checks.NONE));
  }

  /**
   * @param {string} hex
   * @param {Flag} [sigValidate]
   * @param {Flag} [sigInfcheck]
   */
  static fromHex(hex, sigValidate, sigInfcheck) {
    return Signature.fromBytes(readHex(hex), sigValidate, sigInfcheck);
  }

  /** @param {Flag} [compress] True by default. */
  toBytes(compress) {
    return encode(G2, this.#point, compress);
  }

  /** @param {Flag} [compress] */
  toHex(compress) {
    return `0x${toHex(encode(G2, this.#point, compress))}`;
  }

  /**
   * Throws for a point outside the subgroup.
   * @param {Flag} [sigInfcheck] Whether it also throws for infinity, as it does by default.
   */
  sigValidate(sigInfcheck) {
    refuse(G2.check(G2.view(this.#point), signatureChecks(sigInfcheck)));
  }

  static {
    signaturePoint = (signature) => {
      if (typeof signature === 'object' && signature !== null && #point in signature) return signature.#point;
      throw notA('Signature');
    };
  }
}

/** @type {(point: StoredPoint) => PublicKey} */
const makeKey = (point) => new /** @type {any} */ (PublicKey)(INTERNAL, point);

/** @type {(point: StoredPoint) => Signature} */
const makeSignature = (point) => new /** @type {any} */ (Signature)(INTERNAL, point);

class SecretKey {
  #bytes;

  /**
   * @private
   * @param {symbol} token
   * @param {Uint8Array} bytes Our own.
   */
  constructor(token, bytes) {
    refuseOutsiders(token);
    this.#bytes = bytes;
  }

  /**
   * @param {Uint8Array} ikm 32 bytes or more.
   * @param {Uint8Array | null} [keyInfo]
   */
  static fromKeygen(ikm, keyInfo) {
    const [seed, info] = [readBytes(ikm), readBytes(keyInfo ?? NO_BYTES)];
    if (lengthOf(seed) < MIN_SEED_SIZE) refuse(Fault.BAD_ENCODING);
    const bytes = new Uint8Array(SECRET_KEY_SIZE);
    checkStatus(binding.blsKeyGen(bytes, seed, info, 0));
    return new SecretKey(INTERNAL, bytes);
  }

  /** @param {Uint8Array} ikm 32 bytes or more. */
  static deriveMasterEip2333(ikm) {
    return SecretKey.fromKeygen(ikm);
  }

  /** @param {Uint8Array} bytes */
  static fromBytes(bytes) {
    if (lengthOf(readBytes(bytes)) !== SECRET_KEY_SIZE) refuse(Fault.BAD_ENCODING);
    const copy = copyOf(bytes);
    if (checkStatus(binding.blsIsSecretKey(copy)) === 0) {
      wipe(copy);
      refuse(Fault.BAD_ENCODING);
    }
    return new SecretKey(INTERNAL, copy);
  }

  /** @param {string} hex */
  static fromHex(hex) {
    const bytes = readHex(hex);
    try {
      return SecretKey.fromBytes(bytes);
    } finally {
      wipe(bytes);
    }
  }

  /** @param {number} index */
  deriveChildEip2333(index) {
    if (typeof index !== 'number') throw failure('NumberExpected', 'Expected a number');
    const child = copyOf(this.#bytes);
    checkStatus(binding.blsDeriveChild(child, index >>> 0));
    return new SecretKey(INTERNAL, child);
  }

  /** @returns {Uint8Array} */
  toBytes() {
    return new Uint8Array(this.#bytes);
  }

  /** The platform's own `toHex` would leave the key in Node's shared pool. */
  toHex() {
    return `0x${Array.from(this.#bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')}`;
  }

  toPublicKey() {
    checkStatus(binding.blsPublicKey(this.#bytes, 0, 1));
    return makeKey(G1.keep(binding.scratch));
  }

  /** @param {Uint8Array} msg */
  sign(msg) {
    checkStatus(binding.blsSign(readBytes(msg), this.#bytes, NO_BYTES, ...MODE));
    return makeSignature(G2.keep(binding.scratch));
  }
}

module.exports = {
  MODE,
  SecretKey,
  PublicKey,
  Signature,
  decode,
  hasZeroX,
  keyPoint,
  signaturePoint,
  makeKey,
  makeSignature,
};
