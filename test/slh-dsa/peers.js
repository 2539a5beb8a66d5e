'use strict';

// Comparisons with other implementations, for whichever sets the caller has time for.

const crypto = require('node:crypto');
const test = require('tape');
const { slhDsa, gimli, shake256, xoodyak } = require('tricrypt');
const { hex, seededBytes } = require('../support');
const { referenceVerify } = require('./reference');
const { flipBit, nobleOf, seededKeyPair } = require('./support');

const NODE_HAS_SLH_DSA = (() => {
  try {
    return Boolean(crypto.generateKeyPairSync('slh-dsa-sha2-128f'));
  } catch {
    return false;
  }
})();

/** The peer's key and signature must be ours to the byte, so each side verifies the other's. */
function testAgainstNoble(set, { nobleSigns }) {
  test(`${set}: agrees with @noble/post-quantum`, (t) => {
    const [ours, theirs] = [slhDsa(set), nobleOf(set)];
    const { publicKey, secretKey } = seededKeyPair(set);
    const [message, context] = [seededBytes('message', 300), seededBytes('context', 255)];
    const randomness = seededBytes('randomness', ours.sizes.randomness);
    const signature = ours.sign(message, secretKey, { context, randomness });
    t.ok(theirs.verify(signature, message, publicKey, { context }), 'it verifies ours');
    t.ok(ours.verify(signature, message, publicKey, { context }), 'so do we');
    if (nobleSigns) {
      t.equal(hex(theirs.keygen(seededBytes(set, ours.sizes.seed)).secretKey), hex(secretKey), 'same key');
      t.ok(
        signature.equals(theirs.sign(message, secretKey, { context, extraEntropy: randomness })),
        'same signature',
      );
    }
    t.end();
  });
}

function testAgainstNode(set) {
  test(`${set}: agrees with node:crypto`, { skip: !NODE_HAS_SLH_DSA }, (t) => {
    const ours = slhDsa(set);
    const theirs = crypto.generateKeyPairSync(set.toLowerCase());
    // PKCS #8 ends with the bare key.
    const secretKey = theirs.privateKey
      .export({ format: 'der', type: 'pkcs8' })
      .subarray(-ours.sizes.secretKey);
    const { publicKey } = ours.keyPair(secretKey.subarray(0, ours.sizes.seed));
    t.equal(hex(publicKey), hex(secretKey.subarray(-ours.sizes.publicKey)), 'same public key');
    const [message, context] = [seededBytes('message', 100), Buffer.from('context')];
    const signature = ours.sign(message, secretKey, { context });
    t.ok(crypto.verify(null, message, { key: theirs.publicKey, context }, signature), 'it verifies ours');
    t.ok(ours.verify(crypto.sign(null, message, theirs.privateKey), message, publicKey), 'we verify its');
    t.end();
  });
}

/** For a 128-bit set over an XOF. The SHAKE sets show that the reference itself is right. */
function testAgainstReference(set) {
  test(`${set}: agrees with a plain verifier`, (t) => {
    const xof = { SHAKE: shake256, Gimli: gimli, Xoodyak: xoodyak }[set.split('-').at(-2)];
    const { publicKey, secretKey } = seededKeyPair(set);
    const message = seededBytes('message', 77);
    const signature = slhDsa(set).sign(message, secretKey, { deterministic: true });
    t.ok(referenceVerify(xof, set.at(-1), signature, message, publicKey), 'it verifies ours');
    t.ok(slhDsa(set).verify(signature, message, publicKey), 'so do we');
    t.notOk(referenceVerify(xof, set.at(-1), flipBit(signature, 999), message, publicKey), 'it can refuse');
    t.end();
  });
}

module.exports = { testAgainstNoble, testAgainstNode, testAgainstReference };
