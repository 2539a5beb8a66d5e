'use strict';

// Hashing through the scratch area (`Request` in src/calls/hashes.cc). Arguments here are already checked.

const { binding } = require('../internal/binding');
const { allocate, lengthOf, wipe, putBytes, setBytes, viewOf } = require('../internal/bytes');
const { checkStatus } = require('../errors');

/** @typedef {import('./options').Settings} Settings */

const { HASHER_SIZE, HASH_SHORT_DIGEST, HASH_SHORT_MESSAGE, HASH_MESSAGE_AT } = binding.constants;
const { HASH_SETTINGS_AT, HASH_KEY_AT, HASH_SALT_AT, HASH_PERSONALIZATION_AT } = binding.constants;

/** Long inputs cross in slices, so that WebAssembly's copy of each stays small and in the cache. */
const SLICE = 2 ** 17;
const MAX_SPARE_STATES = 8;

// Looked up once, since each look-up on the binding would add a few percent to a short hash.
const { scratch, hashShort } = binding;
const settingsWords = new Int32Array(scratch.buffer, scratch.byteOffset + HASH_SETTINGS_AT);
const digestWords = new Float64Array(scratch.buffer, scratch.byteOffset, HASH_SHORT_DIGEST / 8);
const digestOfLength = Array.from({ length: HASH_SHORT_DIGEST + 1 }, (_, length) =>
  viewOf(scratch, 0, length),
);

/**
 * @param {Uint8Array | undefined} bytes
 * @param {number} offset
 * @returns {number} How many bytes were put in the scratch area.
 */
function put(bytes, offset) {
  if (bytes === undefined) return 0;
  // If shared memory has grown too long since its check, the binding refuses that length.
  const length = lengthOf(bytes);
  putBytes(scratch, offset, bytes, Math.min(length, HASH_SALT_AT - HASH_KEY_AT));
  return length;
}

/**
 * @param {Uint8Array} data
 * @param {number} size
 */
function putMessage(data, size) {
  putBytes(scratch, HASH_MESSAGE_AT, data, size);
  settingsWords[0] = size;
}

/** @param {Settings} settings */
function putSettings({ id, length, key, salt, personalization, tree }) {
  settingsWords[1] = id;
  settingsWords[2] = length;
  settingsWords[3] = put(key, HASH_KEY_AT);
  settingsWords[4] = put(salt, HASH_SALT_AT);
  settingsWords[5] = put(personalization, HASH_PERSONALIZATION_AT);
  settingsWords[6] = tree === undefined ? 0 : 1;
  if (tree !== undefined) settingsWords.set(tree, 7);
}

/**
 * @param {Uint8Array} out
 * @param {number} length
 */
function takeDigest(out, length) {
  setBytes(out, digestOfLength[length]);
  for (let i = 0; 8 * i < length; i++) digestWords[i] = 0;
}

/**
 * Wiped states, kept because a new one costs more than a short hash.
 * @type {Uint8Array[]}
 */
const spareStates = [];

/** @returns {Uint8Array} Zeroed room for a `tc_hasher`. */
function takeState() {
  return spareStates.pop() ?? allocate(HASHER_SIZE).fill(0);
}

/** @param {Uint8Array} state One that holds no secret and is not used again. */
function giveBack(state) {
  if (spareStates.length < MAX_SPARE_STATES) spareStates.push(state);
}

/** @param {Uint8Array} state An unfinished one. */
function discard(state) {
  wipe(state);
  giveBack(state);
}

/**
 * @param {Settings} settings
 * @returns {Uint8Array} The state.
 */
function start(settings) {
  const state = takeState();
  putSettings(settings);
  checkStatus(binding.hasherStart(state));
  return state;
}

/**
 * @param {Uint8Array} state
 * @returns {Uint8Array}
 */
function duplicate(state) {
  const copy = takeState();
  copy.set(state);
  return copy;
}

/**
 * @param {Uint8Array} state
 * @param {Uint8Array} data
 * @param {number} size The length of `data`.
 */
function update(state, data, size) {
  if (size <= HASH_SHORT_MESSAGE) {
    putMessage(data, size);
    checkStatus(binding.hasherUpdateShort(state));
  } else if (size <= SLICE) {
    checkStatus(binding.hasherUpdate(state, data));
  } else {
    for (let done = 0; done < size; done += SLICE) {
      checkStatus(binding.hasherUpdate(state, viewOf(data, done, Math.min(SLICE, size - done))));
    }
  }
}

/**
 * Writes the digest, and takes the state back.
 * @param {Uint8Array} state
 * @param {Uint8Array} out
 * @param {number} length The length of `out`.
 */
function finish(state, out, length) {
  if (length > HASH_SHORT_DIGEST) {
    checkStatus(binding.hasherFinish(state, out));
  } else {
    checkStatus(binding.hasherFinishShort(state, length));
    takeDigest(out, length);
  }
  giveBack(state);
}

/**
 * @param {Settings} settings
 * @param {Uint8Array} out Of `settings.length` bytes.
 * @param {Uint8Array} data
 * @param {number} size The length of `data`.
 */
function hashInto(settings, out, data, size) {
  if (size > SLICE || settings.length > HASH_SHORT_DIGEST) {
    const state = start(settings);
    update(state, data, size);
    finish(state, out, settings.length);
    return;
  }
  putSettings(settings);
  if (size <= HASH_SHORT_MESSAGE) {
    putMessage(data, size);
    checkStatus(hashShort());
  } else {
    checkStatus(binding.hash(data));
  }
  takeDigest(out, settings.length);
}

module.exports = { start, duplicate, update, finish, discard, hashInto };
