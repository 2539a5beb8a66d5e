'use strict';

const { secp256k1 } = require('../ecdsa');
const { lengthOf, wipe } = require('../internal/bytes');
const { isPlainBytes, readMembers, toResult } = require('./arguments');
const { hasUsualHash, isFlag, overBytes, planKeygen, readOptions } = require('./noble');

/**
 * @import { Release } from './packages'
 * @import { FastPath } from './wrap'
 */

const SHA256_OF_NOTHING = 'e3b0c44298fc1c14';
const NUMBER_SIZE = 32;
const COMPACT_SIZE = 64;
const DER_SEQUENCE = 0x30;
const UNCOMPRESSED = 4;

/** tricrypt's name for each of noble's formats. */
const FORMATS = /** @type {const} */ ({ compact: 'compact', der: 'der', recovered: 'recoverable' });

/** @type {(value: unknown) => boolean} */
const isFormat = (value) => typeof value === 'string' && Object.hasOwn(FORMATS, value);

/** @type {(bytes: Buffer, start: number) => bigint} */
const numberAt = (bytes, start) => BigInt(`0x${bytes.toString('hex', start, start + NUMBER_SIZE)}`);

/** @type {(value: unknown) => boolean} */
const isNumber = (value) => typeof value === 'bigint' && BigInt.asUintN(8 * NUMBER_SIZE, value) === value;

/** @type {(r: bigint, s: bigint, id?: string) => Buffer} */
const encode = (r, s, id = '') =>
  Buffer.from([r, s].map((n) => n.toString(16).padStart(2 * NUMBER_SIZE, '0')).join('') + id, 'hex');

/** @type {(bytes: Uint8Array) => Uint8Array} noble writes the recovery id first, and tricrypt last. */
function withIdLast(bytes) {
  const result = new Uint8Array(bytes);
  result.copyWithin(0, 1)[result.length - 1] = bytes[0];
  return result;
}

/** @type {(bytes: Uint8Array) => Uint8Array} */
function withIdFirst(bytes) {
  const result = new Uint8Array(bytes);
  result.copyWithin(1, 0)[0] = bytes[COMPACT_SIZE];
  return result;
}

/**
 * 1.x signs a digest unless told otherwise, and gives an object. 2.x hashes first, and gives bytes.
 * @type {(curve: any, release: Release) => FastPath}
 */
function planSign({ Signature }, release) {
  const isVersion2 = release.isAtLeast('2.0.0');
  const takesFalse = release.isAtLeast('1.4.0');
  const tests = {
    lowS: isFlag,
    prehash: isFlag,
    extraEntropy: (/** @type {unknown} */ value) => (value === false ? takesFalse : isPlainBytes(value)),
    ...(isVersion2 && { format: isFormat }),
  };
  return overBytes(release, 2, (message, secretKey, options) => {
    const read = readOptions(options, tests);
    if (!read) return undefined;
    const { lowS, prehash = isVersion2, extraEntropy, format = isVersion2 ? 'compact' : 'recovered' } = read;
    const signature = secp256k1.sign(message, secretKey, {
      lowS,
      prehashed: !prehash,
      randomness: extraEntropy || undefined,
      format: FORMATS[/** @type {keyof FORMATS} */ (format)],
    });
    if (isVersion2) return format === 'recovered' ? withIdFirst(signature) : toResult(signature);
    return new Signature(numberAt(signature, 0), numberAt(signature, NUMBER_SIZE), signature[COMPACT_SIZE]);
  });
}

/**
 * 1.x tries DER first, and its earlier versions ignore `format`.
 * @param {Uint8Array} signature
 * @param {unknown} named
 * @returns {'compact' | 'der' | undefined} The format, if every version reads the bytes that way.
 */
function guessFormat(signature, named) {
  const format = lengthOf(signature) === COMPACT_SIZE ? 'compact' : 'der';
  const isClear = format === 'der' || signature[0] !== DER_SEQUENCE;
  return isClear && (named ?? format) === format ? format : undefined;
}

/**
 * Only a valid signature is answered here. A high `s` needs an explicit `lowS: false`, since versions differ on it.
 * @type {(curve: any, release: Release) => FastPath}
 */
function planVerify({ Signature }, release) {
  const isVersion2 = release.isAtLeast('2.0.0');
  const tests = { lowS: isFlag, prehash: isFlag, format: isFormat };
  const verify = overBytes(release, 3, (signature, message, publicKey, options, knownFormat) => {
    const read = readOptions(options, tests);
    // noble refuses the hybrid encodings, 6 and 7.
    if (!read || publicKey[0] > UNCOMPRESSED || (knownFormat && read.format)) return undefined;
    const { lowS, prehash = isVersion2 } = read;
    /** @type {keyof FORMATS | undefined} */
    const format =
      knownFormat ?? (isVersion2 ? (read.format ?? 'compact') : guessFormat(signature, read.format));
    if (!format) return undefined;
    const bytes = format === 'recovered' ? withIdLast(signature) : signature;
    const mode = { lowS, prehashed: !prehash, format: FORMATS[format] };
    return secp256k1.verify(bytes, message, publicKey, mode) || undefined;
  });
  return (signature, message, publicKey, options) => {
    const { r, s } = (!isVersion2 && readMembers(signature, [Signature.prototype, Object.prototype])) || {};
    if (isNumber(r) && isNumber(s)) return verify(encode(r, s), message, publicKey, options, 'compact');
    return verify(signature, message, publicKey, options);
  };
}

/** @type {(curve: any, release: Release) => FastPath} The method of a `Signature`, which gives a `Point`. */
function planRecoverPoint(curve, release) {
  const { Signature, Point = curve.ProjectivePoint } = curve;
  const recover = overBytes(release, 2, (signature, digest) => {
    const key = secp256k1.recover(signature, digest, { prehashed: true, lowS: false, compressed: false });
    return key && Point.fromAffine({ x: numberAt(key, 1), y: numberAt(key, 1 + NUMBER_SIZE) });
  });
  return function (digest) {
    const { r, s, recovery } = readMembers(this, [Signature.prototype]) ?? {};
    if (!isNumber(r) || !isNumber(s) || ![0, 1, 2, 3].includes(recovery)) return undefined;
    return recover(encode(r, s, `0${recovery}`), digest);
  };
}

/** @type {(release: Release) => FastPath} The function of 2.x, which gives bytes. */
function planRecoverBytes(release) {
  return overBytes(release, 2, (signature, message, options) => {
    const read = readOptions(options, { prehash: isFlag });
    if (!read) return undefined;
    const key = secp256k1.recover(withIdLast(signature), message, {
      prehashed: read.prehash === false,
      lowS: false,
    });
    return key && toResult(key);
  });
}

/** @type {import('./packages').Plan} */
function plan(curve, release) {
  if (!hasUsualHash(curve, SHA256_OF_NOTHING)) return {};

  const getPublicKey = overBytes(release, 1, (secret, compressed = true) => {
    if (!isFlag(compressed)) return undefined;
    const { publicKey, secretKey } = secp256k1.keyPair(secret, { compressed });
    wipe(secretKey);
    return toResult(publicKey);
  });

  return {
    getPublicKey,
    ...planKeygen(curve, getPublicKey),
    sign: planSign(curve, release),
    verify: planVerify(curve, release),
    // The function calls the method, so it needs a fast path of its own only where the class is frozen.
    ...(Object.isFrozen(curve.Signature.prototype)
      ? { recoverPublicKey: planRecoverBytes(release) }
      : { 'Signature.prototype.recoverPublicKey': planRecoverPoint(curve, release) }),
  };
}

module.exports = { plan };
