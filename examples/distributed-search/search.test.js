'use strict';

// Starts a Redis on loopback and two workers, and compares their answer with a search in one process.

const assert = require('node:assert');
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const net = require('node:net');
const { createInterface } = require('node:readline');
const { test } = require('node:test');
const { equihash } = require('tricrypt');
const { search } = require('./coordinator');
const { NETWORK } = require('./queue');

async function freePort() {
  const server = net.createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a program for the length of the test. Resolves, once it says that it is ready, to its lines. */
function start(t, command, args, env) {
  const child = spawn(command, args, { cwd: __dirname, env, stdio: ['ignore', 'pipe', 'inherit'] });
  t.after(() => child.kill('SIGKILL'));
  const lines = [];
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('exit', () => reject(new Error(`${command} ended:\n${lines.join('\n')}`)));
    createInterface(child.stdout).on('line', (line) => {
      lines.push(line);
      if (/^ready$|Ready to accept/.test(line)) resolve(lines);
    });
  });
}

test('two workers find the nonce that one process finds', { timeout: 120_000 }, async (t) => {
  const port = await freePort();
  const url = `redis://127.0.0.1:${port}`;
  await start(t, 'redis-server', ['--bind', '127.0.0.1', '--port', String(port), '--save', '']);
  const startWorker = () => start(t, process.execPath, ['worker.js'], { ...process.env, REDIS_URL: url });
  const logs = await Promise.all([startWorker(), startWorker()]);

  const template = Buffer.alloc(140, 'a block');
  const found = await search(url, template, 8);

  const alone = equihash.mine(template, { ...NETWORK, zeroBits: 8 });
  const { nonce, hash } = (await alone.next()).value;
  await alone.return();
  assert.deepStrictEqual(found, { nonce: Number(nonce), hash });
  for (const lines of logs) assert.match(lines.join('\n'), /searched 16 nonces/);
});
