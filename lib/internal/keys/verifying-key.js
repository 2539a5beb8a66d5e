'use strict';

// The VerifyingKey class of every signature scheme.

const { copyOf } = require('../bytes');
const { refuseOptions } = require('../check');
const { TricryptError } = require('../../errors');
const { onFirstUse } = require('../modules');

const keyObjects = onFirstUse(() => require('./key-objects'));

/**
 * @import { Bytes, KeyObject } from '../../platform/types'
 * @import { KeyObjectFormat } from './key-objects'
 */

/**
 * @typedef {object} PreparedKey
 * @property {Bytes} given The bytes as they were given.
 * @property {Bytes} encoding The same key in the form that a batch reads fastest.
 * @property {Bytes} state The C library's key.
 *
 * @typedef {object} PublicKeys The public keys of schemes that share them.
 * @property {string} name
 * @property {(publicKey: Uint8Array) => PreparedKey} prepare Checks its argument.
 * @property {KeyObjectFormat} [keyObjects] If node:crypto has the curve.
 *
 * @typedef {VerifyingKey & { toKeyObject(): KeyObject }} PortableVerifyingKey
 * @typedef {new (publicKey: Uint8Array) => VerifyingKey} VerifyingKeyClass
 * @typedef {{ new (publicKey: Uint8Array): PortableVerifyingKey,
 *   fromKeyObject(key: KeyObject): PortableVerifyingKey }} PortableVerifyingKeyClass
 */

/**
 * The contents of a key of this family, or undefined for anything that is no VerifyingKey.
 * @type {(key: unknown, family: PublicKeys) => PreparedKey | undefined}
 */
let preparedOf;

/** A public key that is checked and prepared once, for a key that signs often. */
class VerifyingKey {
  #family;
  #prepared;

  /**
   * @param {PublicKeys} family
   * @param {Uint8Array} publicKey
   */
  constructor(family, publicKey) {
    this.#prepared = family.prepare(publicKey);
    this.#family = family;
  }

  /** @returns {Bytes} A fresh copy of the bytes as they were given. */
  get publicKey() {
    return copyOf(this.#prepared.given);
  }

  static {
    preparedOf = (key, family) => {
      if (typeof key !== 'object' || key === null || !(#family in key)) return undefined;
      if (key.#family === family) return key.#prepared;
      throw new TricryptError('ERR_TC_TYPE', `publicKey is for ${key.#family.name}, not ${family.name}`);
    };
  }
}

/**
 * The class that users see.
 * @param {PublicKeys} family
 * @returns {any}
 */
function verifyingKeyClass(family) {
  class FamilyKey extends VerifyingKey {
    /**
     * @param {Uint8Array} publicKey
     * @param {unknown} [mistake]
     */
    constructor(publicKey, mistake) {
      refuseOptions(mistake);
      super(family, publicKey);
    }
  }
  const format = family.keyObjects;
  if (format) {
    Object.assign(FamilyKey, {
      /** @type {(key: KeyObject, mistake?: unknown) => FamilyKey} */
      fromKeyObject: (key, mistake) => new FamilyKey(keyObjects().publicKeyFrom(format, key), mistake),
    });
    Object.assign(FamilyKey.prototype, {
      /** @this {VerifyingKey} */
      toKeyObject() {
        const prepared = preparedOf(this, family);
        if (!prepared) throw new TricryptError('ERR_TC_TYPE', 'toKeyObject must be called on a VerifyingKey');
        return keyObjects().publicKeyObject(format, prepared.encoding);
      },
    });
  }
  return Object.defineProperty(FamilyKey, 'name', { value: 'VerifyingKey' });
}

module.exports = { VerifyingKey, verifyingKeyClass, preparedOf };
