'use strict';

// The functions of one BLS scheme.

const { defineBatchVerifiers } = require('../internal/batch/signatures');
const { binding } = require('../internal/binding');
const { allocate, copyOf } = require('../internal/bytes');
const { checkBytes, checkChoice, readOptions, toLongLabel } = require('../internal/check');
const { checkStatus } = require('../errors');
const { checkAsyncOptions } = require('../internal/jobs');
const { deriveKeyPair, materialOf } = require('../internal/keys/signing-key');
const { preparedOf } = require('../internal/keys/verifying-key');
const { packJobList } = require('../internal/list');
const { onFirstUse } = require('../internal/modules');
const { BATCH, formsOf, readCommittee, readPairs, signersOf, verifyDistinct } = require('./bls-items');
const { SECRET_KEY_SIZE, MAX_LABEL_SIZE, VARIANT_NAMES, VARIANTS } = require('./bls-keys');
const { deriveAtPath, keyGen, randomPair, takeResult } = require('./bls-keys');
const { aggregate, aggregateAsync, parseKeys, parseKeysAsync, readList } = require('./bls-lists');
const { NO_BYTES } = require('./bls-points');

const batches = onFirstUse(() => require('../internal/batch/run'));
const gathering = onFirstUse(() => require('../internal/batch/gather'));

/**
 * @import { Mode } from '../internal/batch/run'
 * @import { Variant } from './bls-keys'
 * @import { BlsCalls, BlsCommitteeCalls, BlsOptions } from './bls'
 */

/** In the order of `tc_bls_scheme`. */
const SCHEMES = ['pop', 'basic', 'aug'];
const POP = 0;

/** @type {(variant: Variant, secretKey: any) => Uint8Array} */
function secretOf(variant, secretKey) {
  const bytes = materialOf(secretKey, variant)?.state ?? secretKey;
  checkBytes(bytes, 'secretKey', SECRET_KEY_SIZE);
  return bytes;
}

/**
 * @param {Variant} variant
 * @param {number} scheme
 * @param {Uint8Array} dst
 * @returns {BlsCalls}
 */
function defineCalls(variant, scheme, dst) {
  const { id, keys, signatures } = variant;
  return {
    keyPair: (...given) => (given.length === 0 ? randomPair(variant) : deriveKeyPair(variant, given[0])),
    keyGen: (seed, options) => keyGen(variant, seed, options),
    deriveKeyPair: (seed, path = 'm') => deriveAtPath(variant, seed, path),

    sign(message, secretKey, options = undefined) {
      readOptions(options, []);
      checkBytes(message, 'message');
      const secret = secretOf(variant, secretKey);
      const publicKey = materialOf(secretKey, variant)?.publicKey ?? NO_BYTES;
      return takeResult(binding.blsSign(message, secret, publicKey, id, scheme, dst, 0));
    },

    verify(signature, message, publicKey, options = undefined) {
      readOptions(options, []);
      const signatureLength = checkBytes(signature, 'signature');
      checkBytes(message, 'message');
      const [encoded, parsed] = formsOf(variant, publicKey);
      if (checkBytes(encoded, 'publicKey') > keys.size || signatureLength !== signatures.size) return false;
      return checkStatus(binding.blsVerify(signature, message, encoded, parsed, id, scheme, dst)) === 1;
    },

    aggregate: (list) => aggregate(readList(variant, list, 'signatures', 'signatures')),
    aggregateAsync: (list, options) => aggregateAsync(variant, list, options),
    aggregatePublicKeys: (list) => aggregate(readList(variant, list, 'publicKeys', 'any keys')),
    verifyAggregateDistinct: (signature, pairs) =>
      verifyDistinct(signature, readPairs(variant, pairs), [id, scheme, dst, 0], signatures.size),

    parsePublicKeys: (list) => parseKeys(variant, list),
    parsePublicKeysAsync: (list, options) => parseKeysAsync(variant, list, options),
    SigningKey: variant.SigningKey,
    VerifyingKey: variant.VerifyingKey,
  };
}

/**
 * @param {Variant} variant
 * @param {Mode} mode
 * @returns {BlsCommitteeCalls}
 */
function defineCommitteeCalls(variant, mode) {
  const { id, keys, signatures } = variant;

  /** @type {(signature: Uint8Array, message: Uint8Array, publicKeys: unknown) => Uint8Array[] | undefined} */
  function readItem(signature, message, publicKeys) {
    const committee = readCommittee(variant, publicKeys, 'publicKeys');
    const signatureLength = checkBytes(signature, 'signature');
    checkBytes(message, 'message');
    return signatureLength === signatures.size ? [signature, message, ...committee] : undefined;
  }

  return {
    verifyAggregate(signature, message, publicKeys) {
      const { judge, allValid } = batches();
      const parts = readItem(signature, message, publicKeys);
      if (!parts) return false;
      const verdicts = allocate(1);
      return allValid(judge({ scheme: BATCH, mode, verdicts, list: packJobList(parts, String), each: true }));
    },

    async verifyAggregateAsync(signature, message, publicKeys, options) {
      const { gather } = gathering();
      const { signal } = checkAsyncOptions(readOptions(options, ['signal']));
      const parts = readItem(signature, message, publicKeys);
      return parts ? gather(BATCH, mode, parts, signal) : false;
    },

    provePossession: (secretKey) => takeResult(binding.blsProvePossession(secretOf(variant, secretKey), id)),

    verifyPossession(proof, publicKey) {
      const proofLength = checkBytes(proof, 'proof');
      const key = preparedOf(publicKey, variant)?.given ?? /** @type {Uint8Array} */ (publicKey);
      if (checkBytes(key, 'publicKey') !== keys.size || proofLength !== signatures.size) return false;
      return checkStatus(binding.blsVerifyPossession(proof, key, id)) === 1;
    },
  };
}

/**
 * @param {BlsOptions | undefined} options
 * @returns {any}
 */
function defineScheme(options) {
  const read = readOptions(options, ['variant', 'scheme', 'dst']);
  const { variant: variantName = 'minPk', scheme: schemeName = 'pop' } = read;
  const variant = VARIANTS[checkChoice(variantName, 'variant', VARIANT_NAMES)];
  const scheme = checkChoice(schemeName, 'scheme', SCHEMES);
  const dst = read.dst === undefined ? NO_BYTES : copyOf(toLongLabel(read.dst, 'dst', 1, MAX_LABEL_SIZE));
  const mode = [variant.id, scheme, dst, 0];
  return {
    ...defineCalls(variant, scheme, dst),
    ...defineBatchVerifiers({
      ...BATCH,
      optionNames: [],
      toMode: () => mode,
      keyBytes: (publicKey) => formsOf(variant, publicKey)[0],
      fits: (signature, publicKey) => signature === variant.signatures.size && publicKey <= variant.keys.size,
      signers: signersOf(variant, scheme === POP),
    }),
    ...(scheme === POP && defineCommitteeCalls(variant, mode)),
  };
}

module.exports = { defineScheme };
