'use strict';

// The SigningKey class of every signature scheme.

const { copyOf, wipe } = require('../bytes');
const { refuseOptions } = require('../check');
const { TricryptError } = require('../../errors');
const { onFirstUse } = require('../modules');

const keyObjects = onFirstUse(() => require('./key-objects'));

/**
 * @import { Bytes, KeyObject } from '../../platform/types'
 * @import { KeyObjectFormat } from './key-objects'
 */

/**
 * @typedef {object} KeyMaterial
 * @property {Bytes} publicKey
 * @property {Bytes} state What the C library signs with.
 * @property {Bytes} [secretKey] An expanded key has none.
 *
 * @typedef {object} SecretKeys The secret keys of schemes that share them.
 * @property {string} name
 * @property {(secretKey: Uint8Array) => Required<KeyMaterial>} loadSecret Checks its argument, and copies it.
 * @property {KeyObjectFormat} [keyObjects] If node:crypto has the curve.
 *
 * @typedef {SigningKey & { toKeyObject(): KeyObject }} PortableSigningKey
 * @typedef {{ new (secretKey: Uint8Array): PortableSigningKey, fromKeyObject(key: KeyObject): PortableSigningKey }}
 *   PortableSigningKeyClass
 */

/**
 * The material of a key of this family, or undefined for anything that is no SigningKey.
 * @type {(key: unknown, family: SecretKeys) => KeyMaterial | undefined}
 */
let materialOf;

/** A secret key that is read once, for many signatures. Logging or serialising it shows no secret. */
class SigningKey {
  #family;
  #publicKey;
  /** @type {KeyMaterial | undefined} */
  #material;

  /**
   * @param {SecretKeys} family
   * @param {KeyMaterial} material
   */
  constructor(family, material) {
    this.#family = family;
    this.#publicKey = material.publicKey;
    this.#material = material;
  }

  /** @returns {Bytes} A fresh copy. */
  get publicKey() {
    return copyOf(this.#publicKey);
  }

  /** Wipes the secret. Signing with the key is then `ERR_TC_STATE`. */
  destroy() {
    if (this.#material) wipe(this.#material.state);
    if (this.#material?.secretKey) wipe(this.#material.secretKey);
    this.#material = undefined;
  }

  static {
    materialOf = (key, family) => {
      if (typeof key !== 'object' || key === null || !(#family in key)) return undefined;
      if (key.#family !== family) {
        throw new TricryptError('ERR_TC_TYPE', `secretKey is for ${key.#family.name}, not ${family.name}`);
      }
      if (!key.#material) throw new TricryptError('ERR_TC_STATE', 'the SigningKey has been destroyed');
      return key.#material;
    };
  }
}

/**
 * @param {SecretKeys} family
 * @param {KeyObjectFormat} format
 * @param {KeyObject} key
 */
function loadKeyObject(family, format, key) {
  const secretKey = keyObjects().secretKeyFrom(format, key);
  try {
    return family.loadSecret(secretKey);
  } finally {
    wipe(secretKey);
  }
}

/**
 * The class that users see.
 * @param {SecretKeys} family
 * @param {Record<string, (source: any) => KeyMaterial>} [loaders] Other forms of key. Each becomes a static method.
 * @returns {any}
 */
function signingKeyClass(family, loaders = {}) {
  class FamilyKey extends SigningKey {
    /**
     * @param {Uint8Array} secretKey
     * @param {unknown} [mistake]
     */
    constructor(secretKey, mistake) {
      refuseOptions(mistake);
      super(family, family.loadSecret(secretKey));
    }
  }
  /** @param {(source: any) => KeyMaterial} load */
  const reader = (load) => (/** @type {unknown} */ source, /** @type {unknown} */ mistake) => {
    refuseOptions(mistake);
    return Reflect.construct(SigningKey, [family, load(source)], FamilyKey);
  };

  for (const [name, load] of Object.entries(loaders)) Object.assign(FamilyKey, { [name]: reader(load) });
  const format = family.keyObjects;
  if (format) {
    Object.assign(FamilyKey, { fromKeyObject: reader((key) => loadKeyObject(family, format, key)) });
    Object.assign(FamilyKey.prototype, {
      /** @this {SigningKey} */
      toKeyObject() {
        const secretKey = materialOf(this, family)?.secretKey;
        if (!secretKey) throw new TricryptError('ERR_TC_STATE', 'an expanded key has no KeyObject');
        return keyObjects().secretKeyObject(format, secretKey);
      },
    });
  }
  return Object.defineProperty(FamilyKey, 'name', { value: 'SigningKey' });
}

/**
 * @param {SecretKeys} family
 * @param {Uint8Array} bytes
 * @returns {{ publicKey: Bytes, secretKey: Bytes }}
 */
function deriveKeyPair(family, bytes) {
  const { publicKey, secretKey, state } = family.loadSecret(bytes);
  wipe(state);
  return { publicKey, secretKey };
}

module.exports = { SigningKey, signingKeyClass, materialOf, deriveKeyPair };
