'use strict';

// One sample of each kind of background work, with the synchronous call that must agree with it.

const { bls, ed25519, equihash, groth16, schnorr, secp256k1, slhDsa } = require('tricrypt');
const { seededBytes } = require('.');

const PUZZLE = { n: 96, k: 5 };

const secretKey = seededBytes('key', 32);
const { publicKey } = ed25519.keyPair(secretKey);
const message = seededBytes('message', 140);
const good = { signature: ed25519.sign(message, secretKey), message, publicKey };
const items = Array.from({ length: 600 }, (_, i) => (i % 250 === 7 ? { ...good, message: publicKey } : good));

/** Forty items of a scheme, of which the eighth is bad. */
function signedBy(signer, options) {
  const signature = signer.sign(message, secretKey, options);
  const item = { signature, message, publicKey: signer.keyPair(secretKey).publicKey };
  return Array.from({ length: 40 }, (_, i) => (i === 7 ? { ...item, message: publicKey } : item));
}
const spends = signedBy(schnorr);
const transfers = signedBy(secp256k1, { format: 'recoverable' }).map(({ signature, message }) => ({
  signature,
  message,
}));
const inputs = signedBy(secp256k1);

const scheme = slhDsa('SLH-DSA-SHA2-128f');
const hashKey = scheme.keyPair(seededBytes('seed', 48)).secretKey;
const headers = Array.from({ length: 200 }, (_, i) => seededBytes(i, 1487));

const proofKey = groth16.VerifyingKey.fromSnarkjs(
  require('../../examples/check-proof/verification_key.json'),
);
const proof = require('../../examples/check-proof/proof.json');
const claims = Array.from({ length: 20 }, (_, i) => ({ proof, inputs: [i === 7 ? 36n : 35n] }));

const votes = bls();
const voter = votes.keyGen(secretKey);
const vote = { signature: votes.sign(message, voter.secretKey), message, publicKeys: [voter.publicKey] };
const ballots = Array.from({ length: 40 }, (_, i) => (i === 7 ? { ...vote, message: publicKey } : vote));

const BACKGROUND_WORK = {
  proofs: {
    start: (options) => groth16.findInvalidAsync(claims, proofKey, options),
    sync: () => groth16.findInvalid(claims, proofKey),
  },
  batch: {
    start: (options) => ed25519.findInvalidAsync(items, options),
    sync: () => ed25519.findInvalid(items),
  },
  ecdsa: {
    start: (options) => secp256k1.findInvalidAsync(inputs, options),
    sync: () => secp256k1.findInvalid(inputs),
  },
  recovery: {
    start: (options) => secp256k1.recoverManyAsync(transfers, options),
    sync: () => secp256k1.recoverMany(transfers),
  },
  schnorr: {
    start: (options) => schnorr.findInvalidAsync(spends, options),
    sync: () => schnorr.findInvalid(spends),
  },
  votes: {
    start: (options) => votes.findInvalidAsync(ballots, options),
    sync: () => votes.findInvalid(ballots),
  },
  aggregate: {
    start: (options) => votes.aggregateAsync(Array(40).fill(vote.signature), options),
    sync: () => votes.aggregate(Array(40).fill(vote.signature)),
  },
  solve: {
    start: (options) => equihash.solve(message, { ...PUZZLE, ...options }),
    sync: () => equihash.solveSync(message, PUZZLE),
  },
  headers: {
    start: (options) => equihash.findInvalidBlockHeadersAsync(headers, options),
    sync: () => headers.flatMap((header, i) => (equihash.verifyBlockHeader(header) ? [] : [i])),
  },
  sign: {
    start: (options) => scheme.signAsync(message, hashKey, { deterministic: true, ...options }),
    sync: () => scheme.sign(message, hashKey, { deterministic: true }),
  },
};

module.exports = { BACKGROUND_WORK };
