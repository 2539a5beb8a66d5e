'use strict';

// Lists of BLS keys and signatures: reading them, parsing them in bulk, and adding them up.

const { allocate, putBytes, viewOf } = require('../internal/bytes');
const { measureBytes, notBytes, readArray, readOptions } = require('../internal/check');
const { TricryptError } = require('../errors');
const { checkAsyncOptions } = require('../internal/jobs');
const { preparedOf } = require('../internal/keys/verifying-key');
const { badPoint } = require('./bls-keys');
const { Checks, NO_BYTES } = require('./bls-points');

/**
 * @import { Bytes } from '../platform/types'
 * @import { AsyncOptions } from '../internal/jobs'
 * @import { VerifyingKey } from '../internal/keys/verifying-key'
 * @import { Variant } from './bls-keys'
 * @import { Decoded, Group, StoredPoint } from './bls-points'
 *
 * @typedef {object} PointList Our own copy of a caller's list.
 * @property {string} name
 * @property {Group} group
 * @property {number} checks
 * @property {Uint8Array} encodings Of the members that are bytes, back to back.
 * @property {number[]} indices Where those stood in the list.
 * @property {StoredPoint[]} stored The other members.
 */

const MAX_MEMBERS = 2 ** 22;

/** So many points are decoded at a time. That bounds the memory, and the main thread's share between pauses. */
const STRETCH = 4096;

/** @type {(key: unknown, variant: Variant) => StoredPoint | undefined} Undefined if it is no VerifyingKey. */
const pointOf = (key, variant) => /** @type {any} */ (preparedOf(key, variant));

/**
 * Copies encodings back to back. One of another length leaves zeros, which encode no point.
 * @param {readonly unknown[]} members
 * @param {readonly number[]} indices Of those to copy.
 * @param {string} name
 * @param {number} size
 */
function packEncodings(members, indices, name, size) {
  if (indices.length === 0) return NO_BYTES;
  const encodings = allocate(indices.length * size);
  indices.forEach((index, i) => {
    const length = measureBytes(members[index]);
    if (length < 0) throw notBytes(members[index], `${name}[${index}]`);
    if (length === size) putBytes(encodings, i * size, /** @type {Uint8Array} */ (members[index]), size);
    else encodings.fill(0, i * size, (i + 1) * size);
  });
  return encodings;
}

/**
 * @param {Variant} variant
 * @param {any} value
 * @param {string} name
 * @param {'signatures' | 'encoded keys' | 'any keys'} kind
 * @returns {PointList}
 */
function readList(variant, value, name, kind) {
  const members = readArray(value, name, MAX_MEMBERS);
  const [stored, indices] = [/** @type {StoredPoint[]} */ ([]), /** @type {number[]} */ ([])];
  for (let i = 0; i < members.length; i++) {
    const point = kind === 'any keys' ? pointOf(members[i], variant) : undefined;
    if (point) stored.push(point);
    else indices.push(i);
  }
  const group = kind === 'signatures' ? variant.signatures : variant.keys;
  const checks = kind === 'signatures' ? Checks.SUBGROUP : Checks.SUBGROUP_AND_FINITE;
  return {
    name,
    group,
    checks,
    stored,
    indices,
    encodings: packEncodings(members, indices, name, group.size),
  };
}

/**
 * Cuts a list's encodings into stretches. With each comes what takes its points, or throws for a bad one.
 * @param {PointList} list
 * @returns {Generator<[Uint8Array, (decoded: Decoded) => Bytes]>}
 */
function* stretchesOf({ name, group, encodings, indices }) {
  for (let first = 0; first < indices.length; first += STRETCH) {
    const count = Math.min(STRETCH, indices.length - first);
    yield [
      viewOf(encodings, first * group.size, count * group.size),
      ({ parsed, index, fault }) => {
        if (index < 0) return parsed;
        const bad = indices[first + index];
        throw Object.assign(badPoint(`${name}[${bad}]`, fault), { index: bad });
      },
    ];
  }
}

/**
 * @param {PointList} list
 * @param {(parsed: Bytes) => void} use Gets each stretch.
 */
function decode(list, use) {
  for (const [encodings, accept] of stretchesOf(list)) use(accept(list.group.decode(encodings, list.checks)));
}

/**
 * @param {PointList} list
 * @param {AsyncOptions} options Already checked.
 * @param {(parsed: Bytes) => unknown} use
 */
async function decodeAsync(list, options, use) {
  for (const [encodings, accept] of stretchesOf(list)) {
    await use(accept(await list.group.decodeAsync(encodings, list.checks, options)));
  }
}

/** @type {(options: AsyncOptions | undefined) => AsyncOptions} */
const readAsyncOptions = (options) => checkAsyncOptions(readOptions(options, ['signal', 'threads']));

/** @type {(variant: Variant, publicKeys: unknown) => VerifyingKey[]} */
function parseKeys(variant, publicKeys) {
  /** @type {VerifyingKey[]} */
  const keys = [];
  const list = readList(variant, publicKeys, 'publicKeys', 'encoded keys');
  decode(list, (parsed) => variant.keys.keepAll(parsed, variant.adopt, keys));
  return keys;
}

/** @type {(variant: Variant, publicKeys: unknown, options?: AsyncOptions) => Promise<VerifyingKey[]>} */
async function parseKeysAsync(variant, publicKeys, options) {
  /** @type {VerifyingKey[]} */
  const keys = [];
  const background = readAsyncOptions(options);
  const list = readList(variant, publicKeys, 'publicKeys', 'encoded keys');
  await decodeAsync(list, background, (parsed) => variant.keys.keepAll(parsed, variant.adopt, keys));
  return keys;
}

/** @type {(list: PointList) => StoredPoint[]} The points that are parsed already. */
function startSum({ name, stored, indices }) {
  if (stored.length + indices.length > 0) return stored;
  throw new TricryptError('ERR_TC_LENGTH', `${name} must not be empty`);
}

/** @type {(group: Group, points: StoredPoint[]) => Bytes} */
const finishSum = (group, points) => group.encode(allocate(group.size), group.sum(group.pack(points)));

/** @param {PointList} list */
function aggregate(list) {
  const [{ group }, points] = [list, startSum(list)];
  decode(list, (parsed) => points.push(group.keep(group.sum(parsed))));
  return finishSum(group, points);
}

/** @type {(variant: Variant, signatures: unknown, options?: AsyncOptions) => Promise<Bytes>} */
async function aggregateAsync(variant, signatures, options) {
  const background = readAsyncOptions(options);
  const list = readList(variant, signatures, 'signatures', 'signatures');
  const [{ group }, points, { signal }] = [list, startSum(list), background];
  await decodeAsync(list, background, async (parsed) =>
    points.push(group.keep(await group.sumAsync(parsed, NO_BYTES, { signal }))),
  );
  return finishSum(group, points);
}

module.exports = { MAX_MEMBERS, pointOf, readList, parseKeys, parseKeysAsync, aggregate, aggregateAsync };
