'use strict';

const { binding } = require('../internal/binding');
const { allocate, copyOf } = require('../internal/bytes');
const { checkBytes, refuseOptions } = require('../internal/check');
const { TricryptError, Status, checkStatus } = require('../internal/errors');

/** @import { Bytes } from '../platform/types' */

/**
 * @typedef {import('./family').KeyFamily} KeyFamily
 * @typedef {{ encoding: Bytes, state: Bytes }} PreparedKey `state` is a `tc_eddsa_verifying_key`.
 */

/**
 * The contents of a key of this family, or undefined for anything that is no VerifyingKey.
 * @type {(key: unknown, family: KeyFamily) => PreparedKey | undefined}
 */
let preparedOf;

/** A public key with a table of its multiples, for a key that signs often. */
class VerifyingKey {
  #family;
  #prepared;

  /**
   * @param {KeyFamily} family
   * @param {Uint8Array} publicKey
   */
  constructor(family, publicKey) {
    checkBytes(publicKey, 'publicKey', family.keySize);
    const encoding = copyOf(publicKey);
    const state = allocate(binding.eddsaVerifyingKeySize(family.id));
    const status = binding.eddsaVerifyingKeyInit(state, family.id, encoding);
    if (status === Status.ENCODING)
      throw new TricryptError('ERR_TC_ENCODING', 'publicKey is not on the curve');
    checkStatus(status);
    this.#family = family;
    this.#prepared = { encoding, state };
  }

  /** @returns {Bytes} A fresh copy of the bytes as they were given. */
  get publicKey() {
    return copyOf(this.#prepared.encoding);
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
 * @param {KeyFamily} family
 * @returns {new (publicKey: Uint8Array) => VerifyingKey}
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
  return Object.defineProperty(FamilyKey, 'name', { value: 'VerifyingKey' });
}

module.exports = { VerifyingKey, verifyingKeyClass, preparedOf };
