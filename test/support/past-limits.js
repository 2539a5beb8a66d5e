'use strict';

// Caps its own address space, then asks for too much in every way that a caller can, and prints each outcome.

const tricrypt = require('tricrypt');
const { capAddressSpace } = require('./address-space');

const {
  blake2b,
  blake2xb,
  shake256,
  merkle,
  ed25519,
  slhDsa,
  ristretto255,
  oprf,
  voprf,
  field25519,
  equihash,
} = tricrypt;

// Untouched pages and sparse arrays cost nothing, so only a function that copies them first would need memory.
const huge = new Uint8Array(2 ** 30 + 1);
const small = new Uint8Array(32).fill(1);
const listOf = (length) => Object.assign([], { length });
const item = { signature: new Uint8Array(64), message: huge, publicKey: small };
const scheme = slhDsa('SLH-DSA-SHA2-128f');
const { secretKey } = scheme.keyPair();

const REQUESTS = {
  'digest length': () => blake2xb(small, { length: 2 ** 30 + 1 }),
  'size of all digests': () => shake256.many([small, small], { length: 2 ** 30 }),
  messages: () => blake2b.many(listOf(2 ** 24 + 1)),
  leaves: () => merkle.root(listOf(2 ** 24 + 1)),
  'size of a leaf': () => merkle.root([huge, small]),
  'items in a batch': () => ed25519.verifyBatch(listOf(2 ** 22 + 1)),
  'bytes in a batch': () => ed25519.findInvalidAsync([item, item]),
  threads: () => ed25519.verifyBatchAsync([], { threads: 257 }),
  'SLH-DSA message': () => scheme.signAsync(huge, secretKey),
  terms: () => ristretto255.Point.msmVartime(listOf(2 ** 20 + 1), listOf(2 ** 20 + 1)),
  'OPRF input': () => oprf.blind(huge),
  'OPRF batch': () => voprf.blindEvaluate(small, listOf(2 ** 16 + 1)),
  'field elements': () => field25519.random(2 ** 24 + 1),
  'block headers': () => equihash.findInvalidBlockHeadersAsync(listOf(2 ** 31)),
  "a solver's header": () => equihash.solve(huge),
  'puzzle memory': () => equihash.solve(small, { n: 144, k: 5, maxMemory: 2 ** 28 }),

  // Within the limits, but past the cap.
  'a digest that does not fit': () => shake256(small, { length: 2 ** 30 }),
  'a batch that does not fit': () => ed25519.verifyBatch([item]),
  'a copy that does not fit': () => scheme.signAsync(huge.subarray(1), secretKey),
  'elements that do not fit': () => field25519.square(huge.subarray(0, 2 ** 29)),
  'a puzzle that does not fit': () => equihash.solveSync(small, { n: 144, k: 5 }),
};

async function main() {
  capAddressSpace(2 ** 27);
  const outcomes = {};
  for (const [name, request] of Object.entries(REQUESTS)) {
    try {
      await request();
      outcomes[name] = 'no refusal';
    } catch (error) {
      outcomes[name] = error.code ?? error.message;
    }
  }
  console.log(JSON.stringify(outcomes));
}

main();
