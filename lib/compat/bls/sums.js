'use strict';

// The aggregating functions of @chainsafe/blst.

const { fillRandom } = require('../../platform');
const { binding } = require('../../internal/binding');
const { allocate, lengthOf, putBytes } = require('../../internal/bytes');
const { G1, G2, Checks, Fault } = require('../../pairing/bls-points');
const { refuse, refuseEmpty, readBytes, readEach, readFlag } = require('./arguments');
const { decode, hasZeroX, keyPoint, signaturePoint, makeKey, makeSignature } = require('./classes');

/**
 * @import { Group, StoredPoint } from '../../pairing/bls-points'
 * @import { Flag, PublicKey, Signature } from './classes'
 *
 * @typedef {{ pk: PublicKey, sig: Uint8Array }} PkAndSerializedSig
 * @typedef {{ pk: PublicKey, sig: Signature }} PkAndSig
 */

/** @type {(validate: Flag) => number} */
const keyChecks = (validate) => (readFlag(validate) ? Checks.SUBGROUP_AND_FINITE : Checks.NONE);

/** @type {(groupcheck: Flag) => number} A checked sum of signatures allows infinity. */
const signatureChecks = (groupcheck) => (readFlag(groupcheck) ? Checks.SUBGROUP : Checks.NONE);

/** @type {(group: Group, points: StoredPoint[], checks: number) => StoredPoint} */
function add(group, points, checks) {
  refuseEmpty(points);
  const parsed = group.pack(points);
  if (checks !== Checks.NONE) refuse(group.check(parsed, checks));
  return group.keep(group.sum(parsed));
}

/**
 * Compressed points, which take a square root each, are decoded together.
 * @param {Group} group
 * @param {Uint8Array[]} list
 * @param {number} checks
 * @returns {Uint8Array} Parsed points.
 */
function decodeAll(group, list, checks) {
  refuseEmpty(list);
  if (list.some((bytes) => lengthOf(bytes) !== group.size)) {
    return group.pack(list.map((bytes) => decode(group, bytes, checks)));
  }
  const encodings = allocate(list.length * group.size);
  list.forEach((bytes, i) => putBytes(encodings, i * group.size, bytes, group.size));
  const { parsed, index, fault } = group.decode(encodings, checks);
  /** @type {boolean[]} */
  const zeroXs = [];
  if (group === G1) G1.keepAll(parsed, (slab, start) => hasZeroX({ slab, start }), zeroXs);
  if (zeroXs.slice(0, index < 0 ? undefined : index).includes(true)) refuse(Fault.OUTSIDE_SUBGROUP);
  refuse(fault);
  return parsed;
}

/**
 * @param {PublicKey[]} pks
 * @param {Flag} [pksValidate]
 */
function aggregatePublicKeys(pks, pksValidate) {
  return makeKey(add(G1, readEach(pks, keyPoint), keyChecks(pksValidate)));
}

/**
 * @param {Signature[]} sigs
 * @param {Flag} [sigsGroupcheck]
 */
function aggregateSignatures(sigs, sigsGroupcheck) {
  return makeSignature(add(G2, readEach(sigs, signaturePoint), signatureChecks(sigsGroupcheck)));
}

/**
 * @param {Uint8Array[]} pks
 * @param {Flag} [pksValidate]
 */
function aggregateSerializedPublicKeys(pks, pksValidate) {
  return makeKey(G1.keep(G1.sum(decodeAll(G1, readEach(pks, readBytes), keyChecks(pksValidate)))));
}

/**
 * @param {Uint8Array[]} sigs
 * @param {Flag} [sigsGroupcheck]
 */
function aggregateSerializedSignatures(sigs, sigsGroupcheck) {
  const parsed = decodeAll(G2, readEach(sigs, readBytes), signatureChecks(sigsGroupcheck));
  return makeSignature(G2.keep(G2.sum(parsed)));
}

/**
 * @param {PkAndSerializedSig[]} sets
 * @param {number} checks Of the signatures.
 */
function readSets(sets, checks) {
  const read = readEach(sets, ({ pk, sig }) => ({ key: keyPoint(pk), sig: readBytes(sig) }));
  const encodings = read.map(({ sig }) => sig);
  return {
    signatures: decodeAll(G2, encodings, checks),
    keys: G1.pack(read.map(({ key }) => key)),
    seed: fillRandom(allocate(binding.constants.BATCH_SEED_SIZE)),
  };
}

/** @type {(sums: Uint8Array[]) => PkAndSig} */
const toSet = ([key, signature]) => ({ pk: makeKey(G1.keep(key)), sig: makeSignature(G2.keep(signature)) });

/**
 * The sums of the keys and of the signatures, with one random weight for each set. It checks every signature.
 * @param {PkAndSerializedSig[]} sets
 */
function aggregateWithRandomness(sets) {
  const { keys, signatures, seed } = readSets(sets, Checks.SUBGROUP_AND_FINITE);
  return toSet([G1.sum(keys, seed), G2.sum(signatures, seed)]);
}

/**
 * The same, off the main thread. As in the original, bytes that are no point throw rather than reject.
 * @param {PkAndSerializedSig[]} sets
 */
function asyncAggregateWithRandomness(sets) {
  const { keys, signatures, seed } = readSets(sets, Checks.NONE);
  return G2.checkAsync(signatures, Checks.SUBGROUP_AND_FINITE).then(async (fault) => {
    refuse(fault, 'GenericFailure');
    return toSet([await G1.sumAsync(keys, seed), await G2.sumAsync(signatures, seed)]);
  });
}

module.exports = {
  aggregatePublicKeys,
  aggregateSignatures,
  aggregateSerializedPublicKeys,
  aggregateSerializedSignatures,
  aggregateWithRandomness,
  asyncAggregateWithRandomness,
};
