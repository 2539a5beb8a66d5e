'use strict';

// Reads files without ever leaving one of libuv's threads waiting for a writer: such a thread cannot be
// interrupted, and the process cannot exit before it.

const fs = require('node:fs');
const { fileURLToPath } = require('node:url');
const { promisify } = require('node:util');
const { sleep } = require('./scheduling');

/** @import { Path } from './types' */

/**
 * @typedef {string | Buffer} FileName
 *
 * @typedef {object} FileReader
 * @property {() => Promise<number>} read Puts the next bytes in the buffer and gives their count, 0 at the end.
 * @property {() => void} interrupt Makes a read that waits for a writer give 0.
 * @property {() => Promise<void>} close Call it once, when no read is pending.
 */

const RETRY_MILLISECONDS = 20;

/**
 * @param {Path} path
 * @returns {FileName} One that later changes to `path` do not reach.
 */
function toFileName(path) {
  if (typeof path === 'string') return path;
  return ArrayBuffer.isView(path) ? Buffer.from(new Uint8Array(path)) : fileURLToPath(path.href);
}

/**
 * @param {FileName} name
 * @returns {Promise<boolean>} Whether it is a pipe or a device, which may be quiet for ever or have no end.
 */
async function isStream(name) {
  // Opening the file reports whatever is wrong with it.
  const stats = await promisify(fs.stat)(name).catch(() => undefined);
  return stats !== undefined && (stats.isFIFO() || stats.isCharacterDevice());
}

/**
 * The event loop watches a pipe. One that has had no writer yet is quiet there, where a plain read would end it.
 * @param {number} fd
 * @param {Uint8Array} buffer
 * @returns {FileReader}
 */
function readPipe(fd, buffer) {
  const { Socket } = require('node:net');
  /** @type {{ resolve(size: number): void, reject(error: Error): void } | undefined} */
  let pending;
  /** @param {number} size */
  const pauseAfter = (size) => {
    pending?.resolve(size);
    return false;
  };
  const options = { fd, writable: false, onread: { buffer, callback: pauseAfter } };
  class Pipe extends Socket {
    // A stream would report its end through `process.nextTick`, which fake timers replace.
    /** @param {unknown} chunk */
    push(chunk) {
      if (chunk === null) this.destroy();
      return super.push(chunk);
    }
  }
  const socket = new Pipe(options);
  socket.on('error', (error) => pending?.reject(error));
  const closed = new Promise((resolve) => socket.on('close', resolve)).then(() => pending?.resolve(0));
  return {
    read: () =>
      new Promise((resolve, reject) => {
        pending = { resolve, reject };
        if (socket.destroyed) resolve(0);
        else socket.resume();
      }),
    interrupt: () => socket.destroy(),
    close() {
      socket.destroy();
      return closed;
    },
  };
}

/**
 * @param {number} fd
 * @param {Uint8Array} buffer
 * @returns {FileReader}
 */
function readOnPool(fd, buffer) {
  let interrupted = false;
  return {
    async read() {
      while (!interrupted) {
        try {
          return (await promisify(fs.read)(fd, buffer, 0, buffer.length, null)).bytesRead;
        } catch (error) {
          if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EAGAIN') throw error;
        }
        // A device, such as a terminal, has nothing yet.
        await sleep(RETRY_MILLISECONDS);
      }
      return 0;
    },
    interrupt() {
      interrupted = true;
    },
    close: () => promisify(fs.close)(fd),
  };
}

/**
 * @param {FileName} name
 * @param {Uint8Array} buffer Where each read puts its bytes. Start the first at once.
 * @returns {Promise<FileReader>}
 */
async function openFile(name, buffer) {
  const fd = await promisify(fs.open)(name, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
  try {
    return (await promisify(fs.fstat)(fd)).isFIFO() ? readPipe(fd, buffer) : readOnPool(fd, buffer);
  } catch (error) {
    fs.closeSync(fd);
    throw error;
  }
}

module.exports = { toFileName, isStream, openFile };
