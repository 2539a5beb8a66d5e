'use strict';

// A committee votes on a block. One node turns the votes into a certificate of one signature, and others check it.

const { bls } = require('tricrypt');

const scheme = bls();

/**
 * @typedef {import('tricrypt').VerifyingKey} VerifyingKey
 * @typedef {{ voters: number[], signature: Uint8Array }} Certificate
 */

/**
 * Without the proofs, a member could choose a key that cancels the others, and then sign for them all.
 * @param {{ publicKey: Uint8Array, proof: Uint8Array }[]} applicants
 * @returns {Promise<VerifyingKey[]>}
 */
async function admit(applicants) {
  const committee = await scheme.parsePublicKeysAsync(applicants.map(({ publicKey }) => publicKey));
  const index = applicants.findIndex(({ proof }, i) => !scheme.verifyPossession(proof, committee[i]));
  if (index >= 0) throw new Error(`applicant ${index} has not proved possession of its key`);
  return committee;
}

/**
 * Drops the bad votes, since one of them would spoil the sum.
 * @param {VerifyingKey[]} committee
 * @param {Uint8Array} block
 * @param {Map<number, Uint8Array>} votes Signatures, by the member's place in the committee.
 * @returns {Promise<Certificate>}
 */
async function certify(committee, block, votes) {
  const items = [...votes].map(([voter, signature]) => ({
    voter,
    signature,
    message: block,
    publicKey: committee[voter],
  }));
  const invalid = new Set(await scheme.findInvalidAsync(items));
  const valid = items.filter((_, i) => !invalid.has(i));
  return {
    voters: valid.map(({ voter }) => voter),
    signature: scheme.aggregate(valid.map(({ signature }) => signature)),
  };
}

/**
 * Whether more than two thirds of the committee voted for the block.
 * @param {VerifyingKey[]} committee
 * @param {Uint8Array} block
 * @param {Certificate} certificate
 * @returns {Promise<boolean>}
 */
async function isFinal(committee, block, { voters, signature }) {
  // Anyone can add one vote to itself, so a member must count only once.
  const named = new Set(voters);
  const keys = committee.filter((_, voter) => named.has(voter));
  return 3 * keys.length > 2 * committee.length && scheme.verifyAggregateAsync(signature, block, keys);
}

async function main() {
  const members = Array.from({ length: 100 }, () => scheme.keyPair());
  const committee = await admit(
    members.map(({ publicKey, secretKey }) => ({ publicKey, proof: scheme.provePossession(secretKey) })),
  );
  const block = Buffer.from('block 7');
  const votes = new Map(members.map(({ secretKey }, voter) => [voter, scheme.sign(block, secretKey)]));
  votes.set(13, scheme.sign(Buffer.from('another block'), members[13].secretKey));

  const certificate = await certify(committee, block, votes);
  console.log(`${certificate.voters.length} votes in ${certificate.signature.length} bytes`);
  console.log(`final: ${await isFinal(committee, block, certificate)}`);
}

if (require.main === module) main();

module.exports = { admit, certify, isFinal };
