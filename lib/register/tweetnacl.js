'use strict';

const { ed25519, x25519 } = require('../ed25519');
const { copyOf, lengthOf, viewOf, wipe } = require('../internal/bytes');
const { onFirstUse } = require('../internal/modules');
const { isPlainBytes, toResult } = require('./arguments');
const { unlessRefused, wrap } = require('./wrap');

const hashes = onFirstUse(() => require('../hashes'));

const KEY_SIZE = 32;
const SIGNATURE_SIZE = 64;

/** Every rule set accepts what this one does. Each refusal is left to the package. */
const STRICT = /** @type {const} */ ({ rules: 'strict' });

/** @type {(first: Uint8Array, second: Uint8Array) => Uint8Array} */
function concatenate(first, second) {
  const result = new Uint8Array(lengthOf(first) + lengthOf(second));
  result.set(first);
  result.set(second, lengthOf(first));
  return result;
}

/** tricrypt refuses a key whose halves do not match, with which the original still signs. */
const sign = unlessRefused((message, secretKey) => {
  if (!isPlainBytes(message) || !isPlainBytes(secretKey)) return undefined;
  const key = ed25519.SigningKey.fromSodium(secretKey);
  try {
    return concatenate(ed25519.sign(message, key), message);
  } finally {
    key.destroy();
  }
});

const verify = unlessRefused((message, signature, publicKey) => {
  if (!isPlainBytes(message) || !isPlainBytes(signature) || !isPlainBytes(publicKey)) return undefined;
  return ed25519.verify(signature, message, publicKey, STRICT) || undefined;
});

/** Version 0.14 throws for a third argument. */
const open = unlessRefused((signed, publicKey, ...rest) => {
  if (!isPlainBytes(signed) || rest.length > 0) return undefined;
  // The message that is returned must be the one that was verified, even from shared memory.
  const copy = copyOf(signed);
  const message = viewOf(copy, SIGNATURE_SIZE, lengthOf(copy) - SIGNATURE_SIZE);
  return verify(message, viewOf(copy, 0, SIGNATURE_SIZE), publicKey) && toResult(message);
});

const signingPair = unlessRefused((seed) => {
  if (!isPlainBytes(seed)) return undefined;
  const pair = ed25519.keyPair(seed);
  const secretKey = concatenate(pair.secretKey, pair.publicKey);
  wipe(pair.secretKey);
  return { publicKey: toResult(pair.publicKey), secretKey };
});

const exchangePair = unlessRefused((secret) => {
  if (!isPlainBytes(secret)) return undefined;
  const { publicKey, secretKey } = x25519.keyPair(secret);
  return { publicKey: toResult(publicKey), secretKey: toResult(secretKey) };
});

/** @param {Uint8Array} secret */
function multiplyBase(secret) {
  const pair = exchangePair(secret);
  if (pair) wipe(pair.secretKey);
  return pair?.publicKey;
}

/** tricrypt refuses a result of zero, which the original returns. */
const multiply = unlessRefused((secret, point) =>
  isPlainBytes(secret) && isPlainBytes(point) ? toResult(x25519.sharedSecret(secret, point)) : undefined,
);

const hash = unlessRefused((message) =>
  isPlainBytes(message) ? toResult(hashes().sha512(message)) : undefined,
);

/** @type {import('./packages').Plan} */
function plan(nacl, release) {
  const { randomBytes } = nacl;
  // A generator of the user's sees the array that it fills, so only the original calls it as it expects.
  let hasCustomGenerator = false;
  nacl.setPRNG = wrap(nacl.setPRNG, () => void (hasCustomGenerator = true));

  /** @param {(secret: Uint8Array) => unknown} derive */
  const randomPair = (derive) => () => {
    if (hasCustomGenerator) return undefined;
    const secret = randomBytes(KEY_SIZE);
    const pair = derive(secret);
    wipe(secret);
    return pair;
  };

  return {
    // Earlier versions lose a carry in a rare signature, and that answer must stay too. `detached` calls `sign`.
    ...(release.isAtLeast('1.0.3') && { sign }),
    'sign.open': open,
    'sign.detached.verify': verify,
    'sign.keyPair': randomPair(signingPair),
    'sign.keyPair.fromSeed': signingPair,
    'box.keyPair': randomPair(exchangePair),
    'box.keyPair.fromSecretKey': exchangePair,
    scalarMult: multiply,
    'scalarMult.base': multiplyBase,
    hash,
  };
}

module.exports = { plan };
