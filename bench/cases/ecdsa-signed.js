'use strict';
// Keys and signatures on secp256k1 and P-256, made by other libraries than the one being measured.

const { createECDH } = require('node:crypto');
const { column } = require('./support');

const LIBSECP256K1 = 'secp256k1/bindings';

/** Each gives a public key in the form that its chains use, and a signature with its recovery id, if any, last. */
const SIGNERS = {
  secp256k1(digest, secret) {
    const { ecdsaSign, publicKeyCreate } = require(LIBSECP256K1);
    const { signature, recid } = ecdsaSign(digest, secret);
    return [publicKeyCreate(secret), [...signature, recid]];
  },
  p256(message, secret) {
    const exchange = createECDH('prime256v1');
    exchange.setPrivateKey(secret);
    const { p256 } = require('@noble/curves/nist.js');
    const [id, ...signature] = p256.sign(message, secret, { format: 'recovered', lowS: false });
    return [exchange.getPublicKey(), [...signature, id]];
  },
  schnorr(message, secret) {
    const { signSchnorr, xOnlyPointFromScalar } = require('tiny-secp256k1');
    return [xOnlyPointFromScalar(secret), signSchnorr(message, secret)];
  },
};

const made = new Map();

/** Columns by name. Rows take turns among `distinct` keys. */
function signed(scheme, count, distinct = count) {
  const id = `${scheme} ${count} ${distinct}`;
  if (!made.has(id)) {
    const [messages, seeds] = [column('message', count, 32), column('seed', distinct, 32)];
    const secrets = messages.map((_, row) => seeds[row % distinct]);
    const pairs = messages.map((message, row) => SIGNERS[scheme](message, secrets[row]));
    const [keys, recoverable] = [0, 1].map((index) => pairs.map((pair) => Buffer.from(pair[index])));
    const signatures = recoverable.map((signature) => signature.subarray(0, 64));
    made.set(id, { messages, secrets, keys, signatures, recoverable });
  }
  return made.get(id);
}

/** A case's `inputs`: the columns of these names. */
const inputsOf = (names, scheme, count, distinct) => () =>
  names.map((name) => signed(scheme, count, distinct)[name]);

const TO_VERIFY = ['signatures', 'messages', 'keys'];

module.exports = { LIBSECP256K1, TO_VERIFY, inputsOf, signed };
