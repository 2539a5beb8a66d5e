'use strict';

// Strict base64 (RFC 4648). The platform's decoder skips or guesses at what is wrong, so a text counts only if
// its bytes encode to it again.

const { readBase64, toBase64 } = require('../platform');
const { allocate, viewOf, wipe } = require('../internal/bytes');
const { checkBytes, checkLimit, describe } = require('../internal/check');
const { TricryptError } = require('../errors');

/** @import { Bytes } from '../platform/types' */

// V8's strings end a little short of 2^29 characters, or of 2^28 on 32-bit systems.
const MAX_TEXT = 2 ** 27;
const MAX_BYTES = (MAX_TEXT / 4) * 3;

/**
 * @typedef {object} Codec
 * @property {(bytes: Uint8Array) => string} encode
 * @property {(text: string) => Bytes} decode Takes only what `encode` writes.
 */

/**
 * @param {'base64' | 'base64url'} alphabet
 * @param {string} padding What an error says of it.
 */
function defineCodec(alphabet, padding) {
  /**
   * @param {Uint8Array} bytes
   * @returns {string}
   */
  function encode(bytes) {
    const length = checkBytes(bytes, 'bytes');
    checkLimit(length, 'the length of bytes', MAX_BYTES);
    return toBase64(viewOf(bytes, 0, length), alphabet);
  }

  /**
   * Takes only what `encode` writes.
   * @param {string} text
   * @returns {Bytes}
   */
  function decode(text) {
    if (typeof text !== 'string') {
      throw new TricryptError('ERR_TC_TYPE', `text must be a string, not ${describe(text)}`);
    }
    checkLimit(text.length, 'the length of text', MAX_TEXT);
    const digits = text.length - (text.endsWith('==') ? 2 : text.endsWith('=') ? 1 : 0);
    const bytes = allocate(Math.floor((digits * 3) / 4));
    readBase64(bytes, text, alphabet);
    if (toBase64(bytes, alphabet) === text) return bytes;
    wipe(bytes);
    throw new TricryptError(
      'ERR_TC_ENCODING',
      `text must be ${alphabet} ${padding}, with no spaces, line breaks, other characters or spare bits set`,
    );
  }

  return { encode, decode };
}

/** @type {Codec} Base64 with `+`, `/` and padding (RFC 4648, section 4). */
const base64 = defineCodec('base64', 'with exact padding');
/** @type {Codec} Base64 with `-` and `_`, and no padding (RFC 4648, section 5). */
const base64url = defineCodec('base64url', 'without padding');

module.exports = { base64, base64url };
