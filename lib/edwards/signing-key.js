'use strict';

const { isKeyObject, keyObjectFromPkcs8 } = require('#platform');
const { binding } = require('../internal/binding');
const { allocate, copyOf, wipe } = require('../internal/bytes');
const { checkBytes, measureBytes, refuseOptions } = require('../internal/check');
const { TricryptError, Status, checkStatus } = require('../internal/errors');

/** @import { Bytes, KeyObject } from '../platform/types' */

/**
 * @typedef {import('./family').KeyFamily} KeyFamily
 *
 * @typedef {object} KeyMaterial
 * @property {Bytes} state A `tc_eddsa_signing_key`, which begins with the public key.
 * @property {Bytes} [secretKey] An expanded key has none.
 *
 * @typedef {SigningKey & { toKeyObject(): KeyObject }} PortableSigningKey
 */

/**
 * @template Key
 * @typedef {object} ReadsLongKeys
 * @property {(bytes: Uint8Array) => Key} fromSodium Reads a secret key followed by its public key.
 * @property {(bytes: Uint8Array) => Key} fromExpanded Reads a scalar followed by the secret for nonces.
 */

/**
 * @typedef {{ new (secretKey: Uint8Array): PortableSigningKey, fromKeyObject(key: KeyObject): PortableSigningKey }}
 *   Ed448SigningKeyClass
 * @typedef {Ed448SigningKeyClass & ReadsLongKeys<PortableSigningKey>} Ed25519SigningKeyClass
 * @typedef {(new (secretKey: Uint8Array) => SigningKey) & ReadsLongKeys<SigningKey>} Blake2bSigningKeyClass
 */

const LONG_KEY_SIZE = 64;

/**
 * The material of a key of this family, or undefined for anything that is no SigningKey.
 * @type {(key: unknown, family: KeyFamily) => KeyMaterial | undefined}
 */
let materialOf;

/** A secret key that is expanded once, for many signatures. Logging or serialising it shows no secret. */
class SigningKey {
  #family;
  #publicKey;
  /** @type {KeyMaterial | undefined} */
  #material;

  /**
   * @param {KeyFamily} family
   * @param {KeyMaterial} material
   */
  constructor(family, material) {
    this.#family = family;
    this.#publicKey = publicKeyOf(family, material);
    this.#material = material;
  }

  /** @returns {Bytes} A fresh copy. */
  get publicKey() {
    return copyOf(this.#publicKey);
  }

  /** Wipes the secret. Signing with the key is then `ERR_TC_STATE`. */
  destroy() {
    if (this.#material) wipeMaterial(this.#material);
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
 * @param {KeyFamily} family
 * @param {KeyMaterial} material
 */
const publicKeyOf = (family, material) => copyOf(material.state.subarray(0, family.keySize));

/** @param {KeyMaterial} material */
function wipeMaterial({ state, secretKey }) {
  wipe(state);
  if (secretKey) wipe(secretKey);
}

/**
 * @param {KeyFamily} family
 * @param {unknown} secretKey
 */
function checkSecretKey(family, secretKey) {
  if (family.keySize === 32 && measureBytes(secretKey) === LONG_KEY_SIZE) {
    throw new TricryptError(
      'ERR_TC_LENGTH',
      'secretKey must be 32 bytes, not 64: use SigningKey.fromSodium or SigningKey.fromExpanded, ' +
        'whichever is its format',
    );
  }
  checkBytes(secretKey, 'secretKey', family.keySize);
}

/**
 * @param {KeyFamily} family
 * @param {Uint8Array} bytes
 * @returns {Required<KeyMaterial>}
 */
function loadSecret(family, bytes) {
  checkSecretKey(family, bytes);
  const material = { state: allocate(binding.constants.EDDSA_SIGNING_KEY_SIZE), secretKey: copyOf(bytes) };
  checkStatus(binding.eddsaKeyFromSecret(material.state, family.id, material.secretKey));
  return material;
}

/**
 * @param {KeyFamily} family
 * @param {Uint8Array} bytes
 * @returns {KeyMaterial}
 */
function loadSodium(family, bytes) {
  checkBytes(bytes, 'bytes', LONG_KEY_SIZE);
  const state = allocate(binding.constants.EDDSA_SIGNING_KEY_SIZE);
  const copy = copyOf(bytes);
  try {
    const status = binding.eddsaKeyFromSodium(state, family.id, copy);
    if (status === Status.ENCODING) {
      throw new TricryptError(
        'ERR_TC_ENCODING',
        'the second half of bytes is not the public key of the first',
      );
    }
    checkStatus(status);
    return { state, secretKey: copyOf(copy.subarray(0, family.keySize)) };
  } finally {
    wipe(copy);
  }
}

/**
 * @param {KeyFamily} family
 * @param {Uint8Array} bytes
 * @returns {KeyMaterial}
 */
function loadExpanded(family, bytes) {
  checkBytes(bytes, 'bytes', LONG_KEY_SIZE);
  const state = allocate(binding.constants.EDDSA_SIGNING_KEY_SIZE);
  const status = binding.eddsaKeyFromExpanded(state, family.id, bytes);
  if (status === Status.ENCODING) {
    throw new TricryptError('ERR_TC_ENCODING', "bytes is a key in libsodium's format: use fromSodium");
  }
  checkStatus(status);
  return { state };
}

/**
 * @param {KeyFamily} family
 * @param {KeyObject} key
 * @returns {KeyMaterial}
 */
function loadKeyObject(family, key) {
  if (!isKeyObject(key) || key.type !== 'private' || key.asymmetricKeyType !== family.name) {
    throw new TricryptError('ERR_TC_TYPE', `key must be a private ${family.name} KeyObject`);
  }
  const encoded = key.export({ format: 'der', type: 'pkcs8' });
  try {
    return loadSecret(family, encoded.subarray(family.pkcs8Prefix?.length));
  } finally {
    wipe(encoded);
  }
}

/**
 * @param {KeyFamily} family
 * @param {SigningKey} key
 * @returns {KeyObject}
 */
function toKeyObject(family, key) {
  const secretKey = materialOf(key, family)?.secretKey;
  if (!secretKey) throw new TricryptError('ERR_TC_STATE', 'an expanded key has no KeyObject');
  const prefix = /** @type {Uint8Array} */ (family.pkcs8Prefix);
  const encoded = allocate(prefix.length + secretKey.length);
  encoded.set(prefix);
  encoded.set(secretKey, prefix.length);
  try {
    return keyObjectFromPkcs8(encoded);
  } finally {
    wipe(encoded);
  }
}

/**
 * The class that users see, with the conversions that exist for its family.
 * @param {KeyFamily} family
 * @returns {unknown}
 */
function signingKeyClass(family) {
  class FamilyKey extends SigningKey {
    /**
     * @param {Uint8Array} secretKey
     * @param {unknown} [mistake]
     */
    constructor(secretKey, mistake) {
      refuseOptions(mistake);
      super(family, loadSecret(family, secretKey));
    }
  }
  /** @param {(family: KeyFamily, source: any) => KeyMaterial} load */
  const reader = (load) => (/** @type {unknown} */ source, /** @type {unknown} */ mistake) => {
    refuseOptions(mistake);
    return Reflect.construct(SigningKey, [family, load(family, source)], FamilyKey);
  };

  if (family.keySize === 32) {
    Object.assign(FamilyKey, { fromSodium: reader(loadSodium), fromExpanded: reader(loadExpanded) });
  }
  if (family.pkcs8Prefix) {
    Object.assign(FamilyKey, { fromKeyObject: reader(loadKeyObject) });
    Object.assign(FamilyKey.prototype, {
      /** @this {SigningKey} */
      toKeyObject() {
        return toKeyObject(family, this);
      },
    });
  }
  return Object.defineProperty(FamilyKey, 'name', { value: 'SigningKey' });
}

/**
 * @param {KeyFamily} family
 * @param {Uint8Array} secretKey
 * @returns {{ publicKey: Bytes, secretKey: Bytes }}
 */
function deriveKeyPair(family, secretKey) {
  const material = loadSecret(family, secretKey);
  const publicKey = publicKeyOf(family, material);
  wipe(material.state);
  return { publicKey, secretKey: material.secretKey };
}

module.exports = { SigningKey, signingKeyClass, materialOf, checkSecretKey, deriveKeyPair };
