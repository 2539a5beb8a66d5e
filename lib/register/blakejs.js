'use strict';

// Init, Update and Final stay the package's own: their context is a plain object, which callers copy and store.

const { blake2b, blake2s } = require('../hashes');
const { lengthOf } = require('../internal/bytes');
const { isPlainBytes, toResult } = require('./arguments');
const { unlessRefused } = require('./wrap');

const SALT_SIZE = 16;
const encoder = new TextEncoder();

/** @type {(value: unknown) => unknown} */
const textToBytes = (value) => (typeof value === 'string' ? encoder.encode(value) : value);

/**
 * @param {string} name
 * @param {typeof blake2b | typeof blake2s} hash
 * @param {boolean} takesSalt
 * @returns {ReturnType<import('./packages').Plan>}
 */
function planHash(name, hash, takesSalt) {
  /** @type {(value: unknown) => boolean} */
  const isSalt = (value) => value === undefined || (takesSalt && isPlainBytes(value, SALT_SIZE));

  /** @type {(...args: any[]) => Buffer | undefined} */
  const digest = unlessRefused((input, key, length, salt, personalization) => {
    const message = textToBytes(input);
    [key, salt, personalization] = [key || undefined, salt || undefined, personalization || undefined];
    [salt, personalization] = [textToBytes(salt), textToBytes(personalization)];
    // blakejs hashes a block of zeros for an empty key.
    const isKey = key === undefined || (isPlainBytes(key) && lengthOf(key) > 0);
    if (!isPlainBytes(message) || !isKey || !isSalt(salt) || !isSalt(personalization)) return undefined;
    if (length && typeof length !== 'number') return undefined;
    return hash(message, { key, length: length || undefined, salt, personalization });
  });

  return {
    [name](...args) {
      const result = digest(...args);
      return result && toResult(result);
    },
    [`${name}Hex`]: (...args) => digest(...args)?.toString('hex'),
  };
}

/** @type {import('./packages').Plan} */
const planBlake2b = (_, release) => planHash('blake2b', blake2b, release.isAtLeast('1.2.0'));

/** @type {import('./packages').Plan} */
const planBlake2s = () => planHash('blake2s', blake2s, false);

module.exports = { planBlake2b, planBlake2s };
