'use strict';

// Carries many messages across the boundary in groups: large enough to keep the lanes full, and small enough to
// be hashed while their copy is still in the cache.

const { binding } = require('../internal/binding');
const { allocate, lengthOf, wipe, bufferOf, offsetOf, viewOf } = require('../internal/bytes');
const { checkLimit, measureBytes, notBytes, readArray } = require('../internal/check');
const { checkStatus } = require('../internal/errors');
const { MAX_OUTPUT } = require('./options');
const { start, duplicate, update, finish, discard } = require('./request');

/** @import { Bytes } from '../platform/types' */

/** The most messages or leaves in one call. */
const MAX_MESSAGES = 2 ** 24;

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

  /** Checks the next group. False if there is none. */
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
      bytes += size;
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
      const size = lengthOf(message);
      end = Math.max(end, offset + size);
      if (offset < 0 || end > 2 * this.#bytes) return undefined;
      places[2 * i] = offset;
      places[2 * i + 1] = size;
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
      const message = messages[first + i];
      copy.set(message, offset);
      places[2 * i] = offset;
      offset += places[2 * i + 1] = lengthOf(message);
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
 * @param {readonly Uint8Array[]} messages From `readMessages`.
 * @param {import('./options').Settings} settings
 * @returns {Bytes}
 */
function hashMany(messages, settings) {
  const { length } = settings;
  checkLimit(messages.length * length, 'the size of the digests', MAX_OUTPUT);
  const digests = allocate(messages.length * length);
  const state = start(settings);
  try {
    forEachGroup(messages, 'messages', (group) => {
      const { first, count } = group;
      const out = viewOf(digests, first * length, count * length);
      if (count > 1) {
        checkStatus(binding.hashMany(state, out, length, group.place()));
      } else {
        // It may be huge, and this way it crosses in slices.
        const alone = duplicate(state);
        update(alone, messages[first], lengthOf(messages[first]));
        finish(alone, out, length);
      }
    });
  } finally {
    discard(state);
  }
  return digests;
}

/**
 * @param {readonly Uint8Array[]} messages
 * @param {string} name
 */
const readMessages = (messages, name) => readArray(messages, name, MAX_MESSAGES);

module.exports = { readMessages, forEachGroup, hashMany };
