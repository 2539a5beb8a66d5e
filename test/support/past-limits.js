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
  ed448,
  secp256k1,
  schnorr,
  slhDsa,
  groth16,
  pairingCheck,
  bls,
  ristretto255,
  oprf,
  voprf,
  field25519,
  equihash,
} = tricrypt;

// Untouched pages and sparse arrays cost nothing, so only a function that copies them first would need memory.
const huge = new Uint8Array(2 ** 30 + 1);
const shared = new Uint8Array(new SharedArrayBuffer(2 ** 30));
const text = 'x'.repeat(2 ** 28);
const small = new Uint8Array(32).fill(1);
// Setting `length` instead would make V8 allocate every slot, up to 2^25 of them.
const listOf = (length) => Object.assign([], { [length - 1]: undefined });
const item = { signature: new Uint8Array(64), message: huge, publicKey: small };
const scheme = slhDsa('SLH-DSA-SHA2-128f');
const { secretKey } = scheme.keyPair();
const savedKey = require('../../examples/check-proof/verification_key.json');
const proofKey = groth16.VerifyingKey.fromSnarkjs(savedKey);

const REQUESTS = {
  'digest length': () => blake2xb(small, { length: 2 ** 30 + 1 }),
  'size of all digests': () => shake256.many([small, small], { length: 2 ** 30 }),
  messages: () => blake2b.many(listOf(2 ** 24 + 1)),
  leaves: () => merkle.root(listOf(2 ** 24 + 1)),
  'leaves to prove': () => merkle.proveAll(huge.subarray(0, 2 ** 20 + 1), { itemLength: 1 }),
  'size of a leaf': () => merkle.root([huge, small]),
  'items in a batch': () => ed25519.verifyBatch(listOf(2 ** 22 + 1)),
  'bytes in a batch': () => ed25519.findInvalidAsync([item, item]),
  'items to recover': () => secp256k1.recoverMany(listOf(2 ** 22 + 1)),
  'bytes to recover': () => secp256k1.recoverManyAsync([item, item]),
  'signatures to add': () => bls().aggregate(listOf(2 ** 22 + 1)),
  'keys to parse': () => bls().parsePublicKeysAsync(listOf(2 ** 22 + 1)),
  'keys in a committee': () => bls().verifyAggregate(small, small, listOf(2 ** 22 + 1)),
  'pairs of an aggregate': () => bls().verifyAggregateDistinct(small, listOf(2 ** 22 + 1)),
  'a BLS tag': () => bls({ dst: text }),
  threads: () => ed25519.verifyBatchAsync([], { threads: 257 }),
  'proofs in a batch': () => groth16.verifyBatch(listOf(2 ** 20 + 1), proofKey),
  'bytes of a Groth16 key': () => groth16.VerifyingKey.fromBellman(shared),
  pairs: () => pairingCheck(shared, { curve: 'bn254' }),
  'SLH-DSA message': () => scheme.signAsync(huge, secretKey),
  terms: () => ristretto255.Point.msmVartime(listOf(2 ** 20 + 1), listOf(2 ** 20 + 1)),
  'a domain separation tag': () => ristretto255.Point.hashToGroup(small, huge),
  'a label given as text': () => oprf.deriveKeyPair(small, text),
  'an OPRF input, before its proof': () =>
    voprf.finalize(huge, small, small, small, small, new Uint8Array(64)),
  'OPRF input': () => oprf.blind(huge),
  'OPRF batch': () => voprf.blindEvaluate(small, listOf(2 ** 16 + 1)),
  'field elements': () => field25519.random(2 ** 24 + 1),
  'rows for Poseidon': () => tricrypt.poseidon.many(listOf(2 ** 22 + 1)),
  'block headers': () => equihash.findInvalidBlockHeadersAsync(listOf(2 ** 31)),
  'a solution to serialise': () =>
    equihash.serializeBlockHeader({ header: new Uint8Array(140), solution: huge }),
  "a solver's header": () => equihash.solve(huge),
  'puzzle memory': () => equihash.solve(small, { n: 144, k: 5, maxMemory: 2 ** 28 }),

  // Within the limits, but past the cap.
  'a digest that does not fit': () => shake256(small, { length: 2 ** 30 }),
  'a batch that does not fit': () => ed25519.verifyBatch([item]),
  'a copy that does not fit': () => scheme.signAsync(huge.subarray(1), secretKey),
  'a message to sign that does not fit': () => ed25519.sign(huge, small),
  'a Schnorr message that does not fit': () => schnorr.sign(huge, small),
  'a copy to prehash that does not fit': () =>
    scheme.signAsync(huge.subarray(1), secretKey, { prehash: 'sha256' }),
  'terms that do not fit': () => ristretto255.Point.msmVartime(listOf(2 ** 20), listOf(2 ** 20)),
  'elements that do not fit': () => field25519.square(huge.subarray(0, 2 ** 29)),
  'a puzzle that does not fit': () => equihash.solveSync(small, { n: 144, k: 5 }),
};

// Shared bytes and text are copied before they are read, so these fit only by reading no more than they need.
const ANSWERS = {
  'a signature': () => ed25519.verify(shared, small, small),
  'a public key': () => ed25519.verify(small, small, shared),
  'a DER signature': () => secp256k1.verify(shared, small, small, { format: 'der' }),
  'an ECDSA key': () => secp256k1.verifyAsync(small, small, shared),
  'a digest': () => secp256k1.verify(small, shared, small, { prehashed: true }),
  'a signature to recover from': () => secp256k1.recover(shared, small) !== undefined,
  'a Schnorr signature': () => schnorr.verify(shared, small, small),
  'a proof': () => groth16.verify(shared, small, proofKey),
  "a proof's inputs": () => groth16.verifyAsync(new Uint8Array(128), shared, proofKey),
  'a public input as text': () => groth16.verify(new Uint8Array(128), [text], proofKey),
  'a BLS signature': () => bls().verify(shared, small, small),
  'a BLS key': () => bls().verify(new Uint8Array(96), small, shared),
  "a committee's key": () => bls().verifyAggregate(new Uint8Array(96), small, [shared]),
  'a solution': () => equihash.verify(small, shared),
  'a block to verify': () => equihash.verifyBlockHeader(shared),
  'a block to parse': () => equihash.parseBlockHeader(shared).solution.length > 0,
  'a context to sign with': () => ed448.sign(small, new Uint8Array(57), { context: text }),
};

async function outcomesOf(requests) {
  const outcomes = {};
  for (const [name, request] of Object.entries(requests)) {
    try {
      outcomes[name] = (await request()) === false ? false : 'no refusal';
    } catch (error) {
      outcomes[name] = error.code ?? error.message;
    }
  }
  return outcomes;
}

async function main() {
  capAddressSpace(2 ** 27);
  console.log(JSON.stringify({ refusals: await outcomesOf(REQUESTS), answers: await outcomesOf(ANSWERS) }));
}

main();
