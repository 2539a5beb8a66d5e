'use strict';

// The entry point tricrypt/ecdsa.

const { info } = require('../info');
const { TricryptError } = require('../errors');
const { defineEcdsa } = require('./ecdsa');
const { SECP256K1, P256 } = require('./keys');
const { schnorr } = require('./schnorr');

/** ECDSA and ECDH on secp256k1, as in Bitcoin, Zcash, Ethereum, Cosmos and Sui. */
const secp256k1 = defineEcdsa(SECP256K1);

/** ECDSA and ECDH on P-256, as in passkeys. */
const p256 = defineEcdsa(P256);

module.exports = { secp256k1, p256, schnorr, info, TricryptError };
