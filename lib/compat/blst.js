'use strict';
// A drop-in for @chainsafe/blst, version 2.2.

const { SecretKey, PublicKey, Signature } = require('./bls/classes');
const { aggregatePublicKeys, aggregateSerializedPublicKeys } = require('./bls/sums');
const { aggregateSignatures, aggregateSerializedSignatures } = require('./bls/sums');
const { aggregateWithRandomness, asyncAggregateWithRandomness } = require('./bls/sums');
const { verify, aggregateVerify, fastAggregateVerify } = require('./bls/verifiers');
const { verifyMultipleAggregateSignatures } = require('./bls/verifiers');

const SECRET_KEY_LENGTH = 32;
const PUBLIC_KEY_LENGTH_COMPRESSED = 48;
const PUBLIC_KEY_LENGTH_UNCOMPRESSED = 96;
const SIGNATURE_LENGTH_COMPRESSED = 96;
const SIGNATURE_LENGTH_UNCOMPRESSED = 192;

module.exports = {
  SECRET_KEY_LENGTH,
  PUBLIC_KEY_LENGTH_COMPRESSED,
  PUBLIC_KEY_LENGTH_UNCOMPRESSED,
  SIGNATURE_LENGTH_COMPRESSED,
  SIGNATURE_LENGTH_UNCOMPRESSED,
  SecretKey,
  PublicKey,
  Signature,
  aggregatePublicKeys,
  aggregateSignatures,
  aggregateSerializedPublicKeys,
  aggregateSerializedSignatures,
  aggregateWithRandomness,
  asyncAggregateWithRandomness,
  verify,
  aggregateVerify,
  fastAggregateVerify,
  verifyMultipleAggregateSignatures,
};
