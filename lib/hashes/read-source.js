'use strict';

// Reads the chunks of a stream, or of any other iterable, without holding up the event loop.

const { nextTurn } = require('../platform');
const { isBytes, viewOf } = require('../internal/bytes');
const { checkBytes, describe } = require('../internal/check');
const { TricryptError } = require('../errors');
const { onAbort, throwIfAborted } = require('../internal/signals');

/** @import { Signal } from '../platform/types' */

/**
 * @typedef {{ getReader(): { read(): Promise<{ done: boolean, value?: Uint8Array }> } }} WebStream
 * @typedef {Iterable<Uint8Array> | AsyncIterable<Uint8Array> | WebStream} Source
 *
 * @typedef {object} Reader
 * @property {boolean} isAsync
 * @property {() => any} next Gives `{ done, value }`, or a promise of it.
 * @property {() => unknown} cancel Tells the source that no more will be read.
 * @property {() => void} [release] Unlocks a web stream.
 */

/** The work between turns of the event loop, in bytes. A source that is always ready would allow none. */
const TURN_BYTES = 2 ** 20;
/** What a chunk costs apart from its bytes, so that empty ones count too. */
const CHUNK_BYTES = 256;

/**
 * @param {any} source
 * @returns {Reader}
 */
function openReader(source) {
  // Not every browser can iterate a web stream, and no iterator can cancel one while a read is pending.
  if (typeof source?.getReader === 'function') {
    const reader = source.getReader();
    return {
      isAsync: true,
      next: () => reader.read(),
      cancel: () => reader.cancel(),
      release: () => reader.releaseLock(),
    };
  }
  const isAsync = typeof source?.[Symbol.asyncIterator] === 'function';
  const iterate = source?.[isAsync ? Symbol.asyncIterator : Symbol.iterator];
  if (typeof iterate !== 'function' || typeof source === 'string' || isBytes(source)) {
    throw new TricryptError(
      'ERR_TC_TYPE',
      `source must be a stream or an iterable of chunks, not ${describe(source)}`,
    );
  }
  const iterator = iterate.call(source);
  return {
    isAsync,
    next: () => iterator.next(),
    cancel() {
      // The iterator of a Node stream would close it only after the pending read.
      if (typeof source.pipe === 'function') source.destroy?.();
      return iterator.return?.();
    },
  };
}

/**
 * @param {Source} source
 * @param {Signal | undefined} signal
 * @param {(piece: Uint8Array, size: number) => unknown} absorb It must be done with `piece` when it returns.
 * @returns {Promise<void>}
 */
async function readSource(source, signal, absorb) {
  const reader = openReader(source);
  /** @type {((reason: unknown) => void) | undefined} */
  let interrupt;
  const unwatch = onAbort(signal, () => interrupt?.(signal?.reason));
  const nextUnlessAborted = () =>
    new Promise((resolve, reject) => {
      interrupt = reject;
      Promise.resolve(reader.next()).then(resolve, reject);
    });

  try {
    throwIfAborted(signal);
    for (let budget = TURN_BYTES; ;) {
      const { done, value: chunk } = reader.isAsync ? await nextUnlessAborted() : reader.next();
      throwIfAborted(signal);
      if (done) return;
      const size = checkBytes(chunk, 'each chunk of source');
      let offset = 0;
      do {
        const length = Math.min(size - offset, TURN_BYTES);
        // A chunk may have been transferred or cut during a turn of the event loop.
        if (offset > 0) checkBytes(chunk, 'a chunk that changed while it was read', size, Infinity);
        absorb(length === size ? chunk : viewOf(chunk, offset, length), length);
        offset += length;
        budget -= length + CHUNK_BYTES;
        if (budget > 0) continue;
        budget = TURN_BYTES;
        await new Promise((resolve) => nextTurn(() => resolve(undefined)));
        throwIfAborted(signal);
      } while (offset < size);
    }
  } catch (error) {
    // A silent source may never finish closing, and the first error is the one to report.
    (async () => reader.cancel())().catch(() => {});
    throw error;
  } finally {
    unwatch();
    reader.release?.();
  }
}

module.exports = { readSource };
