'use strict';
// Key generation, signing and verifying over each hash: the comparison that Karatay, Alkim, Gürsoy and Kurt made
// for SPHINCS in 2020.

const assert = require('node:assert');
const { requireFrom } = require('../harness/library');
const { column } = require('./support');

const NOBLE = '@noble/post-quantum/slh-dsa.js';

function casesOf(hash, size) {
  const set = `${hash}-${size}`;
  const isStandard = hash.startsWith('SHA');
  const schemeOf = (tricrypt) => tricrypt.slhDsa(`${isStandard ? 'SLH-DSA' : 'SPHINCS'}-${set}`);
  const nobleOf = (noble) => noble[`slh_dsa_${set.toLowerCase().replace('-', '_')}`];
  const keyType = `slh-dsa-${set.toLowerCase()}`;

  // The first column may be forged. The second stays, for a rival that has to sign for itself.
  let columns;
  function inputs(folder) {
    if (columns) return columns;
    const scheme = schemeOf(requireFrom(folder));
    const [[message], [seed]] = [column('message', 1, 32), column('seed', 1, 48)];
    const { publicKey, secretKey } = scheme.keyPair(seed);
    const signature = scheme.sign(message, secretKey, { deterministic: true });
    assert(
      (isStandard ? nobleOf(require(NOBLE)) : scheme).verify(signature, message, publicKey),
      'a bad signature',
    );
    return (columns = [message, message, signature, publicKey, secretKey, seed].map((value) => [value]));
  }

  /** `prepare` takes the inputs by name. */
  const named =
    (prepare) =>
    (library, [message], _, [signature], [publicKey], [secretKey], [seed]) =>
      prepare(library, { message, signature, publicKey, secretKey, seed });

  const nodeVerifies = (crypto, { message, signature, publicKey }) =>
    crypto.verify(null, message, publicKey, signature);

  const STEPS = {
    keyPair: {
      judged: true,
      scheme: (scheme, { seed, publicKey }) => {
        const keyPair = scheme.keyPair ?? scheme.keygen;
        return { run: () => keyPair(seed), encode: (pair) => publicKey.equals(pair.publicKey) };
      },
      node26: (crypto, { message }) => ({
        run: () => crypto.generateKeyPairSync(keyType),
        encode: ({ publicKey, privateKey }) =>
          nodeVerifies(crypto, { message, publicKey, signature: crypto.sign(null, message, privateKey) }),
      }),
    },
    sign: {
      judged: true,
      memory: true,
      seconds: size === '128s' ? 1.2 : undefined,
      scheme: (scheme, { message, publicKey, secretKey }) => ({
        run: () => scheme.sign(message, secretKey),
        encode: (signature) => scheme.verify(signature, message, publicKey),
      }),
      node26(crypto, { message }) {
        const { publicKey, privateKey } = crypto.generateKeyPairSync(keyType);
        return {
          run: () => crypto.sign(null, message, privateKey),
          encode: (signature) => nodeVerifies(crypto, { message, publicKey, signature }),
        };
      },
    },
    verify: {
      verifies: 0,
      scheme:
        (scheme, { message, signature, publicKey }) =>
        () =>
          scheme.verify(signature, message, publicKey),
      node26(crypto, { message, signature, publicKey: key }) {
        const publicKey = crypto.createPublicKey({ key, format: 'raw-public', asymmetricKeyType: keyType });
        return () => nodeVerifies(crypto, { message, signature, publicKey });
      },
    },
  };

  return Object.entries(STEPS).map(([step, { scheme, node26, ...options }]) => {
    const name = `slhDsa.${step}/${set}`;
    const isSlow = size === '128s';
    return {
      name,
      inputs,
      ours: named((tricrypt, values) => scheme(schemeOf(tricrypt), values)),
      ...(isStandard && { node26: named(node26), crates: ['pqcrypto-sphincsplus'], operation: name }),
      ...(isStandard &&
        !isSlow && { rivals: { [NOBLE]: named((noble, values) => scheme(nobleOf(noble), values)) } }),
      ...((isSlow || !isStandard) && { levels: 'native' }),
      slow: isSlow,
      ...options,
    };
  });
}

module.exports = ['128f', '128s'].flatMap((size) =>
  ['SHA2', 'SHAKE', 'Gimli', 'Xoodyak'].flatMap((hash) => casesOf(hash, size)),
);
