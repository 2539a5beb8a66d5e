'use strict';

// The verdict on one proof.

const { allocate } = require('../internal/bytes');
const { checkStatus } = require('../errors');
const { runJobSync } = require('../internal/jobs');
const { ClaimReader } = require('./groth16-claim');
const { FAULTS } = require('./groth16-key');

const answer = allocate(1);

/**
 * @param {unknown} proof
 * @param {unknown} inputs
 * @param {import('./groth16-key').PreparedKey} key
 * @returns {{ fault: string, problem?: unknown } | undefined} Nothing for a valid proof. The fault `malformed` comes
 *   with the error that reading the claim met.
 */
function findFault(proof, inputs, key) {
  const reader = new ClaimReader(key);
  const parts = reader.read(proof, inputs);
  if (!parts) return { fault: 'malformed', problem: reader.problem };
  checkStatus(runJobSync('groth16FindFault', [answer, ...parts, key.state]));
  return answer[0] === 0 ? undefined : { fault: String(FAULTS[answer[0]]) };
}

module.exports = { findFault };
