'use strict';

// What node.js supplies, for a page or a Web Worker. scripts/browser/ builds the ES modules with it.

const { TricryptError } = require('../errors');

/** Web Crypto refuses to fill more at once. */
const MAX_RANDOM_BYTES = 65536;
/** So many arguments fit on any engine's stack. */
const MAX_ARGUMENTS = 8192;
const WASM_MEMORY_BYTES = 2 ** 32;

/** @type {(what: string) => () => never} */
const needsNode = (what) => () => {
  throw new TricryptError('ERR_TC_BACKEND', what);
};
const noKeyObjects = needsNode('a KeyObject needs Node: in a browser, pass the bytes of the key');

/** @type {(size: number) => Uint8Array} */
const allocateResult = (size) => new Uint8Array(size);

const encoder = new TextEncoder();

/** @type {(text: string) => Uint8Array} */
const fromUtf8 = (text) => encoder.encode(text);

/** @type {(code: number) => number} Of a hex digit in either case, without a branch. */
const digitValue = (code) => (code & 15) + 9 * (code >> 6);

/** @type {(target: Uint8Array, digits: string) => void} For well-formed digits that fill the target. */
function readHex(target, digits) {
  for (let i = 0; i < target.length; i++) {
    target[i] = 16 * digitValue(digits.charCodeAt(2 * i)) + digitValue(digits.charCodeAt(2 * i + 1));
  }
}

/** @param {string} digits */
function fromHex(digits) {
  const bytes = new Uint8Array(digits.length / 2);
  readHex(bytes, digits);
  return bytes;
}

/** @type {(bytes: Uint8Array) => string} */
const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

/** @type {(bytes: Uint8Array, alphabet: 'base64' | 'base64url') => string} */
function toBase64(bytes, alphabet) {
  let binary = '';
  for (let at = 0; at < bytes.length; at += MAX_ARGUMENTS) {
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + MAX_ARGUMENTS));
  }
  const text = btoa(binary);
  return alphabet === 'base64' ? text : text.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** @type {(target: Uint8Array, text: string) => void} Any text gives some bytes. */
function readBase64(target, text) {
  try {
    const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
    for (let i = 0; i < target.length; i++) target[i] = binary.charCodeAt(i);
  } catch {
    // The caller finds that the bytes do not encode to the text.
  }
}

/** @type {(bytes: Uint8Array, encoding: string) => string} */
function toText(bytes, encoding) {
  if (encoding === 'hex') return toHex(bytes);
  if (encoding === 'base64' || encoding === 'base64url') return toBase64(bytes, encoding);
  return needsNode('an encoding other than hex, base64 and base64url needs Node')();
}

/**
 * A program that used a Buffer-based package in a page has given the page a `Buffer`, and expects results of it.
 * @type {(bytes: Uint8Array) => Uint8Array}
 */
const asBuffer = (bytes) => globalThis.Buffer?.from(bytes.buffer, bytes.byteOffset, bytes.length) ?? bytes;

/** @type {(value: unknown) => boolean} */
const isBuffer = (value) => Object.prototype.toString.call(value) === '[object Uint8Array]';

/** @type {(holds: unknown, message: string) => void} */
function assert(holds, message) {
  if (!holds) throw new Error(message);
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
function fillRandom(bytes) {
  for (let at = 0; at < bytes.length; at += MAX_RANDOM_BYTES) {
    crypto.getRandomValues(bytes.subarray(at, at + MAX_RANDOM_BYTES));
  }
  return bytes;
}

const settled = Promise.resolve();

/** @type {(callback: () => void) => void} */
const nextMicrotask = (callback) => void settled.then(callback);

/** @type {(() => void)[]} */
const waiting = [];
/** @type {MessageChannel | undefined} */
let channel;

/**
 * A message, unlike a timer, is not held back in a background tab. The page handles input and paints before it.
 * @param {() => void} callback
 */
function nextTurn(callback) {
  if (!channel) {
    channel = new MessageChannel();
    channel.port1.onmessage = () => waiting.shift()?.();
  }
  waiting.push(callback);
  channel.port2.postMessage(undefined);
}

/** @type {(milliseconds: number, callback: () => void) => void} */
const setIdleTimer = (milliseconds, callback) => void setTimeout(callback, milliseconds);

/** @type {(milliseconds: number) => Promise<void>} */
const sleep = (milliseconds) => new Promise((resolve) => setIdleTimer(milliseconds, resolve));

/**
 * Hears an abort even if another listener stops the event, since a dependent signal has only our listener.
 * @param {AbortSignal} signal
 * @param {() => void} listener
 */
function listenForAbort(signal, listener) {
  const dependent = AbortSignal.any([signal]);
  dependent.addEventListener('abort', listener);
  return () => dependent.removeEventListener('abort', listener);
}

/** @type {(message: string, code: string) => void} */
const warn = (message, code) => console.warn(`[${code}] ${message}`);

module.exports = {
  allocateResult,
  fromUtf8,
  readHex,
  fromHex,
  toHex,
  toBase64,
  readBase64,
  toText,
  asBuffer,
  isBuffer,
  assert,
  fillRandom,
  isKeyObject: noKeyObjects,
  keyObjectFromPkcs8: noKeyObjects,
  keyObjectFromSpki: noKeyObjects,
  now: () => performance.now(),
  nextMicrotask,
  nextTurn,
  sleep,
  setIdleTimer,
  countCores: () => 1,
  memory: () => ({ availableMemory: () => WASM_MEMORY_BYTES }),
  files: needsNode("a file's name needs Node: in a browser, give file.stream() to the hash's stream()"),
  writableClass: () => Object,
  listenForAbort,
  warn,
};
