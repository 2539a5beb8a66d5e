'use strict';

const test = require('tape');
const { startServer, earnProof, fetchWithProof } = require('../../examples/client-puzzle');

async function serve(t, lifetime) {
  const { server, origin } = await startServer(lifetime);
  t.teardown(() => server.close().closeAllConnections());
  return origin;
}

const statusOf = async (url, proof) => (await fetchWithProof(url, proof)).status;

test('the client-puzzle example admits one request for each solved challenge', async (t) => {
  const url = `${await serve(t)}/report`;
  const proof = await earnProof(url);
  const flipped = (index) => proof.map((byte, i) => (i === index ? byte ^ 1 : byte));
  t.equal((await fetch(url)).status, 429, 'no proof');
  t.equal(await statusOf(url, flipped(proof.length - 1)), 429, 'a wrong solution');
  t.equal(await statusOf(url, proof.subarray(0, 20)), 429, 'a short proof');
  t.equal(await statusOf(`${url}s`, proof), 429, "another URL's proof");
  t.equal(await statusOf(`${await serve(t)}/report`, proof), 429, "another server's proof");
  t.equal(await (await fetchWithProof(url, proof)).text(), 'welcome', 'the proof');
  t.equal(await statusOf(url, proof), 429, 'the proof again');
});

test('the client-puzzle example refuses an expired challenge', async (t) => {
  const url = `${await serve(t, 0)}/report`;
  t.equal(await statusOf(url, await earnProof(url)), 429);
});
