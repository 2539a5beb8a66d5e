'use strict';

// Carries many messages across the boundary in groups: large enough to keep the lanes full, and small enough to
// be hashed while their copy is still in the cache.

const { binding } = require('../internal/binding');
const { allocate, lengthOf, wipe, bufferOf, offsetOf, putBytes, viewOf } = require('../internal/bytes');
const { checkLimit, measureBytes, notBytes } = require('../internal/check');
const { checkStatus } = require('../errors');
const { Packed } = require('./messages');
const { MAX_OUTPUT } = require('./options');
const { start, duplicate, update, finish, discard } = require('./request');

/** @import { Bytes } from '../platform/types' */
/** @import { Messages } from './messages' */

const { HASH_MAX_GROUP, HASH_GROUP_AT } = binding.constants;
/** An offset and a size for each message of a group. */
const places = new Uint32Array(binding.scratch.buffer, binding.scratch.byteOffset + HASH_GROUP_AT);

/** A multiple of every kernel's lanes. */
const GROUP_STEP = 32;
const ENOUGH_BYTES = 2 ** 17;
const MAX_GROUP_BYTES = 2 ** 24;
const MAX_PLACED_BYTES = 2 ** 30;
const KEPT_BYTES = 2 ** 18;
/** Shorter messages are copied sooner than their buffer is looked up. */
const MIN_IN_PLACE = 128;

/** @type {Uint8Array | undefined} */
let keptArea;

/** Goes through messages a group at a time. It runs none of the caller's code, so they stay as checked. */
class Groups {
  first = 0;
  count = 0;
  #bytes = 0;
  #messages;
  #name;
  #area = (keptArea ??= allocate(KEPT_BYTES));
  #areaUsed = 0;

  /**
   * @param {readonly Uint8Array[]} messages From `readMessages`.
   * @param {string} name
   */
  constructor(messages, name) {
    this.#messages = messages;
    this.#name = name;
  }

  /** Checks the next group, and writes its sizes in the scratch area. False if there is none. */
  advance() {
    const messages = this.#messages;
    const first = (this.first += this.count);
    const most = Math.min(HASH_MAX_GROUP, messages.length - first);
    let count = 0;
    let bytes = 0;
    for (; count < most && (count % GROUP_STEP > 0 || bytes < ENOUGH_BYTES); count++) {
      const size = measureBytes(messages[first + count]);
      if (size < 0) throw notBytes(messages[first + count], `${this.#name}[${first + count}]`);
      if (count > 0 && bytes + size > MAX_GROUP_BYTES) break;
      bytes += places[2 * count + 1] = size;
    }
    this.count = count;
    this.#bytes = bytes;
    return count > 0;
  }

  /** @returns {Uint8Array} Bytes that hold the group's messages, at the places now written in the scratch area. */
  place() {
    checkLimit(this.#bytes, `the size of one of ${this.#name}`, MAX_PLACED_BYTES);
    return (this.#bytes >= MIN_IN_PLACE * this.count && this.#find()) || this.#copy();
  }

  /**
   * Messages that follow each other closely in one buffer, as a block's transactions do, need no copy.
   */
  #find() {
    const { first, count } = this;
    const messages = this.#messages;
    const buffer = bufferOf(messages[first]);
    const start = offsetOf(messages[first]);
    let end = 0;
    for (let i = 0; i < count; i++) {
      const message = messages[first + i];
      if (bufferOf(message) !== buffer) return undefined;
      const offset = offsetOf(message) - start;
      end = Math.max(end, offset + places[2 * i + 1]);
      if (offset < 0 || end > 2 * this.#bytes) return undefined;
      places[2 * i] = offset;
    }
    return new Uint8Array(buffer, start, end);
  }

  #copy() {
    if (this.#bytes > this.#area.length) {
      this.wipe();
      this.#area = allocate(2 * this.#bytes);
    }
    this.#areaUsed = Math.max(this.#areaUsed, this.#bytes);
    const { first, count } = this;
    const messages = this.#messages;
    const copy = viewOf(this.#area, 0, this.#bytes);
    for (let i = 0, offset = 0; i < count; i++) {
      const size = places[2 * i + 1];
      putBytes(copy, offset, messages[first + i], size);
      places[2 * i] = offset;
      offset += size;
    }
    return copy;
  }

  wipe() {
    wipe(viewOf(this.#area, 0, this.#areaUsed));
  }
}

/**
 * @param {readonly Uint8Array[]} messages From `readMessages`.
 * @param {string} name
 * @param {(group: Pick<Groups, 'first' | 'count' | 'place'>) => void} visit
 */
function forEachGroup(messages, name, visit) {
  const groups = new Groups(messages, name);
  try {
    while (groups.advance()) visit(groups);
  } finally {
    groups.wipe();
  }
}

/**
 * Packed messages are read where they lie. Only WebAssembly copies them, a group at a time.
 * @param {Packed} messages
 * @param {(first: number, count: number) => void} visit
 */
function forEachPackedGroup({ length, itemLength }, visit) {
  const enough = GROUP_STEP * Math.ceil(ENOUGH_BYTES / (GROUP_STEP * itemLength));
  const most = Math.max(1, Math.min(enough, Math.floor(MAX_GROUP_BYTES / itemLength)));
  for (let first = 0; first < length; first += most) visit(first, Math.min(most, length - first));
}

/**
 * A message that is alone in its group may be huge, and this way it crosses in slices.
 * @param {Uint8Array} state It is left as it is.
 * @param {Uint8Array} out
 * @param {Uint8Array} message
 */
function hashAlone(state, out, message) {
  const copy = duplicate(state);
  update(copy, message, lengthOf(message));
  finish(copy, out, lengthOf(out));
}

/**
 * @param {Messages} messages
 * @param {import('./options').Settings} settings
 * @returns {Bytes}
 */
function hashMany(messages, settings) {
  const { length } = settings;
  checkLimit(messages.length * length, 'the size of the digests', MAX_OUTPUT);
  const digests = allocate(messages.length * length);
  const state = start(settings);
  try {
    if (messages instanceof Packed) {
      forEachPackedGroup(messages, (first, count) => {
        const out = viewOf(digests, first * length, count * length);
        if (count === 1) hashAlone(state, out, messages.items(first, 1));
        else checkStatus(binding.hashPacked(state, out, length, messages.items(first, count)));
      });
    } else {
      forEachGroup(messages, 'messages', (group) => {
        const out = viewOf(digests, group.first * length, group.count * length);
        if (group.count === 1) hashAlone(state, out, messages[group.first]);
        else checkStatus(binding.hashMany(state, out, length, group.place()));
      });
    }
  } finally {
    discard(state);
  }
  return digests;
}

module.exports = { forEachGroup, forEachPackedGroup, hashMany };
