'use strict';

// Hands out ranges of nonces until a worker finds a block, and checks that block itself.

const { Queue, QueueEvents } = require('bullmq');
const { equihash } = require('tricrypt');
const { QUEUE, NETWORK, connectionTo } = require('./queue');

const NONCES_PER_RANGE = 16;
const RANGES_IN_FLIGHT = 8;

function checkHit(template, zeroBits, { nonce, solution }) {
  const header = Buffer.from(template);
  header.writeUInt32LE(nonce, header.length - 4);
  const target = 2n ** BigInt(256 - zeroBits) - 1n;
  const options = { ...NETWORK, target, blockTarget: target };
  const { fault, hash } = equihash.checkShare(header, Buffer.from(solution, 'hex'), options);
  if (fault) throw new Error(`a worker sent a bad block: ${fault}`);
  return { nonce, hash };
}

/** Resolves to the least nonce that gives `template` a hash with `zeroBits` leading zeros. */
async function search(redisUrl, template, zeroBits) {
  const connection = connectionTo(redisUrl);
  const queue = new Queue(QUEUE, { connection });
  const events = new QueueEvents(QUEUE, { connection });
  try {
    await events.waitUntilReady();
    const jobs = [];
    for (let nonceStart = 0; ; nonceStart += NONCES_PER_RANGE) {
      const range = {
        template: template.toString('hex'),
        zeroBits,
        nonceStart,
        nonceCount: NONCES_PER_RANGE,
      };
      jobs.push(await queue.add('range', range));
      if (jobs.length < RANGES_IN_FLIGHT) continue;
      const oldest = jobs.shift();
      const hit = await oldest.waitUntilFinished(events);
      await oldest.remove();
      if (hit) return checkHit(template, zeroBits, hit);
    }
  } finally {
    await queue.drain();
    await Promise.all([queue.close(), events.close()]);
  }
}

async function main() {
  const { nonce, hash } = await search(process.env.REDIS_URL, Buffer.alloc(140, 'a block'), 10);
  console.log(`nonce ${nonce} gives ${hash.reverse().toString('hex')}`);
}

if (require.main === module) main();

module.exports = { search };
