'use strict';

// Unusual ways to hold bytes, and things that only look like bytes.

const { runInNewContext } = require('node:vm');

function filled(view, bytes) {
  view.set(bytes);
  return view;
}

/** A subclass whose constructor means something else, as a caller's own byte type may. */
class FromHex extends Uint8Array {
  constructor(text) {
    super(Buffer.from(String(text), 'hex'));
  }
}

const BUILT_IN = ['length', 'byteLength', 'byteOffset', 'buffer', 'set', 'subarray', 'constructor'];
const THROWING = {
  get() {
    throw new Error("ran the caller's code");
  },
};

/** Each copies bytes into one kind of view. */
const VIEWS = {
  unaligned: (bytes) => filled(new Uint8Array(bytes.length + 9).fill(0xff).subarray(3, -6), bytes),
  shared: (bytes) => filled(new Uint8Array(new SharedArrayBuffer(bytes.length + 1), 1), bytes),
  resizable: (bytes) =>
    filled(new Uint8Array(new ArrayBuffer(bytes.length, { maxByteLength: 2 * bytes.length })), bytes),
  'from another realm': (bytes) => runInNewContext('Uint8Array').from(bytes),
  'of a subclass': (bytes) => new FromHex(Buffer.from(bytes).toString('hex')),
  'with a false length': (bytes) => Object.defineProperty(new Uint8Array(bytes), 'length', { value: 1 }),
  'with getters that throw': (bytes) =>
    Object.defineProperties(
      new Uint8Array(bytes),
      Object.fromEntries(BUILT_IN.map((name) => [name, THROWING])),
    ),
};

const viewsOf = (bytes) => Object.values(VIEWS).map((copy) => copy(bytes));

/** Takes the memory from under a view, and returns the view. */
function detach(view) {
  structuredClone(view.buffer, { transfer: [view.buffer] });
  return view;
}

/** Things that might pass for `size` bytes. */
const notBytes = (size) => [
  ...[undefined, null, size, 9n, 'a'.repeat(size), { length: size }, new Array(size).fill(1)],
  ...[new ArrayBuffer(size), new Uint16Array(size / 2), detach(new Uint8Array(size))],
];

module.exports = { VIEWS, viewsOf, detach, notBytes };
