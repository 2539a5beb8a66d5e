'use strict';

// An HTTP endpoint that answers only those who first solve a puzzle. A solution costs the client milliseconds
// and megabytes. It costs the server microseconds, and no memory until it has been solved.

const { randomBytes, timingSafeEqual } = require('node:crypto');
const { once } = require('node:events');
const http = require('node:http');
const { blake2b, equihash } = require('tricrypt');

const PUZZLE = { n: 96, k: 5, personalization: 'HTTPgate' };

// A challenge is an expiry time, random bytes and a tag. The client adds a nonce to make the header.
const TAG_START = 6 + 16;
const CHALLENGE_SIZE = TAG_START + 32;
const HEADER_SIZE = CHALLENGE_SIZE + 4;

function createGate(lifetime) {
  const key = randomBytes(32);
  const spent = new Set();
  // The tag ties a challenge to one URL, and spares the server a list of those that it has issued.
  const tagOf = (body, url) => blake2b(Buffer.concat([body, Buffer.from(url)]), { key, length: 32 });

  function challenge(url) {
    const body = randomBytes(TAG_START);
    body.writeUIntBE(Date.now() + lifetime, 0, 6);
    return Buffer.concat([body, tagOf(body, url)]);
  }

  function admits(proof, url) {
    if (proof.length < HEADER_SIZE) return false;
    const tag = proof.subarray(TAG_START, CHALLENGE_SIZE);
    const id = tag.toString('hex');
    if (!timingSafeEqual(tag, tagOf(proof.subarray(0, TAG_START), url))) return false;
    if (proof.readUIntBE(0, 6) <= Date.now() || spent.has(id)) return false;
    if (!equihash.verify(proof.subarray(0, HEADER_SIZE), proof.subarray(HEADER_SIZE), PUZZLE)) return false;
    spent.add(id);
    setTimeout(() => spent.delete(id), 2 * lifetime).unref();
    return true;
  }

  return { challenge, admits };
}

/** Listens on loopback. A challenge lasts for `lifetime` milliseconds. */
async function startServer(lifetime = 60_000) {
  const gate = createGate(lifetime);
  const server = http.createServer(({ url, headers }, response) => {
    if (gate.admits(Buffer.from(headers['equihash-proof'] ?? '', 'hex'), url)) response.end('welcome');
    else response.writeHead(429, { 'equihash-challenge': gate.challenge(url).toString('hex') }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

/** Asks `url` for a challenge, and resolves to the proof that answers it. */
async function earnProof(url) {
  const challenge = Buffer.from((await fetch(url)).headers.get('equihash-challenge'), 'hex');
  for await (const { header, solution } of equihash.mine(Buffer.concat([challenge], HEADER_SIZE), PUZZLE)) {
    return Buffer.concat([header, solution]);
  }
}

const fetchWithProof = (url, proof) => fetch(url, { headers: { 'equihash-proof': proof.toString('hex') } });

async function main() {
  const { server, origin } = await startServer();
  const url = `${origin}/report`;
  console.log('without a proof:', (await fetch(url)).status);
  const proof = await earnProof(url);
  console.log('with a proof:', (await fetchWithProof(url, proof)).status);
  console.log('with the same proof again:', (await fetchWithProof(url, proof)).status);
  server.close().closeAllConnections();
}

if (require.main === module) main();

module.exports = { startServer, earnProof, fetchWithProof };
