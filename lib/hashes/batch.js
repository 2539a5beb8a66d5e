'use strict';

// Carries many messages across the boundary in groups: large enough to keep the lanes full, and small enough to
// be hashed while their copy is still in the cache.

const { binding } = require('../internal/binding');
const { allocate, lengthOf, wipe } = require('../internal/bytes');
const { checkLimit, measureBytes, notBytes, readArray } = require('../internal/check');
const { checkStatus } = require('../internal/errors');
const { packList } = require('../internal/list');
const { MAX_OUTPUT } = require('./options');
const { start, duplicate, update, finish, discard } = require('./request');
const { viewOf } = require('./views');

/** The most messages or leaves in one call. */
const MAX_MESSAGES = 2 ** 24;

const { HASH_MAX_GROUP } = binding.constants;
/** A multiple of every kernel's lanes. */
const GROUP_STEP = 32;
const ENOUGH_BYTES = 2 ** 15;
const MAX_GROUP_BYTES = 2 ** 24;
const KEPT_BYTES = 2 ** 18;

/** @type {Uint8Array | undefined} */
let keptArea;

/**
 * Calls `visit` for each group of messages. It runs none of the caller's code, so the messages stay as checked.
 * @param {readonly Uint8Array[]} messages A plain array of our own.
 * @param {string} name
 * @param {(first: number, count: number, pack: () => Uint8Array) => void} visit `pack` gives the group as a List.
 */
function forEachGroup(messages, name, visit) {
  let area = (keptArea ??= allocate(KEPT_BYTES));
  let used = 0;
  /** @param {number} size */
  const obtain = (size) => {
    if (size > area.length) {
      wipe(viewOf(area, 0, used));
      area = allocate(Math.max(size, Math.min(2 * size, MAX_GROUP_BYTES)));
    }
    used = Math.max(used, size);
    return viewOf(area, 0, size);
  };

  try {
    for (let first = 0, count; first < messages.length; first += count) {
      const most = Math.min(HASH_MAX_GROUP, messages.length - first);
      let bytes = 0;
      for (count = 0; count < most && (count % GROUP_STEP > 0 || bytes < ENOUGH_BYTES); count++) {
        const size = measureBytes(messages[first + count]);
        if (size < 0) throw notBytes(messages[first + count], `${name}[${first + count}]`);
        if (count > 0 && bytes + size > MAX_GROUP_BYTES) break;
        bytes += size;
      }
      visit(first, count, () => packList(messages.slice(first, first + count), () => name, obtain));
    }
  } finally {
    wipe(viewOf(area, 0, used));
  }
}

/**
 * @param {readonly Uint8Array[]} messages From `readMessages`.
 * @param {import('./options').Settings} settings
 * @returns {Buffer}
 */
function hashMany(messages, settings) {
  const { length } = settings;
  checkLimit(messages.length * length, 'the size of the digests', MAX_OUTPUT);
  const digests = allocate(messages.length * length);
  const state = start(settings);
  try {
    forEachGroup(messages, 'messages', (first, count, pack) => {
      const out = viewOf(digests, first * length, count * length);
      if (count > 1) {
        checkStatus(binding.hashMany(state, out, length, pack()));
      } else {
        // It may be huge, and a copy would gain nothing.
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
