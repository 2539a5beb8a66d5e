'use strict';

// All that lib/ needs from Node, reached through index.js. web.js supplies the same names for a browser,
// apart from `loader`. Node's modules are required on first use, since loading
// node:crypto alone takes longer than loading the addon.

/** @import { Bytes, KeyObject, Signal } from './types' */

const { loader } = require('./loader');
const { now, nextMicrotask, nextTurn, sleep, setIdleTimer } = require('./scheduling');

/** @type {typeof import('node:crypto') | undefined} */
let loadedCrypto;
const crypto = () => (loadedCrypto ??= require('node:crypto'));

/** @type {(size: number) => Bytes} Bytes outside the shared pool, which may hold anything. */
const allocateResult = (size) => Buffer.allocUnsafeSlow(size);

/** @type {(text: string) => Bytes} For public text only: the bytes may lie in the shared pool. */
const fromUtf8 = (text) => Buffer.from(text, 'utf8');

/** @type {(digits: string) => Bytes} For well-formed, public digits only. */
const fromHex = (digits) => Buffer.from(digits, 'hex');

/** @type {(target: Bytes, digits: string) => unknown} For well-formed digits that fill the target. */
const readHex = (target, digits) => target.write(digits, 'hex');

/** @type {(bytes: Uint8Array) => string} For public bytes only. */
const toHex = (bytes) => Buffer.from(bytes).toString('hex');

/** @type {(bytes: Uint8Array, alphabet: 'base64' | 'base64url') => string} It copies nothing to the pool. */
const toBase64 = ({ buffer, byteOffset, length }, alphabet) =>
  Buffer.from(buffer, byteOffset, length).toString(alphabet);

/** @type {(target: Bytes, text: string, alphabet: 'base64' | 'base64url') => unknown} Any text gives some bytes. */
const readBase64 = (target, text, alphabet) => target.write(text, alphabet);

// For the drop-ins, whose originals speak of Buffers.

/** @type {(bytes: Bytes, encoding: string) => string} */
const toText = (bytes, encoding) => bytes.toString(/** @type {BufferEncoding} */ (encoding));

/** @type {(result: Bytes) => Bytes} */
const asBuffer = (result) => result;

/** @type {(value: unknown) => value is Bytes} */
const isBuffer = (value) => Buffer.isBuffer(value);

/** @type {(holds: unknown, message: string) => void} */
const assert = (holds, message) => void (holds || require('node:assert').ok(false, message));

const writableClass = () => require('node:stream').Writable;

/**
 * @template {Uint8Array} T
 * @param {T} bytes
 * @returns {T} The same, filled from the system's secure generator.
 */
const fillRandom = (bytes) => crypto().randomFillSync(bytes);

/** @type {(value: unknown) => value is KeyObject} */
const isKeyObject = (value) => require('node:util').types.isKeyObject(value);

/** @type {(encoded: Bytes) => KeyObject} */
const keyObjectFromPkcs8 = (key) => crypto().createPrivateKey({ key, format: 'der', type: 'pkcs8' });

/** @type {(encoded: Bytes) => KeyObject} */
const keyObjectFromSpki = (key) => crypto().createPublicKey({ key, format: 'der', type: 'spki' });

/** @returns {number} */
const countCores = () => require('node:os').availableParallelism();

const files = () => require('./files');
const memory = () => require('./memory');

/**
 * Calls `listener` on the next abort event, even if an earlier listener stops the event.
 * @param {Signal} signal
 * @param {() => void} listener
 * @returns {() => void} Stops listening.
 */
function listenForAbort(signal, listener) {
  const { addAbortListener } = require('node:events');
  if (addAbortListener) addAbortListener(signal, listener);
  else signal.addEventListener('abort', listener, { once: true }); // Node before 20.5
  return () => signal.removeEventListener('abort', listener);
}

/** @type {(message: string, code: string) => void} */
const warn = (message, code) => process.emitWarning(message, { code });

module.exports = {
  loader,
  allocateResult,
  fromUtf8,
  fromHex,
  readHex,
  toHex,
  toBase64,
  readBase64,
  toText,
  asBuffer,
  isBuffer,
  assert,
  writableClass,
  fillRandom,
  isKeyObject,
  keyObjectFromPkcs8,
  keyObjectFromSpki,
  now,
  nextMicrotask,
  nextTurn,
  sleep,
  setIdleTimer,
  countCores,
  memory,
  files,
  listenForAbort,
  warn,
};
