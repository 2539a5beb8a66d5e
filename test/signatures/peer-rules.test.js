'use strict';

// The table of libraries in docs/reference/ed25519-rules.md, for the versions that are running.

const crypto = require('node:crypto');
const { ed25519: noble } = require('@noble/curves/ed25519.js');
const test = require('tape');
const { ed25519 } = require('tricrypt');
const { holdsForAll } = require('../support');
const { craftCases } = require('./cases');

function rulesOfNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  return major > 26 || (major === 26 && minor >= 5) || (major === 24 && minor >= 19)
    ? 'strict'
    : 'cofactorless';
}

function nodeVerify(signature, message, publicKey) {
  const key = { kty: 'OKP', crv: 'Ed25519', x: publicKey.toString('base64url') };
  return crypto.verify(null, message, { key, format: 'jwk' }, signature);
}

const isNode = !process.versions.bun && !process.versions.deno;

const PEERS = [
  { name: '@noble/curves', rules: 'zip215', verify: noble.verify },
  {
    name: 'noble without zip215',
    rules: 'algorand',
    verify: (...args) => noble.verify(...args, { zip215: false }),
  },
  { name: 'node:crypto', rules: rulesOfNode(), verify: nodeVerify, skip: !isNode },
];

let cases;
for (const { name, rules, verify, skip } of PEERS) {
  test(`ed25519: ${name} gives the verdicts of ${rules}`, { skip }, (t) => {
    // The peers throw for a key of another length.
    cases ??= craftCases().filter(({ publicKey }) => publicKey.length === 32);
    const agrees = ({ signature, message, publicKey }) =>
      verify(signature, message, publicKey) === ed25519.verify(signature, message, publicKey, { rules });
    holdsForAll(t, cases, agrees, 'on crafted signatures');
    t.end();
  });
}
