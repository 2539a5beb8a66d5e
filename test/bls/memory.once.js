'use strict';

const { execFileSync } = require('node:child_process');
const test = require('tape');
const { ROOT } = require('../support');

const COUNT = 8192;
const ALLOWED = (300 * 2 ** 20) / 1e6;

/** The bytes that stay in use for each of the objects that `make` gives, in a process of its own. */
function bytesEach(setUp, make) {
  const source = `${setUp};
    const used = () => (gc(), gc(), process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers);
    const make = () => ${make};
    const kept = [make()];
    const before = used();
    kept.push(make());
    console.log((used() - before) / kept[1].length);`;
  return Number(execFileSync(process.execPath, ['--expose-gc', '-e', source], { cwd: ROOT }));
}

test('a million parsed BLS keys take less than 300 MiB', (t) => {
  const keysOf = (variant) => `const scheme = require('tricrypt').bls({ variant: '${variant}' });
    const keys = Array(${COUNT}).fill(scheme.keyPair().publicKey)`;
  const dropIn = `const { PublicKey, SecretKey } = require('tricrypt/compat/blst');
    const keys = Array(${COUNT}).fill(SecretKey.fromKeygen(new Uint8Array(32)).toPublicKey().toBytes(false))`;
  for (const [name, size, bytes] of [
    [
      'minPk, one at a time',
      96,
      bytesEach(keysOf('minPk'), 'keys.map((key) => new scheme.VerifyingKey(key))'),
    ],
    ['minSig, in bulk', 192, bytesEach(keysOf('minSig'), 'scheme.parsePublicKeys(keys)')],
    ['the drop-in', 96, bytesEach(dropIn, 'keys.map((key) => PublicKey.fromBytes(key))')],
  ]) {
    t.ok(bytes > size && bytes < ALLOWED, `${name}: ${Math.round(bytes)} bytes each`);
  }
  t.end();
});
