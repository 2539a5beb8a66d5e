'use strict';

// Reads arguments, and makes errors, as @chainsafe/blst does.

const { fromHex } = require('../../platform');
const { measureBytes } = require('../../internal/check');
const { Fault } = require('../../pairing/bls-points');

/** @type {(code: string, message: string) => Error} */
const failure = (code, message) => Object.assign(new Error(message), { code });

/** @type {Record<number, [string, string]>} */
const FAULTS = {
  [Fault.BAD_ENCODING]: ['BLST_BAD_ENCODING', 'Invalid encoding'],
  [Fault.OFF_CURVE]: ['BLST_POINT_NOT_ON_CURVE', 'Point not on curve'],
  [Fault.IS_IDENTITY]: ['BLST_PK_IS_INFINITY', 'Public key is infinity'],
  [Fault.OUTSIDE_SUBGROUP]: ['BLST_POINT_NOT_IN_GROUP', 'Point not in group'],
};

/**
 * @param {number} fault
 * @param {string} [code] If not the fault's own.
 */
function refuse(fault, code) {
  if (fault !== Fault.NONE) throw failure(code ?? FAULTS[fault][0], FAULTS[fault][1]);
}

/** @param {readonly unknown[]} list */
function refuseEmpty(list) {
  if (list.length === 0) throw failure('BLST_AGGR_TYPE_MISMATCH', 'Aggregation type mismatch');
}

/** @type {(value: unknown) => Uint8Array} */
function readBytes(value) {
  if (measureBytes(value) < 0) throw failure('InvalidArg', 'Expected a Uint8Array');
  return /** @type {Uint8Array} */ (value);
}

/** @type {(value: unknown, usual?: boolean) => boolean} */
function readFlag(value, usual = false) {
  const flag = value ?? usual;
  if (typeof flag !== 'boolean') throw failure('BooleanExpected', 'Expected a boolean');
  return flag;
}

/**
 * @template T
 * @param {unknown} value
 * @param {(member: any) => T} read
 * @returns {T[]}
 */
function readEach(value, read) {
  if (!Array.isArray(value)) throw failure('InvalidArg', 'Given napi value is not an array');
  const list = [];
  for (let i = 0, count = value.length; i < count; i++) list.push(read(value[i]));
  return list;
}

/** @type {(text: unknown) => Uint8Array} The message shows no digit, which could be part of a key. */
function readHex(text) {
  if (typeof text !== 'string') throw failure('StringExpected', 'Expected a string');
  let start = 0;
  while (text.startsWith('0x', start)) start += 2;
  const digits = text.slice(start);
  if (digits.length % 2 !== 0) throw failure('INVALID_HEX', 'Invalid hex: Odd number of digits');
  if (/[^\da-f]/i.test(digits)) throw failure('INVALID_HEX', 'Invalid hex: Invalid character');
  return fromHex(digits);
}

/** Passed to a constructor by those who may call it. */
const INTERNAL = Symbol('internal');

/** @param {unknown} token */
function refuseOutsiders(token) {
  if (token !== INTERNAL) throw new Error('Class contains no `constructor`, can not new it!');
}

module.exports = {
  INTERNAL,
  failure,
  refuse,
  refuseEmpty,
  refuseOutsiders,
  readBytes,
  readFlag,
  readEach,
  readHex,
};
