'use strict';

const { bytesOf, fromHex, log } = require('./odd-values');

function makeCalls({ isAtLeast, vectors, sample, edge, fast, misuse }, { default: nacl }) {
  const [seed, message] = [bytesOf('seed', 32), bytesOf('message', 70)];
  const { publicKey, secretKey } = nacl.sign.keyPair.fromSeed(seed);
  const signed = nacl.sign(message, secretKey);
  const ordinary = {
    sign: [message, secretKey],
    'sign.detached': [message, secretKey],
    'sign.open': [signed, publicKey],
    'sign.detached.verify': [message, signed.slice(0, 64), publicKey],
    'sign.keyPair': [],
    'sign.keyPair.fromSeed': [seed],
    'box.keyPair': [],
    'box.keyPair.fromSecretKey': [seed],
    scalarMult: [seed, bytesOf('point', 32)],
    'scalarMult.base': [seed],
    hash: [message],
  };
  for (const [name, args] of Object.entries(ordinary)) {
    const call = name.split('.').reduce((owner, step) => owner[step], nacl);
    (/^sign(\.detached)?$/.test(name) && !isAtLeast('1.0.3') ? edge : fast)(name, call, ...args);
    misuse(name, call, ...args);
  }

  sample(vectors.ed25519Verify).forEach((item, i) => {
    const key = fromHex(item.publicKey);
    edge(`verify ${i}`, nacl.sign.detached.verify, fromHex(item.message), fromHex(item.signature), key);
    if (i % 8 === 0) edge(`open ${i}`, nacl.sign.open, fromHex(item.signature + item.message), key);
  });
  for (const item of sample(vectors.ed25519Sign)) {
    edge(
      `sign by ${item.publicKey}`,
      nacl.sign,
      fromHex(item.message),
      fromHex(item.secretKey + item.publicKey),
    );
  }
  for (const point of vectors.x25519Points)
    edge(`scalarMult of ${point}`, nacl.scalarMult, seed, fromHex(point));
  fast('open of an empty message', nacl.sign.open, nacl.sign(new Uint8Array(0), secretKey), publicKey);

  nacl.randomBytes = () => log.push('a replaced randomBytes');
  nacl.hash = () => log.push('a replaced hash');
  fast('sign.keyPair beside replaced functions', nacl.sign.keyPair);
  edge('sign beside replaced functions', nacl.sign, message, secretKey);
  const generators = [(bytes, count) => bytes.fill(log.push(bytes.length, count)), () => null.fails];
  for (const generator of generators) {
    edge('setPRNG', nacl.setPRNG, generator);
    for (const owner of ['sign', 'box']) edge(`${owner}.keyPair after setPRNG`, nacl[owner].keyPair);
  }
}

module.exports = { files: ['nacl-fast.js'], makeCalls };
