'use strict';

// What noble's two curves share.

const { wipe } = require('../internal/bytes');
const { isPlainBytes, readMembers } = require('./arguments');
const { unlessRefused } = require('./wrap');

/**
 * @import { Release } from './packages'
 * @import { FastPath } from './wrap'
 * @typedef {Record<string, (value: unknown) => boolean>} OptionTests
 */

/** Every option that some version looks for. Older versions also take one that is inherited. */
const OPTIONS = 'lowS prehash format extraEntropy zip215 context strict recovered canonical'.split(' ');

/** @type {(value: unknown) => boolean} */
const isFlag = (value) => typeof value === 'boolean';

/**
 * @param {unknown} options
 * @param {OptionTests} tests
 * @returns {Record<string, any> | undefined} The options, if each has a test and passes it.
 */
function readOptions(options = {}, tests) {
  if (OPTIONS.some((name) => name in Object.prototype)) return undefined;
  const read = readMembers(options, [Object.prototype]);
  for (const name in read) {
    if (!Object.hasOwn(tests, name) || (read[name] !== undefined && !tests[name](read[name])))
      return undefined;
  }
  return read;
}

/** @type {(code: number) => number} The value of a hex digit, or -1. It neither branches nor looks anything up. */
function digitOf(code) {
  const [decimal, letter] = [code - 0x30, (code | 0x20) - 0x61];
  const isDecimal = ~(decimal | (9 - decimal)) >> 31;
  const isLetter = ~(letter | (5 - letter)) >> 31;
  return (decimal & isDecimal) | ((letter + 10) & isLetter) | ~(isDecimal | isLetter);
}

/** @type {(text: string) => Uint8Array | undefined} `text` may be a secret key, which Buffer would index a table by. */
function fromHex(text) {
  if (text.length % 2 !== 0) return undefined;
  const bytes = new Uint8Array(text.length / 2);
  let all = 0;
  for (let i = 0; i < bytes.length; i++) {
    const byte = (digitOf(text.charCodeAt(2 * i)) << 4) | digitOf(text.charCodeAt(2 * i + 1));
    bytes[i] = byte;
    all |= byte;
  }
  if (all >= 0) return bytes;
  wipe(bytes);
  return undefined;
}

/**
 * A fast path whose first `count` arguments are bytes, which 1.x also takes as hex.
 * @param {Release} release
 * @param {number} count
 * @param {(...args: any[]) => unknown} call
 * @returns {FastPath}
 */
function overBytes(release, count, call) {
  const takesHex = !release.isAtLeast('2.0.0');
  const attempt = unlessRefused(call);
  return (...given) => {
    const args = given.map((arg, i) =>
      takesHex && i < count && typeof arg === 'string' ? fromHex(arg) : arg,
    );
    const areBytes = args.length >= count && args.every((arg, i) => i >= count || isPlainBytes(arg));
    const result = areBytes ? attempt(...args) : undefined;
    for (let i = 0; i < count; i++) if (args[i] && args[i] !== given[i]) wipe(args[i]);
    return result;
  };
}

/**
 * A program can swap the hash in noble's hashes before the curve loads, and so get another scheme.
 * @param {any} curve
 * @param {string} start The first bytes of the right hash of nothing, as hex.
 */
function hasUsualHash(curve, start) {
  const hash = curve.hash ?? curve.CURVE?.hash;
  return (
    !hash ||
    Buffer.from(hash(new Uint8Array(0)))
      .toString('hex')
      .startsWith(start)
  );
}

/**
 * The secret key still comes from the package's own generator.
 * @param {any} curve
 * @param {FastPath} fastPublicKey
 * @returns {{ keygen?: FastPath }}
 */
function planKeygen({ keygen, getPublicKey, utils }, fastPublicKey) {
  const { randomSecretKey } = utils;
  if (!keygen) return {};
  return {
    keygen(seed) {
      if (utils.randomSecretKey !== randomSecretKey) return undefined;
      const secretKey = randomSecretKey(seed);
      return { secretKey, publicKey: fastPublicKey(secretKey) ?? getPublicKey(secretKey) };
    },
  };
}

module.exports = { isFlag, readOptions, overBytes, hasUsualHash, planKeygen };
