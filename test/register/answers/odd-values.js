'use strict';

// What a caller might pass in an argument's place. Each value is made afresh, and logs any code of its own that runs.

const { createHash } = require('node:crypto');
const vm = require('node:vm');

const bytesOf = (label, length) =>
  new Uint8Array(
    createHash('shake256', { outputLength: length + 1 })
      .update(label)
      .digest()
      .subarray(1),
  );
const fromHex = (text) => new Uint8Array(Buffer.from(text, 'hex'));
const toHex = (bytes) => Buffer.from(bytes).toString('hex');

/** A seeded function from a list to one of its members. */
function chooser(label) {
  const seed = `${process.env.TRICRYPT_SEED ?? 1} ${label}`;
  let draws = 0;
  return (list) => list[Buffer.from(bytesOf(`${seed} ${draws++}`, 4)).readUInt32LE() % list.length];
}

const log = [];
const logged = (entry, value) => (log.push(entry), value);
const watched = (target) => {
  const traps = ['get', 'has', 'ownKeys', 'getPrototypeOf', 'getOwnPropertyDescriptor'].map((trap) => [
    trap,
    (...args) => logged(trap, Reflect[trap](...args)),
  ]);
  return new Proxy(target, Object.fromEntries(traps));
};

const ForeignBytes = vm.runInNewContext('Uint8Array');
class Subclass extends Uint8Array {}

function within(memory, bytes, offset = 0) {
  const view = new Uint8Array(memory, offset, bytes.length);
  view.set(bytes);
  return view;
}

const FROM_BYTES = {
  buffer: (bytes) => Buffer.from(bytes.slice().buffer),
  view: (bytes) => within(new ArrayBuffer(bytes.length + 9), bytes, 5),
  shared: (bytes) => within(new SharedArrayBuffer(bytes.length), bytes),
  foreign: (bytes) => ForeignBytes.from(bytes),
  subclass: (bytes) => Subclass.from(bytes),
  clamped: (bytes) => Uint8ClampedArray.from(bytes),
  array: (bytes) => [...bytes],
  memory: (bytes) => bytes.slice().buffer,
  proxy: (bytes) => watched(bytes.slice()),
  short: (bytes) => bytes.slice(1),
  long: (bytes) => Uint8Array.of(...bytes, 0),
  zeros: (bytes) => new Uint8Array(bytes.length),
  ones: (bytes) => new Uint8Array(bytes.length).fill(255),
  lastBitChanged: (bytes) => bytes.map((byte, i) => byte ^ Number(i === bytes.length - 1)),
  hex: toHex,
  upperHex: (bytes) => toHex(bytes).toUpperCase(),
  prefixedHex: (bytes) => `0x${toHex(bytes)}`,
  oddHex: (bytes) => `${toHex(bytes)}0`,
  // The neighbours of the digits, and a character whose low byte is one.
  ...Object.fromEntries(
    [...'/:@G`g\u0161'].map((odd) => [`hex with ${odd}`, (bytes) => `${toHex(bytes).slice(0, -1)}${odd}`]),
  ),
  hexAndLine: (bytes) => `${toHex(bytes)}\r\n`,
  bigint: (bytes) => BigInt(`0x0${toHex(bytes)}`),
  hiddenLength: (bytes) => Object.defineProperty(bytes.slice(), 'length', { get: () => logged('length', 3) }),
  hiddenType: (bytes) => Object.defineProperty(bytes.slice(), Symbol.toStringTag, { value: 'Other' }),
  transferred(bytes) {
    const copy = bytes.slice();
    structuredClone(copy.buffer, { transfer: [copy.buffer] });
    return copy;
  },
};

const FIXED = {
  undefined: () => undefined,
  null: () => null,
  true: () => true,
  false: () => false,
  zero: () => 0,
  one: () => 1,
  fraction: () => 20.5,
  negative: () => -1,
  large: () => 65,
  nan: () => NaN,
  digits: () => '32',
  emptyText: () => '',
  text: () => 'sixteen \ud800 é.!',
  emptyBytes: () => new Uint8Array(0),
  symbol: () => Symbol('odd'),
  object: () => ({}),
  watchedObject: () => watched({}),
  noPrototype: () => Object.create(null),
  unknownOption: () => ({ other: 1 }),
  context: () => ({ context: Uint8Array.of(1) }),
  legacy: () => ({ canonical: undefined, strict: undefined }),
  inherited: () => Object.create({ prehash: true, lowS: false, context: Uint8Array.of(1) }),
  unlisted: () => Object.defineProperty({}, 'prehash', { value: true }),
  wrongFlags: () => ({ zip215: 1 }),
  getters: () => ({
    get lowS() {
      return logged('lowS', true);
    },
    get zip215() {
      return logged('zip215', true);
    },
  }),
};

/** `[name, make]` for each value that might replace `usual`. */
const oddValues = (usual) => [
  ...Object.entries(FIXED),
  ...(usual instanceof Uint8Array ? Object.entries(FROM_BYTES) : []).map(([name, make]) => [
    name,
    () => make(usual),
  ]),
];

module.exports = { bytesOf, fromHex, toHex, chooser, oddValues, log };
