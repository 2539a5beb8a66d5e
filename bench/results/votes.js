'use strict';
// The time to check the votes of a committee on one message: as one BLS aggregate, and as a batch of Ed25519.

const { ourTiming, referenceTiming } = require('./figures');

const VOTES = 'bls.verifyAggregate.parsed';
const ED25519_BATCH = 'Ed25519 batch';

/** The seconds of each way at a level, for each count of votes, rising. */
function votePoints(results, level) {
  return results.cases
    .filter(({ name }) => name.startsWith(`${VOTES}/`))
    .map((entry) => ({
      votes: Number(entry.name.split('/')[1]),
      bls: ourTiming(entry, level)?.seconds,
      ed25519: referenceTiming(entry, ED25519_BATCH, level)?.seconds,
    }))
    .filter(({ bls, ed25519 }) => bls && ed25519)
    .sort((a, b) => a.votes - b.votes);
}

/** Where BLS becomes the quicker, on straight lines between the points; or undefined if that is outside them. */
function crossingOf(points) {
  const index = points.findIndex(({ bls, ed25519 }) => bls <= ed25519);
  if (index < 1) return undefined;
  const [before, after] = points.slice(index - 1);
  const share = (before.bls - before.ed25519) / (before.bls - before.ed25519 + after.ed25519 - after.bls);
  const between = (key) => before[key] + share * (after[key] - before[key]);
  return { votes: Math.round(between('votes')), seconds: between('bls') };
}

module.exports = { VOTES, ED25519_BATCH, votePoints, crossingOf };
