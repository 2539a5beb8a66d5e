'use strict';

// Ed25519 over the caller's hash. The hash runs between calls of the binding, never inside one, and sees only copies.

const { fillRandom } = require('../platform');
const { toRules } = require('../edwards/eddsa');
const { binding } = require('../internal/binding');
const { allocate, copyOf, isBytes, isDetached, lengthOf, viewOf, wipe } = require('../internal/bytes');
const { checkBytes, describe, readOptions } = require('../internal/check');
const { TricryptError, checkStatus } = require('../errors');
const { takeScratch } = require('../internal/scratch');

/** @import { Bytes } from '../platform/types' */

/**
 * @typedef {(data: Bytes) => Uint8Array} WideHash From any bytes to 64.
 *
 * @typedef {object} SchemeWithHash
 * @property {(...secretKey: [] | [Uint8Array]) => { publicKey: Bytes, secretKey: Bytes }} keyPair
 *   Derives the public key. With no argument it first draws a random secret key.
 * @property {(message: Uint8Array, secretKey: Uint8Array, options?: Record<string, never>) => Bytes} sign
 *   Signs deterministically.
 * @property {(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array,
 *   options?: import('../edwards/eddsa').RulesOption) => boolean} verify False for any wrong or malformed bytes.
 */

const KEY_SIZE = 32;
const DIGEST_SIZE = 64;

/** @type {(bytes: unknown) => void} The hash may have transferred what it was given, or what it gave. */
function wipeIfUsable(bytes) {
  if (isBytes(bytes) && !isDetached(bytes)) wipe(bytes);
}

/** @type {(bytes: Uint8Array, size: number) => Bytes} Shared memory may have grown since its size was checked. */
const copyChecked = (bytes, size) => copyOf(viewOf(bytes, 0, size));

/** @param {Uint8Array[]} parts Our own. */
function join(...parts) {
  const joined = allocate(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((at, part) => (joined.set(part, at), at + part.length), 0);
  return joined;
}

/**
 * @param {unknown} result What the hash returned.
 * @returns {Bytes} A copy.
 */
function readDigest(result) {
  checkBytes(result, "the hash's result", DIGEST_SIZE);
  const digest = copyChecked(/** @type {Uint8Array} */ (result), DIGEST_SIZE);
  if (digest.reduce((bits, byte) => bits | byte) !== 0) return digest;
  // A nonce of zero would reveal the key.
  throw new TricryptError(
    'ERR_TC_OPTION',
    'the hash returned zeros: it must not cache results, which are wiped',
  );
}

/**
 * Ed25519 with `hash` in the place of SHA-512.
 * @param {WideHash} hash
 * @returns {SchemeWithHash}
 */
function schemeWithHash(hash) {
  if (typeof hash !== 'function') {
    throw new TricryptError('ERR_TC_TYPE', `hash must be a function, not ${describe(hash)}`);
  }
  let hashing = false;
  /** @type {TricryptError | undefined} */
  let reentry;

  /** @param {Bytes} input */
  function callHash(input) {
    if (hashing) throw (reentry = new TricryptError('ERR_TC_STATE', 'the hash called its own scheme'));
    hashing = true;
    try {
      return hash(input);
    } catch (cause) {
      throw reentry ?? new TricryptError('ERR_TC_OPTION', 'the hash threw an error', { cause });
    } finally {
      hashing = false;
      reentry = undefined;
    }
  }

  /**
   * @param {boolean} isSecret Whether to wipe the hash's own result too.
   * @param {Uint8Array[]} parts
   */
  function digestOf(isSecret, ...parts) {
    const input = join(...parts);
    let result;
    try {
      return readDigest((result = callHash(input)));
    } finally {
      if (isSecret) [input, result].forEach(wipeIfUsable);
    }
  }

  /**
   * @template T
   * @param {Uint8Array} secretKey Already checked.
   * @param {(key: { secretKey: Bytes, expanded: Bytes, publicKey: Bytes }) => T} use
   */
  function withKey(secretKey, use) {
    const copy = copyChecked(secretKey, KEY_SIZE);
    let expanded;
    try {
      expanded = digestOf(true, copy);
      checkStatus(binding.ed25519KeyFromDigest(expanded));
      return use({ secretKey: copy, expanded, publicKey: takeScratch(KEY_SIZE) });
    } finally {
      [copy, expanded].forEach(wipeIfUsable);
    }
  }

  /** @param {Uint8Array} given */
  function deriveKeyPair(given) {
    checkBytes(given, 'secretKey', KEY_SIZE);
    return withKey(given, ({ publicKey, secretKey }) => ({ publicKey, secretKey: copyOf(secretKey) }));
  }

  return {
    keyPair(...given) {
      if (given.length !== 0) return deriveKeyPair(given[0]);
      const random = fillRandom(allocate(KEY_SIZE));
      try {
        return deriveKeyPair(random);
      } finally {
        wipe(random);
      }
    },

    sign(message, secretKey, options) {
      readOptions(options, []);
      checkBytes(message, 'message');
      checkBytes(secretKey, 'secretKey', KEY_SIZE);
      // Two different readings of the message would reveal the key.
      const snapshot = copyOf(message);
      return withKey(secretKey, ({ expanded, publicKey }) => {
        const nonce = digestOf(true, expanded.subarray(KEY_SIZE), snapshot);
        try {
          checkStatus(binding.ed25519Commit(nonce));
          const r = takeScratch(KEY_SIZE);
          checkStatus(binding.ed25519Respond(expanded, digestOf(false, r, publicKey, snapshot), nonce));
          return join(r, takeScratch(KEY_SIZE));
        } finally {
          wipe(nonce);
        }
      });
    },

    verify(signature, message, publicKey, options) {
      const rules = toRules(readOptions(options, ['rules']).rules);
      checkBytes(signature, 'signature');
      checkBytes(message, 'message');
      checkBytes(publicKey, 'publicKey');
      if (lengthOf(signature) !== 2 * KEY_SIZE || lengthOf(publicKey) !== KEY_SIZE) return false;
      const [claim, key] = [copyChecked(signature, 2 * KEY_SIZE), copyChecked(publicKey, KEY_SIZE)];
      const challenge = digestOf(false, claim.subarray(0, KEY_SIZE), key, copyOf(message));
      return checkStatus(binding.ed25519VerifyDigest(claim, challenge, key, rules)) === 1;
    },
  };
}

module.exports = { schemeWithHash };
