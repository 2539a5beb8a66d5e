'use strict';

// Takes ranges of nonces from the queue, and answers each with its first hit or with null.

const { Worker } = require('bullmq');
const { equihash } = require('tricrypt');
const { QUEUE, NETWORK, connectionTo } = require('./queue');

async function searchRange({ data: { template, zeroBits, nonceStart, nonceCount } }) {
  // The solver has its own thread, so the event loop stays free to renew the job's lock.
  const hits = equihash.mine(Buffer.from(template, 'hex'), { ...NETWORK, zeroBits, nonceStart, nonceCount });
  for await (const { nonce, solution } of hits)
    return { nonce: Number(nonce), solution: solution.toString('hex') };
  return null;
}

const worker = new Worker(QUEUE, searchRange, { connection: connectionTo(process.env.REDIS_URL) });
worker.on('completed', ({ data }) =>
  console.log(`searched ${data.nonceCount} nonces from ${data.nonceStart}`),
);
worker.waitUntilReady().then(() => console.log('ready'));
process.once('SIGTERM', () => worker.close());
