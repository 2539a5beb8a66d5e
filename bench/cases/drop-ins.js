'use strict';
// The drop-ins and the command line against what they replace. The same code drives both sides.

const { execFileSync } = require('node:child_process');
const { LIBSECP256K1, TO_VERIFY, inputsOf } = require('./ecdsa-signed');
const { MESSAGES, toSign, toVerify } = require('./signed');
const { bytesIn, column, eachRow, fileOfZeros } = require('./support');

const ROWS = 64;

const dropIn = (entry, original) => (call, inputs, prepare, options) => ({
  name: `compat.${entry}.${call}`,
  entry: `tricrypt/compat/${entry}`,
  rows: ROWS,
  inputs,
  ours: prepare,
  rivals: { [original]: prepare },
  levels: 'native',
  ...options,
});
const blakejs = dropIn('blakejs', 'blakejs');
const supercop = dropIn('supercop', 'ed25519-supercop');
const secp256k1 = dropIn('secp256k1', LIBSECP256K1);
const tiny = dropIn('tiny-secp256k1', 'tiny-secp256k1');

const dummy = (call, ours) => ({
  name: `insecureDummy.${call}`,
  entry: 'tricrypt/insecure-dummy',
  inputs: () => [column('message', 1, 256)],
  ours,
  judged: true,
  levels: 'top',
});

const commandOutput =
  (command, ...args) =>
  () =>
    execFileSync(command, args);

module.exports = [
  ...['blake2b', 'blake2s'].map((hash) =>
    blakejs(
      `${hash}/256B`,
      () => [column('message', ROWS, 256)],
      (library, messages) => (row) => library[hash](messages[row]),
      { bytes: 256 },
    ),
  ),
  supercop(
    'createKeyPair',
    () => [column('seed', ROWS, 32)],
    (library, seeds) => (row) => library.createKeyPair(seeds[row]).publicKey,
  ),
  supercop(
    'sign/32B',
    () => toSign('ed25519', ROWS),
    (library, messages, seeds) => {
      const pairs = seeds.map((seed) => library.createKeyPair(seed));
      return (row) => library.sign(messages[row], pairs[row].publicKey, pairs[row].secretKey);
    },
  ),
  supercop(
    'verify/32B',
    () => toVerify('ed25519', ROWS),
    (library, signatures, messages, keys) => (row) =>
      library.verify(signatures[row], messages[row], keys[row]),
    { verifies: MESSAGES },
  ),
  secp256k1(
    'ecdsaVerify/32B',
    inputsOf(TO_VERIFY, 'secp256k1', ROWS),
    eachRow((library, signature, digest, key) => library.ecdsaVerify(signature, digest, key)),
    { verifies: MESSAGES },
  ),
  tiny(
    'verify/32B',
    inputsOf(TO_VERIFY, 'secp256k1', ROWS),
    eachRow((library, signature, digest, key) => library.verify(digest, key, signature)),
    { verifies: MESSAGES },
  ),
  dummy('hash/256B', ({ hash }, [message]) => ({
    run: () => hash(message),
    encode: (digest) => digest.equals(hash.create().update(message).digest()),
  })),
  dummy('verify/256B', ({ signature: scheme }, [message]) => {
    const { publicKey, secretKey } = scheme.keyPair();
    const signature = scheme.sign(message, secretKey);
    return () => scheme.verify(signature, message, publicKey);
  }),
  {
    name: 'cli.hash/1GiB',
    bytes: bytesIn('1GiB'),
    entry: 'tricrypt/package.json',
    inputs: () => [fileOfZeros(bytesIn('1GiB'))],
    ours: ({ bin }, [file]) => commandOutput(process.execPath, bin.tricrypt, 'hash', String(file)),
    rivals: { b2sum: (command, [file]) => commandOutput(command, String(file)) },
    spawns: true,
    levels: 'top',
    seconds: 4,
    slow: true,
  },
];
