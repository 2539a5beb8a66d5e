'use strict';
// A drop-in for tiny-secp256k1, version 2.

const {
  isPoint,
  isPointCompressed,
  isXOnlyPoint,
  isPrivate,
  pointAdd,
  pointAddScalar,
  pointCompress,
  pointFromScalar,
  xOnlyPointFromScalar,
  xOnlyPointFromPoint,
  pointMultiply,
  privateAdd,
  privateSub,
  privateNegate,
  xOnlyPointAddTweak,
  xOnlyPointAddTweakCheck,
} = require('./ec/tiny-keys');
const {
  sign,
  signRecoverable,
  signSchnorr,
  verify,
  recover,
  verifySchnorr,
} = require('./ec/tiny-signatures');

/** Does nothing, since the library has no context. */
function __initializeContext() {}

module.exports = {
  __initializeContext,
  isPoint,
  isPointCompressed,
  isXOnlyPoint,
  isPrivate,
  pointAdd,
  pointAddScalar,
  pointCompress,
  pointFromScalar,
  xOnlyPointFromScalar,
  xOnlyPointFromPoint,
  pointMultiply,
  privateAdd,
  privateSub,
  privateNegate,
  xOnlyPointAddTweak,
  xOnlyPointAddTweakCheck,
  sign,
  signRecoverable,
  signSchnorr,
  verify,
  recover,
  verifySchnorr,
};
