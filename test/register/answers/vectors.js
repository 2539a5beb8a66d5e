'use strict';

// The edge cases that every version is given, with bytes as hex.

const fs = require('node:fs');
const path = require('node:path');
const { ED25519_TORSION_SUBGROUP, ed25519 } = require('@noble/curves/ed25519.js');
const { secp256k1 } = require('@noble/curves/secp256k1.js');
const { craftCases, encode } = require('../../signatures/cases');
const { VECTORS, hex, seededBytes } = require('../../support');

const outside = (file, list) => (VECTORS ? JSON.parse(fs.readFileSync(path.join(VECTORS, file)))[list] : []);

const { n: N } = secp256k1.Point.CURVE();
const { p: P } = ed25519.Point.CURVE();
const word = (number) => number.toString(16).padStart(64, '0');

/** Signatures of digests around 0 and the order, with either `s`, and keys in every encoding. */
function craftEcdsa() {
  const secretKey = seededBytes('ecdsa', 32);
  return [0n, 1n, N - 1n, N, N + 1n, 2n ** 256n - 1n].flatMap((number) => {
    const digest = word(number);
    const signed = secp256k1.sign(Buffer.from(digest, 'hex'), secretKey, {
      prehash: false,
      format: 'recovered',
    });
    const { r, s, recovery } = secp256k1.Signature.fromBytes(signed, 'recovered');
    const [short, long] = [true, false].map((compressed) =>
      hex(secp256k1.getPublicKey(secretKey, compressed)),
    );
    const hybrid = `0${Number(short[1]) + 4}${long.slice(2)}`;
    return [short, long, hybrid].flatMap((publicKey) =>
      [s, N - s].map((either) => ({
        secretKey: hex(secretKey),
        digest,
        publicKey,
        signature: word(r) + word(either),
        recovery: recovery ^ Number(either !== s),
      })),
    );
  });
}

/** A valid compact signature that is also well-formed DER, of other numbers. The key is recovered to fit it. */
function craftAmbiguous() {
  const digest = seededBytes('digest', 32);
  for (let filler = 1; ; filler++) {
    const number = `${hex([filler])}${'11'.repeat(28)}`;
    const signature = `303e021d${number}021d${number}`;
    try {
      const point = secp256k1.Signature.fromHex(signature).addRecoveryBit(0).recoverPublicKey(digest);
      return { digest: hex(digest), signature, publicKey: point.toHex(), recovery: 0 };
    } catch {
      // No point has this r.
    }
  }
}

function collectVectors() {
  const crafted = craftCases().map(({ signature, message, publicKey }) => ({
    signature: hex(signature),
    message: hex(message),
    publicKey: hex(publicKey),
  }));
  const lowOrder = ED25519_TORSION_SUBGROUP.slice(1).map((point) =>
    hex(ed25519.utils.toMontgomery(Buffer.from(point, 'hex'))),
  );
  const ecdsa = craftEcdsa();
  return {
    ed25519Verify: [...crafted, ...outside('curves/ed25519-rules.json', 'cases')],
    ed25519Sign: outside('curves/ed25519-sign-input.json', 'vectors').filter((_, i) => i % 8 === 0),
    x25519Points: [...lowOrder, ...[P - 1n, P, P + 1n, P + 9n, 2n ** 256n - 1n].map((u) => hex(encode(u)))],
    ecdsaAlways: [craftAmbiguous(), ...ecdsa.slice(0, 6)],
    ecdsaVerify: [...ecdsa, ...outside('ecdsa/edge-secp256k1.json', 'verify')],
    ecdsaRecover: [...ecdsa, ...outside('ecdsa/edge-secp256k1.json', 'recover')],
    ecdsaSign: [...ecdsa.filter((_, i) => i % 6 === 0), ...outside('ecdsa/edge-secp256k1.json', 'sign')],
    ecdsaSecrets: [0n, 1n, N - 1n, N, 2n ** 256n - 1n].map(word),
  };
}

module.exports = { collectVectors };
