'use strict';

// Each name is spelt out, since that is how Node finds the named imports of a CommonJS module.

const { secp256k1, p256, schnorr } = require('./ecdsa');
const { ed25519, ed25519ctx, ed25519ph, ed25519Blake2b, x25519, field25519 } = require('./ed25519');
const { ristretto255, oprf, voprf, poprf } = require('./ed25519');
const { ed448, ed448ph, x448, field448 } = require('./ed448');
const { equihash } = require('./equihash');
const { blake2b, blake2s, blake2bp, blake2sp, blake2xb, blake2xs } = require('./hashes');
const { sha256, sha256d, sha512, sha3_256, shake256, gimli, xoodyak, merkle } = require('./hashes');
const { keccak256, ripemd160, hash160, base64, base64url } = require('./hashes');
const { info } = require('./info');
const { TricryptError } = require('./errors');
const { bls, groth16, pairingCheck, poseidon } = require('./pairing');
const { slip10 } = require('./slip10');
const { slhDsa } = require('./slh-dsa');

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
  keccak256,
  ripemd160,
  hash160,
  gimli,
  xoodyak,
  merkle,
  base64,
  base64url,
  ed25519,
  ed25519ctx,
  ed25519ph,
  ed25519Blake2b,
  ed448,
  ed448ph,
  secp256k1,
  p256,
  schnorr,
  bls,
  groth16,
  pairingCheck,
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
  poseidon,
  equihash,
  info,
  TricryptError,
};
