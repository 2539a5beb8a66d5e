'use strict';

// Each name is spelt out, since that is how Node finds the named imports of a CommonJS module.

const { equihash } = require('./equihash');
const { EdwardsPoint } = require('./ed25519/edwards');
const { oprf, voprf, poprf } = require('./ed25519/oprf');
const { RistrettoPoint } = require('./ed25519/ristretto');
const { scalar } = require('./ed25519/scalar');
const { field25519, field448 } = require('./edwards/fields');
const { x25519, x448, toX25519PublicKey, toX25519SecretKey } = require('./edwards/key-exchange');
const { blake2b, blake2s, blake2bp, blake2sp, blake2xb, blake2xs } = require('./hashes');
const { sha256, sha256d, sha512, sha3_256, shake256, gimli, xoodyak, merkle } = require('./hashes');
const { info } = require('./info');
const { TricryptError } = require('./internal/errors');
const {
  ed25519: signing,
  ed25519ctx,
  ed25519ph,
  ed25519Blake2b,
  ed448,
  ed448ph,
} = require('./edwards/schemes');
const { slip10 } = require('./slip10');
const { slhDsa } = require('./slh-dsa');

/** @import { Bytes } from './platform/types' */

/** @typedef {import('./ed25519/scalar').Scalar} Scalar */
/** @typedef {import('./hashes/merkle').MerkleOptions} MerkleOptions */
/**
 * @template {Uint8Array} [Node=Bytes]
 * @typedef {import('./hashes/merkle').MerkleProof<Node>} MerkleProof
 */

/** Ed25519 (RFC 8032), verified by the `zip215` rules unless told otherwise, and the group beneath it. */
const ed25519 = { ...signing, Point: EdwardsPoint, scalar, toX25519PublicKey, toX25519SecretKey };

const ristretto255 = { Point: RistrettoPoint, scalar };

module.exports = {
  blake2b,
  blake2s,
  blake2bp,
  blake2sp,
  blake2xb,
  blake2xs,
  sha256,
  sha256d,
  sha512,
  sha3_256,
  shake256,
  gimli,
  xoodyak,
  merkle,
  ed25519,
  ed25519ctx,
  ed25519ph,
  ed25519Blake2b,
  ed448,
  ed448ph,
  slip10,
  slhDsa,
  x25519,
  x448,
  ristretto255,
  oprf,
  voprf,
  poprf,
  field25519,
  field448,
  equihash,
  info,
  TricryptError,
};
