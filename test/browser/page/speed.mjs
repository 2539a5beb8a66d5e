// The benchmark's page. Every entrant of a case does the same work, and the results must agree.

import { ed25519 as nobleEd25519 } from '@noble/curves/ed25519.js';
import { secp256k1 as nobleSecp256k1 } from '@noble/curves/secp256k1.js';
import { blake2b as nobleBlake2b } from '@noble/hashes/blake2.js';
import { createBLAKE2b } from 'hash-wasm';
import * as tiny from 'tiny-secp256k1';
import { blake2b, ed25519, secp256k1, sha256 } from 'tricrypt';

const TURNS = 20;
const TURN_MILLISECONDS = 25;
/** Signatures have different keys, so that no library can gain from a cache. */
const KEYS = 64;

const prehashed = { prehashed: true };
const secrets = Array.from({ length: KEYS }, (_, i) => sha256(Uint8Array.of(i)));
const message = sha256(new Uint8Array(0));

/** @returns An entrant that verifies the next of the scheme's signatures. */
function verifiers(scheme, options) {
  const signed = secrets.map((key) => [scheme.sign(message, key, options), scheme.keyPair(key).publicKey]);
  return (verify) => (i) => verify(...signed[i % KEYS]);
}

async function defineCases() {
  const [onEd25519, onSecp256k1] = [verifiers(ed25519), verifiers(secp256k1, prehashed)];
  const hasher = await createBLAKE2b();
  const hashing = (data) => ({
    tricrypt: () => blake2b(data),
    'hash-wasm': () => hasher.init().update(data).digest('binary'),
    noble: () => nobleBlake2b(data),
  });
  return {
    'Ed25519 verify': {
      tricrypt: onEd25519((signature, key) => ed25519.verify(signature, message, key)),
      noble: onEd25519((signature, key) => nobleEd25519.verify(signature, message, key)),
    },
    'Ed25519 sign': {
      tricrypt: (i) => ed25519.sign(message, secrets[i % KEYS]),
      noble: (i) => nobleEd25519.sign(message, secrets[i % KEYS]),
    },
    'secp256k1 verify': {
      tricrypt: onSecp256k1((signature, key) => secp256k1.verify(signature, message, key, prehashed)),
      noble: onSecp256k1((signature, key) =>
        nobleSecp256k1.verify(signature, message, key, { prehash: false }),
      ),
      'tiny-secp256k1': onSecp256k1((signature, key) => tiny.verify(message, key, signature)),
    },
    'BLAKE2b, 64 bytes': hashing(new Uint8Array(64).fill(1)),
    'BLAKE2b, 1 KiB': hashing(new Uint8Array(2 ** 10).fill(1)),
    'BLAKE2b, 1 MiB': hashing(new Uint8Array(2 ** 20).fill(1)),
  };
}

/** @returns {number} Microseconds for a call. The clock is read ever more rarely. */
function takeTurn(call) {
  const started = performance.now();
  let calls = 0;
  for (let run = 1; performance.now() - started < TURN_MILLISECONDS; run = Math.ceil(calls / 4)) {
    for (let i = 0; i < run; i++) call(calls++);
  }
  return (1000 * (performance.now() - started)) / calls;
}

/** @returns The best turn of each entrant, by case. The entrants take turns, so a busy moment hits them alike. */
globalThis.measureSpeeds = async () => {
  const speeds = {};
  for (const [name, entrants] of Object.entries(await defineCases())) {
    const results = new Set(Object.values(entrants).map((call) => String(call(0))));
    if (results.size !== 1 || results.has('false')) throw new Error(`the entrants of ${name} disagree`);
    const best = (speeds[name] = {});
    for (let turn = 0; turn < TURNS; turn++) {
      for (const [entrant, call] of Object.entries(entrants)) {
        best[entrant] = Math.min(best[entrant] ?? Infinity, takeTurn(call));
      }
      // The engine installs optimised code between tasks.
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  return speeds;
};
