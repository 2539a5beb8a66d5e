'use strict';

// How tiny-secp256k1 checks arguments. It looks at a point's size in its turn, but only last at whether the point
// is on the curve.

const { putBytes } = require('../../internal/bytes');
const calls = require('./calls');

const { SCALAR_SIZE, COMPRESSED_SIZE, hasSize } = calls;
const EVEN_Y = 2;

/** @type {(what: string) => TypeError} */
const expected = (what) => new TypeError(`Expected ${what}`);

/** @type {(what: string, holds: (value: unknown) => boolean) => (value: unknown) => void} */
const expecting = (what, holds) => (value) => {
  if (!holds(value)) throw expected(what);
};

/** @type {(value: unknown) => boolean} */
const isPrivate = (value) => hasSize(value, SCALAR_SIZE) && calls.isSecretKey(value);

const expectPrivate = expecting('Private', isPrivate);
// An x alone passes here, and is refused last, with the points that are off the curve.
const expectPoint = expecting('Point', (value) => calls.hasPointSize(value) || hasSize(value, SCALAR_SIZE));
const expectXOnlyPoint = expecting('Point', (value) => hasSize(value, SCALAR_SIZE));
const expectTweak = expecting('Tweak', (value) => hasSize(value, SCALAR_SIZE) && calls.isScalar(value));
const expectHash = expecting('Hash', (value) => hasSize(value, SCALAR_SIZE));
const expectExtraData = expecting(
  'Extra Data (32 bytes)',
  (value) => value === undefined || hasSize(value, SCALAR_SIZE),
);
const expectSignature = expecting(
  'Signature',
  (value) => hasSize(value, calls.SIGNATURE_SIZE) && calls.isSignature(value),
);
const expectParity = expecting(
  'Parity (1 | 0)',
  (value) => value === undefined || value === 0 || value === 1,
);

/**
 * @param {Uint8Array} x 32 bytes.
 * @returns {Uint8Array} The compressed point that it stands for, if there is one.
 */
function withEvenY(x) {
  const point = new Uint8Array(COMPRESSED_SIZE);
  point[0] = EVEN_Y;
  putBytes(point, 1, x, SCALAR_SIZE);
  return point;
}

/** @type {(value: unknown) => boolean} */
const isXOnlyPoint = (value) => hasSize(value, SCALAR_SIZE) && calls.isPublicKey(withEvenY(value));

module.exports = {
  expected,
  isPrivate,
  isXOnlyPoint,
  withEvenY,
  expectPrivate,
  expectPoint,
  expectXOnlyPoint,
  expectTweak,
  expectHash,
  expectExtraData,
  expectSignature,
  expectParity,
};
