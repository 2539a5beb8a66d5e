'use strict';

// Uses each entry point that the installed package.json exports, by require and by import.

const assert = require('node:assert');
const { createHash } = require('node:crypto');
const { exports: entryPoints } = require('tricrypt/package.json');

const data = Buffer.alloc(32, 7);
const digestBy = (name) => createHash(name).update(data).digest('hex');

function signs(scheme) {
  const { publicKey, secretKey } = scheme.keyPair();
  const signature = scheme.sign(data, secretKey);
  return scheme.verify(signature, data, publicKey) && !scheme.verify(signature, data.subarray(1), publicKey);
}

/** A header and its solution, for a small puzzle. */
async function mined() {
  const [puzzle, { equihash }] = [{ n: 48, k: 5 }, require('tricrypt/equihash')];
  for await (const { header, solution } of equihash.mine(Buffer.alloc(140), puzzle))
    return [header, solution];
}

/** Each gives true. An entry point with no line here fails the program. */
const USES = {
  '.': ({ ed25519 }) => signs(ed25519),
  './hashes': ({ sha256 }) => sha256(data).toString('hex') === digestBy('sha256'),
  './ed25519': ({ ed25519 }) => signs(ed25519),
  './ed448': ({ ed448 }) => signs(ed448),
  './ecdsa': ({ secp256k1, p256, schnorr }) => [secp256k1, p256, schnorr].every(signs),
  './pairing': ({ bls }) => signs(bls()),
  './equihash': async ({ equihash }) => equihash.verify(...(await mined()), { n: 48, k: 5 }),
  './slh-dsa': ({ slhDsa }) => signs(slhDsa('SLH-DSA-SHA2-128f')),
  './slip10': ({ slip10 }) => slip10.derive(data, "m/0'").publicKey.length === 32,
  './compat/blakejs': ({ blake2bHex }) => blake2bHex(data) === digestBy('blake2b512'),
  './compat/avon': ({ blake2 }) => blake2(data).toString('hex') === digestBy('blake2b512'),
  './compat/supercop'({ createKeyPair, sign, verify }) {
    const { publicKey, secretKey } = createKeyPair(data);
    return verify(sign(data, publicKey, secretKey), data, publicKey);
  },
  './compat/equihashverify': async ({ verify }) => verify(...(await mined()), 48, 5),
  async './compat/equihash'(engine) {
    const { solve, verify } = engine('khovratovich');
    return verify(data, await require('node:util').promisify(solve)(data, { n: 48, k: 5 }));
  },
  './compat/secp256k1': (ecc) =>
    ecc.ecdsaVerify(ecc.ecdsaSign(data, data).signature, data, ecc.publicKeyCreate(data)),
  './compat/tiny-secp256k1': (ecc) => ecc.verify(data, ecc.pointFromScalar(data), ecc.sign(data, data)),
  './compat/blst'({ SecretKey, verify }) {
    const key = SecretKey.fromKeygen(data);
    return verify(data, key.toPublicKey(), key.sign(data));
  },
  './insecure-dummy': ({ hash }) => hash(data).equals(hash(data)),
  './register': ({ report }) => Array.isArray(report()),
};

async function main() {
  const ran = [];
  for (const entry of Object.keys(entryPoints).filter((name) => !name.endsWith('.json'))) {
    const name = `tricrypt${entry.slice(1)}`;
    assert.equal((await import(name)).default, require(name), name);
    assert.strictEqual(await USES[entry](require(name)), true, name);
    ran.push(entry);
  }
  console.log(`ran ${ran}`);
}

main();
