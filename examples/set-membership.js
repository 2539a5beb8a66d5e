'use strict';
// A private set-membership check. A server holds a list of flagged addresses. A wallet learns whether its own
// addresses are on the list; the server does not learn which it asked about, and the wallet cannot search the
// published list without asking. The proof stops the server from using a special key to single one wallet out.
//
//   node examples/set-membership.js

const { voprf } = require('tricrypt');

/** @param {string[]} members */
function createServer(members) {
  const { publicKey, secretKey } = voprf.keyPair();
  const tags = members.map((member) => voprf.evaluate(secretKey, Buffer.from(member)).toString('hex'));
  return {
    // Every client must get the same two. Sorting hides the list's order.
    published: { publicKey, tags: new Set(tags.sort()) },
    // A real server limits this call: each element that it answers is one guess.
    answer: (blinded) => voprf.blindEvaluate(secretKey, blinded),
  };
}

/**
 * @param {ReturnType<typeof createServer>} server
 * @param {string[]} candidates
 * @returns {boolean[]}
 */
function checkMembership({ published, answer }, candidates) {
  const inputs = candidates.map((candidate) => Buffer.from(candidate));
  const requests = inputs.map((input) => voprf.blind(input));
  const blinded = requests.map((request) => request.blinded);
  const blinds = requests.map((request) => request.blind);

  const { evaluated, proof } = answer(blinded);

  const outputs = voprf.finalize(inputs, blinds, evaluated, blinded, published.publicKey, proof);
  return outputs.map((output) => published.tags.has(output.toString('hex')));
}

if (require.main === module) {
  const server = createServer(Array.from({ length: 1000 }, (_, i) => `address-${7 * i}`));
  const mine = ['address-12', 'address-42', 'address-7000'];
  checkMembership(server, mine).forEach((listed, i) =>
    console.log(`${mine[i]}: ${listed ? 'listed' : 'not listed'}`),
  );
}

module.exports = { createServer, checkMembership };
