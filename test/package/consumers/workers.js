'use strict';

// Loads tricrypt in many workers at once, each with background work, and prints what they agree on.

const { isMainThread } = require('node:worker_threads');

module.exports = async function work() {
  const { blake2b, ed25519, equihash, info } = require('tricrypt');
  const { publicKey, secretKey } = ed25519.keyPair();
  const message = blake2b(publicKey);
  const signed = await ed25519.verifyBatchAsync([
    { signature: ed25519.sign(message, secretKey), message, publicKey },
  ]);
  await equihash.solve(message, { n: 96, k: 5 });
  return `${info().backend} ${signed}`;
};

if (isMainThread) {
  const Piscina = require(process.argv[2]);
  const pool = new Piscina({ filename: __filename, minThreads: 16, maxThreads: 16 });
  Promise.all(Array.from({ length: 64 }, () => pool.run())).then((answers) => {
    console.log([...new Set(answers)].join());
    return pool.destroy();
  });
}
