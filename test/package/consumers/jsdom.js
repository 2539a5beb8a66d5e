'use strict';

// jsdom.js JSDOM: puts jsdom's classes in the place of Node's, as test runners do, and uses objects of both kinds.

const { generateKeyPairSync } = require('node:crypto');
const { pathToFileURL } = require('node:url');
const { JSDOM } = require(process.argv[2]);

const { window } = new JSDOM('', { runScripts: 'outside-only' });
const controllers = [new AbortController(), new window.AbortController()];
const url = pathToFileURL(__filename);
const { privateKey } = generateKeyPairSync('ed25519');
for (const name of [
  'AbortController',
  'AbortSignal',
  'DOMException',
  'EventTarget',
  'URL',
  'Uint8Array',
  'ArrayBuffer',
])
  globalThis[name] = window[name];

const { ed25519, equihash, sha256 } = require('tricrypt');

async function main() {
  const key = ed25519.SigningKey.fromKeyObject(privateKey);
  const message = await sha256.file(url);
  const items = [{ signature: ed25519.sign(message, key), message, publicKey: key.publicKey }];
  for (const controller of controllers) {
    const { signal } = controller;
    const results = [
      await ed25519.verifyBatchAsync(items, { signal }),
      message.equals(await sha256.file(url, { signal })),
    ];
    const mining = equihash.mine(message, { n: 48, k: 5, target: 0n, signal }).next();
    controller.abort('stopped');
    console.log(...results, await mining.catch(String));
  }
}

main();
