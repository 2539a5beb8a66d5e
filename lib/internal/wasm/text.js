'use strict';

// A WebAssembly module as ASCII text that gzip shrinks as well as the bytes. Base64 would cost a third more, since
// it shifts the repeats against each other. The text opens with the 256 bytes in order of frequency. After that, a
// byte's rank is one character, or for the rarer bytes two.

const FIRST_CHARACTER = 35;
const SHORT_RANKS = 88;

/** @param {number} number Below 256. */
const spell = (number) =>
  (number < SHORT_RANKS
    ? [number]
    : [SHORT_RANKS - 1 + Math.floor(number / SHORT_RANKS), number % SHORT_RANKS]
  )
    .map((digit) => String.fromCharCode(FIRST_CHARACTER + digit))
    .join('');

/**
 * @param {Uint8Array} code
 * @returns {string}
 */
function codeToText(code) {
  const counts = new Uint32Array(256);
  for (const byte of code) counts[byte]++;
  const byRank = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const spellings = byRank.map((_, byte) => spell(byRank.indexOf(byte)));
  return [...byRank.map(spell), ...Array.from(code, (byte) => spellings[byte])].join('');
}

/**
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
function textToCode(text) {
  const bytes = new Uint8Array(text.length);
  let size = 0;
  for (let at = 0; at < text.length; size++) {
    let number = text.charCodeAt(at++) - FIRST_CHARACTER;
    if (number >= SHORT_RANKS) {
      number = (number - SHORT_RANKS + 1) * SHORT_RANKS + text.charCodeAt(at++) - FIRST_CHARACTER;
    }
    bytes[size] = size < 256 ? number : bytes[number];
  }
  return bytes.subarray(256, size);
}

module.exports = { codeToText, textToCode };
