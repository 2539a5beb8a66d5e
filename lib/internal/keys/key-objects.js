'use strict';

// Between a key's bytes and node:crypto's KeyObject, by way of PKCS #8 and SubjectPublicKeyInfo.

const { isKeyObject, keyObjectFromPkcs8, keyObjectFromSpki } = require('../../platform');
const { allocate, copyOf, wipe } = require('../bytes');
const { TricryptError } = require('../../errors');

/** @import { Bytes, KeyObject } from '../../platform/types' */

/**
 * @typedef {object} KeyObjectFormat
 * @property {string} type The key's `asymmetricKeyType`.
 * @property {string} [namedCurve] For the type `ec`.
 * @property {Uint8Array} pkcs8Prefix What precedes the secret key.
 * @property {Uint8Array} spkiPrefix What precedes the public key.
 * @property {(point: Uint8Array) => Uint8Array} [fromPoint] From what follows that prefix to the scheme's form.
 * @property {(publicKey: Uint8Array) => Uint8Array} [toPoint] The other way.
 */

// Where a key lies in DER: the index of each element inside the one before.
const EDWARDS_SECRET = [0, 2, 0]; // RFC 8410
const EC_SECRET = [0, 2, 0, 1]; // RFC 5915
const PUBLIC_BITS = [0, 1];

/**
 * @param {Uint8Array} der Well formed, since node:crypto wrote it.
 * @param {readonly number[]} path
 * @returns {Uint8Array} A view of that element's contents.
 */
function contentsAt(der, path) {
  let [start, end] = [0, 0];
  for (const index of path) {
    end = start;
    for (let i = 0; i <= index; i++) {
      const first = der[end + 1];
      const digits = der.subarray(end + 2, end + 2 + Math.max(first - 0x80, 0));
      start = end + 2 + digits.length;
      end = start + (first < 0x80 ? first : digits.reduce((length, digit) => 256 * length + digit, 0));
    }
  }
  return der.subarray(start, end);
}

/**
 * @param {KeyObjectFormat} format
 * @param {KeyObject} key
 * @param {'private' | 'public'} kind
 */
function checkKeyObject({ type, namedCurve }, key, kind) {
  const fits = isKeyObject(key) && key.type === kind && key.asymmetricKeyType === type;
  if (fits && (!namedCurve || key.asymmetricKeyDetails?.namedCurve === namedCurve)) return;
  throw new TricryptError('ERR_TC_TYPE', `key must be a ${kind} ${namedCurve ?? type} KeyObject`);
}

/**
 * @param {KeyObjectFormat} format
 * @param {KeyObject} key
 * @returns {Bytes} A copy, which the caller wipes.
 */
function secretKeyFrom(format, key) {
  checkKeyObject(format, key, 'private');
  const encoded = key.export({ format: 'der', type: 'pkcs8' });
  try {
    return copyOf(contentsAt(encoded, format.namedCurve ? EC_SECRET : EDWARDS_SECRET));
  } finally {
    wipe(encoded);
  }
}

/**
 * @param {KeyObjectFormat} format
 * @param {KeyObject} key
 * @returns {Uint8Array}
 */
function publicKeyFrom(format, key) {
  checkKeyObject(format, key, 'public');
  // A bit string opens with its count of unused bits.
  const point = contentsAt(key.export({ format: 'der', type: 'spki' }), PUBLIC_BITS).subarray(1);
  return format.fromPoint?.(point) ?? point;
}

/**
 * @param {(encoded: Bytes) => KeyObject} read
 * @param {Uint8Array} prefix
 * @param {Uint8Array} key
 */
function readJoined(read, prefix, key) {
  const encoded = allocate(prefix.length + key.length);
  encoded.set(prefix);
  encoded.set(key, prefix.length);
  try {
    return read(encoded);
  } finally {
    wipe(encoded);
  }
}

/** @type {(format: KeyObjectFormat, secretKey: Uint8Array) => KeyObject} */
const secretKeyObject = (format, secretKey) => readJoined(keyObjectFromPkcs8, format.pkcs8Prefix, secretKey);

/** @type {(format: KeyObjectFormat, publicKey: Uint8Array) => KeyObject} */
const publicKeyObject = (format, publicKey) =>
  readJoined(keyObjectFromSpki, format.spkiPrefix, format.toPoint?.(publicKey) ?? publicKey);

module.exports = { secretKeyFrom, publicKeyFrom, secretKeyObject, publicKeyObject };
