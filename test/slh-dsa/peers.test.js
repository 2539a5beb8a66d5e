'use strict';

const sha2 = require('@noble/hashes/sha2.js');
const sha3 = require('@noble/hashes/sha3.js');
const test = require('tape');
const { slhDsa } = require('tricrypt');
const { seededBytes } = require('../support');
const { testAgainstNoble, testAgainstNode, testAgainstReference } = require('./peers');
const { OTHER_SETS, STANDARD_SETS, VECTORISED, nobleOf, seededKeyPair, signsFast } = require('./support');

// peers.slow.js has the rest.
const inBudget = (set) => signsFast(set) || (VECTORISED && !set.includes('SHAKE'));

for (const set of STANDARD_SETS.filter(inBudget)) testAgainstNoble(set, { nobleSigns: set.endsWith('128f') });
for (const set of STANDARD_SETS.filter(signsFast)) testAgainstNode(set);
for (const set of ['SLH-DSA-SHAKE-128f', ...OTHER_SETS.filter(inBudget)]) testAgainstReference(set);

test('slhDsa: each pre-hash, by each of its names, agrees with @noble/post-quantum', (t) => {
  const set = 'SLH-DSA-SHA2-128f';
  const { publicKey, secretKey } = seededKeyPair(set);
  const [message, context] = [seededBytes('message', 200), Buffer.from('context')];
  for (const [hash, ...names] of [
    [sha2.sha224, 'sha224', 'SHA2-224'],
    [sha2.sha256, 'sha256', 'SHA2-256'],
    [sha2.sha384, 'sha384', 'SHA2-384'],
    [sha2.sha512, 'sha512', 'SHA2-512'],
    [sha2.sha512_224, 'sha512-224', 'SHA2-512/224'],
    [sha2.sha512_256, 'sha512-256', 'SHA2-512/256'],
    [sha3.sha3_224, 'sha3-224', 'SHA3-224'],
    [sha3.sha3_256, 'sha3-256', 'SHA3-256', 'sha3_256'],
    [sha3.sha3_384, 'sha3-384', 'SHA3-384'],
    [sha3.sha3_512, 'sha3-512', 'SHA3-512'],
    [sha3.shake128_32, 'shake128', 'SHAKE-128'],
    [sha3.shake256_64, 'shake256', 'SHAKE-256'],
  ]) {
    const signature = slhDsa(set).sign(message, secretKey, { context, prehash: names[0] });
    // The peer refuses to pre-hash with 224 bits, so it is given M' of algorithm 23 as an internal message.
    const framed = Buffer.concat([Buffer.of(1, context.length), context, hash.oid, hash(message)]);
    t.ok(nobleOf(set).internal.verify(signature, framed, publicKey), `it verifies ${names[0]}`);
    for (const prehash of names)
      t.ok(slhDsa(set).verify(signature, message, publicKey, { context, prehash }), prehash);
  }
  t.end();
});
