'use strict';

// Reads a file in pieces. Calls queue, so that any number of them need few descriptors and little memory.

const { files } = require('../platform');
const { allocate, isBytes, viewOf, wipe } = require('../internal/bytes');
const { describe } = require('../internal/check');
const { TricryptError } = require('../errors');
const { Semaphore } = require('../internal/semaphore');
const { onAbort, throwIfAborted } = require('../internal/signals');

/** @import { Path, Signal } from '../platform/types' */
/** @import { FileName } from '../platform/files' */

/** @typedef {(piece: Uint8Array) => Promise<void>} Consume It is done with `piece` when it returns its promise. */

/** Lets a fixed number of reads run at once, and lends each a buffer. */
class ReadQueue {
  #permits;
  #pieceSize;
  #running = 0;
  /** @type {Uint8Array[]} Kept while any read runs, since the collector would let many pile up. */
  #spareBuffers = [];

  /**
   * @param {number} width
   * @param {number} pieceSize
   */
  constructor(width, pieceSize) {
    this.#permits = new Semaphore(width);
    this.#pieceSize = pieceSize;
  }

  /**
   * @template T
   * @param {Signal | undefined} signal
   * @param {(buffer: Uint8Array) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async run(signal, work) {
    throwIfAborted(signal);
    await new Promise((resolve, reject) => {
      const grant = () => {
        unwatch();
        resolve(this.#running++);
      };
      const unwatch = onAbort(signal, () => {
        if (!this.#permits.cancel(grant)) return;
        unwatch();
        reject(signal?.reason);
      });
      this.#permits.acquire(grant);
    });
    let buffer;
    try {
      buffer = this.#spareBuffers.pop() ?? allocate(this.#pieceSize);
      return await work(buffer);
    } finally {
      if (buffer) this.#spareBuffers.push(buffer);
      this.#permits.release();
      if (--this.#running === 0) this.#spareBuffers = [];
    }
  }
}

const ordinaryFiles = new ReadQueue(8, 2 ** 20);
/** Pipes and devices may be quiet for ever, so they queue apart. One writer may feed many, so their queue is wide. */
const streams = new ReadQueue(128, 2 ** 16);

/**
 * The next piece is read while the last is consumed.
 * @param {FileName} name
 * @param {Uint8Array} buffer
 * @param {Signal | undefined} signal
 * @param {Consume} consume
 */
async function readPieces(name, buffer, signal, consume) {
  const file = await files().openFile(name, buffer);
  let used = 0;
  const read = async () => {
    throwIfAborted(signal);
    const size = await file.read();
    used = Math.max(used, size);
    throwIfAborted(signal);
    return size;
  };
  let unwatch;
  try {
    unwatch = onAbort(signal, file.interrupt);
    for (let size = await read(); size > 0;) {
      const consuming = consume(viewOf(buffer, 0, size));
      const reading = read();
      // Neither may still be writing when the other's failure ends this.
      await Promise.allSettled([consuming.catch(file.interrupt), reading]);
      await consuming;
      size = await reading;
    }
  } finally {
    unwatch?.();
    wipe(viewOf(buffer, 0, used));
    await file.close();
  }
}

/**
 * @param {Path} path
 * @param {Signal | undefined} signal Already checked.
 * @param {Consume} consume
 */
async function readFile(path, signal, consume) {
  if (typeof path !== 'string' && !isBytes(path) && describe(path) !== 'a URL') {
    throw new TricryptError('ERR_TC_TYPE', `path must be a string, bytes or a URL, not ${describe(path)}`);
  }
  const name = files().toFileName(path);
  /** @param {Uint8Array} buffer */
  const read = (buffer) => readPieces(name, buffer, signal, consume);
  // Even the look at a file waits its turn, or a burst of calls would fill libuv's queue.
  const isStream = await ordinaryFiles.run(signal, async (buffer) => {
    if (await files().isStream(name)) return true;
    await read(buffer);
    return false;
  });
  if (isStream) await streams.run(signal, read);
  throwIfAborted(signal);
}

module.exports = { readFile };
