'use strict';
// A service that pays a prize for each puzzle, once, to a request that proves it knows the answer. The puzzle for y is to
// find x with x^3 + x + 5 = y. The JSON files beside this one are what snarkjs saved for y = 35. Their key comes from a
// setup of one party, so it is good for nothing but this example.
//
//   node examples/check-proof

const { groth16 } = require('tricrypt/pairing');

/** @param {object} verificationKey */
function createService(verificationKey) {
  const key = groth16.VerifyingKey.fromSnarkjs(verificationKey);
  const paid = new Set();

  /** @param {{ proof: any, publicSignals: any }} request Parsed JSON from a stranger. */
  return async function claimPrize({ proof, publicSignals }) {
    // Requests that arrive together are checked in one batch.
    if (!(await groth16.verifyAsync(proof, publicSignals, key))) return 'invalid';
    // Anyone can disguise a proof as a new one, so remember the puzzle and not the proof. A real circuit also takes
    // the payee as a public input, or whoever saw the proof first could claim the prize.
    const [puzzle] = publicSignals;
    if (paid.has(puzzle)) return 'already paid';
    paid.add(puzzle);
    return 'paid';
  };
}

async function main() {
  const claimPrize = createService(require('./verification_key.json'));
  const request = { proof: require('./proof.json'), publicSignals: require('./public.json') };
  console.log('the proof:', await claimPrize(request));
  console.log('the proof again:', await claimPrize(request));
  console.log('with 35 written as 035:', await claimPrize({ ...request, publicSignals: ['035'] }));
  console.log('for another puzzle:', await claimPrize({ ...request, publicSignals: ['36'] }));
}

main();
