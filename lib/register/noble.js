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

/** @type {(text: string) => Uint8Array | undefined} Outside the pool of Buffers, since it may be a secret key. */
function fromHex(text) {
  if (text.length % 2 !== 0 || /[^\da-fA-F]/.test(text)) return undefined;
  const bytes = Buffer.alloc(text.length / 2);
  bytes.write(text, 'hex');
  return bytes;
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
