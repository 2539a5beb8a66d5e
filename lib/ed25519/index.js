'use strict';

// The entry point tricrypt/ed25519.

const { defineField } = require('../edwards/fields');
const { defineKeyExchange } = require('../edwards/key-exchange');
const { info } = require('../info');
const { TricryptError } = require('../errors');
const { EdwardsPoint } = require('./edwards');
const { oprf, voprf, poprf } = require('./oprf');
const { RistrettoPoint } = require('./ristretto');
const { scalar } = require('./scalar');
const { ed25519: signatures, ed25519ctx, ed25519ph, ed25519Blake2b } = require('./signatures');
const { conversions } = require('./to-x25519');

/** @import { Scalar } from './scalar' */

/**
 * Ed25519 with the caller's hash in the place of SHA-512.
 * @param {import('./with-hash').WideHash} hash
 * @returns {import('./with-hash').SchemeWithHash}
 */
const withHash = (hash) => require('./with-hash').schemeWithHash(hash);

/** Ed25519 (RFC 8032), verified by the `zip215` rules unless told otherwise, and the group beneath it. */
const ed25519 = { ...signatures, Point: EdwardsPoint, scalar, ...conversions, withHash };

/** The prime-order group of RFC 9496. */
const ristretto255 = { Point: RistrettoPoint, scalar };

/** Key exchange on Curve25519 (RFC 7748). Keys and secrets are 32 bytes. */
const x25519 = defineKeyExchange('x25519', 32);

/** The field of Curve25519, with elements of 32 bytes. */
const field25519 = defineField(2n ** 255n - 19n, 32);

module.exports = {
  ed25519,
  ed25519ctx,
  ed25519ph,
  ed25519Blake2b,
  x25519,
  ristretto255,
  oprf,
  voprf,
  poprf,
  field25519,
  info,
  TricryptError,
};
