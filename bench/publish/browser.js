'use strict';
// The tables of the browser's benchmark, test/browser/bench.js.

const fs = require('node:fs');
const path = require('node:path');
const { leadCell } = require('./tables');

const PUBLISHED = path.join(__dirname, '..', 'browser.json');
const FIRST_SIGNATURE = 'From import to the first Ed25519 signature';

/** How many times as fast as each rival tricrypt aims to be. */
const TARGETS = {
  'Ed25519 verify': { noble: 15 },
  'secp256k1 verify': { noble: 5, 'tiny-secp256k1': 1.2 },
  'BLAKE2b, 64 bytes': { 'hash-wasm': 1 },
  'BLAKE2b, 1 KiB': { 'hash-wasm': 1 },
  'BLAKE2b, 1 MiB': { 'hash-wasm': 1 },
  [FIRST_SIGNATURE]: { noble: 1 },
};

const readBrowserResults = () => JSON.parse(fs.readFileSync(PUBLISHED, 'utf8'));

const threeDigits = (number) => Number(number.toPrecision(3));
const time = (microseconds) =>
  microseconds < 1000 ? `${threeDigits(microseconds)} µs` : `${threeDigits(microseconds / 1000)} ms`;

function speedsTable({ microseconds }) {
  const rows = Object.entries(microseconds).flatMap(([name, { tricrypt, ...rivals }]) =>
    Object.entries(rivals).map(([rival, theirs]) => {
      const [ratio, target] = [theirs / tricrypt, TARGETS[name]?.[rival]];
      const verdict = ratio >= target ? `${target}×, met` : { stressed: `${target}×, missed` };
      return [name, time(tricrypt), `${time(theirs)} ${rival}`, leadCell(ratio), target ? verdict : ''];
    }),
  );
  return [['Case', 'tricrypt', 'Rival', 'Lead', 'Target'], ...rows];
}

const sizesTable = ({ sizes }) => [
  ['Entry point', 'KiB'],
  ...Object.entries(sizes).map(([name, bytes]) => [name, (bytes / 1024).toFixed(1)]),
];

module.exports = { PUBLISHED, FIRST_SIGNATURE, readBrowserResults, speedsTable, sizesTable };
