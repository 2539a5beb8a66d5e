'use strict';
// The time that a new process takes to load a library and make its first key pair, so that lazy loading counts too.

const { execFileSync } = require('node:child_process');
const path = require('node:path');
const { column } = require('./support');

/** `derive` is an expression that makes a public key from `library` and `seed`. */
function timeLoading(folder, specifier, derive, seed) {
  const program = `
    const load = require('node:module').createRequire(${JSON.stringify(path.resolve(folder, 'package.json'))});
    const seed = Buffer.from('${seed.toString('hex')}', 'hex');
    const started = process.hrtime.bigint();
    const library = load('${specifier}');
    const publicKey = ${derive};
    const seconds = Number(process.hrtime.bigint() - started) / 1e9;
    console.log(JSON.stringify({ seconds, result: [...publicKey] }));`;
  return async () => {
    const output = execFileSync(process.execPath, ['-'], { input: program, stdio: 'pipe' });
    const { seconds, result } = JSON.parse(output);
    return { seconds, result: Buffer.from(result) };
  };
}

const SODIUM_KEY = `((key) => (library.crypto_sign_seed_keypair(key, Buffer.alloc(64), seed), key))(Buffer.alloc(32))`;

const loading = (name, entry) => ({
  name: `load/${name}`,
  entry,
  inputs: () => [column('seed', 1, 32)],
  ours: (_, [seed]) => timeLoading('.', entry, 'library.ed25519.keyPair(seed).publicKey', seed),
  rivals: { 'sodium-native': (specifier, [seed]) => timeLoading(__dirname, specifier, SODIUM_KEY, seed) },
  latency: true,
  spawns: true,
  levels: 'top',
  seconds: 1.5,
});

module.exports = [loading('ed25519', 'tricrypt/ed25519'), loading('root', 'tricrypt')];
