'use strict';

// The verifiers of @chainsafe/blst, which test a point's subgroup only when asked to.

const { judge, allValid } = require('../../internal/batch/run');
const { allocate } = require('../../internal/bytes');
const { packJobList } = require('../../internal/list');
const { BATCH, verifyDistinct } = require('../../pairing/bls-items');
const { G1, G2, Checks, Fault, NO_BYTES } = require('../../pairing/bls-points');
const { readBytes, readEach, readFlag } = require('./arguments');
const { MODE, keyPoint, signaturePoint } = require('./classes');

/**
 * @import { Group, StoredPoint } from '../../pairing/bls-points'
 * @import { Flag, PublicKey, Signature } from './classes'
 *
 * @typedef {{ msg: Uint8Array, pk: PublicKey, sig: Signature }} SignatureSet
 * @typedef {{ message: Uint8Array, keys: StoredPoint[], signature: StoredPoint }} Item
 */

/** @type {(group: Group, points: StoredPoint[]) => boolean} */
const inSubgroup = (group, points) => group.check(group.pack(points), Checks.SUBGROUP) === Fault.NONE;

/** @param {Item[]} items A key, or a sum of keys, at infinity always fails. */
function allHold(items) {
  const parts = items.flatMap(({ message, keys, signature }) => [
    G2.view(signature),
    message,
    NO_BYTES,
    NO_BYTES,
    G1.pack(keys),
  ]);
  const verdicts = allocate(items.length);
  return allValid(
    judge({ scheme: BATCH, mode: MODE, verdicts, list: packJobList(parts, String), each: false }),
  );
}

/**
 * @param {Uint8Array} msg
 * @param {PublicKey} pk
 * @param {Signature} sig
 * @param {Flag} [pkValidate]
 * @param {Flag} [sigGroupcheck] A lone signature's subgroup is tested in any case, at no cost.
 * @returns {boolean}
 */
function verify(msg, pk, sig, pkValidate, sigGroupcheck) {
  const item = { message: readBytes(msg), keys: [keyPoint(pk)], signature: signaturePoint(sig) };
  readFlag(sigGroupcheck);
  return (!readFlag(pkValidate) || inSubgroup(G1, item.keys)) && allHold([item]);
}

/**
 * Safe only if each key has proved possession.
 * @param {Uint8Array} msg
 * @param {PublicKey[]} pks
 * @param {Signature} sig
 * @param {Flag} [sigsGroupcheck]
 * @returns {boolean}
 */
function fastAggregateVerify(msg, pks, sig, sigsGroupcheck) {
  const item = { message: readBytes(msg), keys: readEach(pks, keyPoint), signature: signaturePoint(sig) };
  readFlag(sigsGroupcheck);
  return allHold([item]);
}

/**
 * @param {Uint8Array[]} msgs
 * @param {PublicKey[]} pks
 * @param {Signature} sig
 * @param {Flag} [pkValidate]
 * @param {Flag} [sigsGroupcheck]
 * @returns {boolean}
 */
function aggregateVerify(msgs, pks, sig, pkValidate, sigsGroupcheck) {
  const [messages, keys, signature] = [
    readEach(msgs, readBytes),
    readEach(pks, keyPoint),
    signaturePoint(sig),
  ];
  const [testKeys, testSignature] = [readFlag(pkValidate), readFlag(sigsGroupcheck)];
  if (messages.length !== keys.length) return false;
  if ((testKeys && !inSubgroup(G1, keys)) || (testSignature && !inSubgroup(G2, [signature]))) return false;
  const parts = messages.flatMap((message, i) => [message, NO_BYTES, G1.view(keys[i])]);
  return verifyDistinct(G2.view(signature), parts, MODE, 2 * G2.size);
}

/**
 * @param {SignatureSet[]} sets
 * @param {Flag} [pksValidate]
 * @param {Flag} [sigsGroupcheck]
 * @returns {boolean}
 */
function verifyMultipleAggregateSignatures(sets, pksValidate, sigsGroupcheck) {
  const items = readEach(sets, ({ msg, pk, sig }) => ({
    message: readBytes(msg),
    keys: [keyPoint(pk)],
    signature: signaturePoint(sig),
  }));
  const [testKeys, testSignatures] = [readFlag(pksValidate), readFlag(sigsGroupcheck)];
  const [keys, signatures] = [items.map((item) => item.keys[0]), items.map((item) => item.signature)];
  if ((testKeys && !inSubgroup(G1, keys)) || (testSignatures && !inSubgroup(G2, signatures))) return false;
  return items.length > 0 && allHold(items);
}

module.exports = { verify, fastAggregateVerify, aggregateVerify, verifyMultipleAggregateSignatures };
