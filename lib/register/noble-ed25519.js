'use strict';

const { ed25519 } = require('../ed25519');
const { wipe } = require('../internal/bytes');
const { toResult } = require('./arguments');
const { hasUsualHash, isFlag, overBytes, planKeygen, readOptions } = require('./noble');

const SHA512_OF_NOTHING = 'cf83e1357eefb8bd';

/** @type {import('./packages').Plan} */
function plan(curve, release) {
  if (!hasUsualHash(curve, SHA512_OF_NOTHING)) return {};

  const getPublicKey = overBytes(release, 1, (seed) => {
    const { publicKey, secretKey } = ed25519.keyPair(seed);
    wipe(secretKey);
    return toResult(publicKey);
  });

  return {
    getPublicKey,
    ...planKeygen(curve, getPublicKey),
    sign: overBytes(
      release,
      2,
      (message, seed, options) => readOptions(options, {}) && toResult(ed25519.sign(message, seed)),
    ),
    // Every version accepts what `strict` does, with or without `zip215`. Each refusal is left to the package.
    verify: overBytes(release, 3, (signature, message, publicKey, options) => {
      if (!readOptions(options, { zip215: isFlag })) return undefined;
      return ed25519.verify(signature, message, publicKey, { rules: 'strict' }) || undefined;
    }),
  };
}

module.exports = { plan };
