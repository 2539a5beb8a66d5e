'use strict';
// A drop-in for npm's secp256k1, versions 4 and 5, as its native build behaves.

const {
  contextRandomize,
  privateKeyVerify,
  privateKeyNegate,
  privateKeyTweakAdd,
  privateKeyTweakMul,
  publicKeyVerify,
  publicKeyCreate,
  publicKeyConvert,
  publicKeyNegate,
  publicKeyCombine,
  publicKeyTweakAdd,
  publicKeyTweakMul,
  ecdh,
} = require('./ec/secp256k1-keys');
const {
  signatureNormalize,
  signatureExport,
  signatureImport,
  ecdsaSign,
  ecdsaVerify,
  ecdsaRecover,
} = require('./ec/secp256k1-signatures');

module.exports = {
  contextRandomize,
  privateKeyVerify,
  privateKeyNegate,
  privateKeyTweakAdd,
  privateKeyTweakMul,
  publicKeyVerify,
  publicKeyCreate,
  publicKeyConvert,
  publicKeyNegate,
  publicKeyCombine,
  publicKeyTweakAdd,
  publicKeyTweakMul,
  ecdh,
  signatureNormalize,
  signatureExport,
  signatureImport,
  ecdsaSign,
  ecdsaVerify,
  ecdsaRecover,
};
