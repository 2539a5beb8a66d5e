'use strict';

// Verifies a beacon of drand's quicknet, on which the League of Entropy signs a new round every three seconds.
// The key and the beacon are that network's public data, as its relays (api.drand.sh) serve them.

const { bls, sha256 } = require('tricrypt');

const quicknet = bls({ variant: 'minSig', scheme: 'basic' });

const NETWORK_KEY = new quicknet.VerifyingKey(
  Buffer.from(
    '83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c8c4b450b6a0a6c3ac6a5776a2d106451' +
      '0d1fec758c921cc22b0e17e63aaf4bcb5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a',
    'hex',
  ),
);

const BEACON = {
  round: 1000,
  signature:
    'b44679b9a59af2ec876b1a6b1ad52ea9b1615fc3982b19576350f93447cb1125e342b73a8dd2bacbe47e4b6b63ed5e39',
};

/**
 * A round has only one valid signature, so nobody can choose its randomness.
 * @param {{ round: number, signature: string }} beacon As a relay serves it.
 * @returns {Buffer | undefined} The round's randomness, or undefined if the beacon is forged.
 */
function randomnessOf({ round, signature }) {
  const number = Buffer.alloc(8);
  number.writeBigUInt64BE(BigInt(round));
  const bytes = Buffer.from(signature, 'hex');
  return quicknet.verify(bytes, sha256(number), NETWORK_KEY) ? sha256(bytes) : undefined;
}

if (require.main === module) {
  console.log(`round ${BEACON.round}: ${randomnessOf(BEACON)?.toString('hex') ?? 'forged'}`);
}

module.exports = { BEACON, randomnessOf };
