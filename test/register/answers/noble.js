'use strict';

const { bytesOf, chooser, fromHex, toHex } = require('./odd-values');

const [SECRET, DIGEST] = [bytesOf('secret', 32), bytesOf('digest', 32)];

const OPTION_VALUES = {
  lowS: [true, false, undefined, null, 0],
  prehash: [true, false, undefined, 1],
  format: ['compact', 'der', 'recovered', 'js', 'toString', undefined, null],
  extraEntropy: [true, false, undefined, null, bytesOf('extra', 32), bytesOf('extra', 7), 'ab'.repeat(32)],
};

const numbersIn = (text) => [text.slice(0, 64), text.slice(64)].map((half) => BigInt(`0x0${half}`));

function toDer(compact) {
  const element = (tag, body) => `${tag}${toHex([body.length / 2])}${body}`;
  const integer = (number) =>
    element('02', `00${number.toString(16).padStart(64, '0')}`.replace(/^(00)+(?=[0-7])/, ''));
  return fromHex(element('30', numbersIn(compact).map(integer).join('')));
}

function callOrdinarily({ fast, misuse }, name, curve, calls) {
  const keygens = curve.keygen ? [['keygen'], ['keygen', bytesOf('seed', name === 'ed25519' ? 32 : 48)]] : [];
  for (const [member, ...args] of [...calls, ...keygens]) {
    fast(`${name}.${member}`, curve[member], ...args);
    misuse(`${name}.${member}`, curve[member], ...args);
  }
}

function callEd25519(suite, curve) {
  const { vectors, sample, edge, fast } = suite;
  const valid = [curve.sign(DIGEST, SECRET), DIGEST, curve.getPublicKey(SECRET)];
  callOrdinarily(suite, 'ed25519', curve, [
    ['getPublicKey', SECRET],
    ['sign', DIGEST, SECRET],
    ['verify', ...valid],
  ]);
  fast('ed25519.verify without zip215', curve.verify, ...valid, { zip215: false });
  sample(vectors.ed25519Verify).forEach((item, i) => {
    const args = [item.signature, item.message, item.publicKey].map(fromHex);
    edge(`ed25519.verify ${i}`, curve.verify, ...args);
    edge(`ed25519.verify ${i} without zip215`, curve.verify, ...args, { zip215: false });
  });
  for (const { message, secretKey } of sample(vectors.ed25519Sign)) {
    fast(`ed25519.sign by ${secretKey}`, curve.sign, fromHex(message), fromHex(secretKey));
  }
}

function callSigning(suite, curve) {
  const { isAtLeast, vectors, sample, edge, fast } = suite;
  const signature = curve.sign(DIGEST, SECRET);
  const publicKey = curve.getPublicKey(SECRET);
  callOrdinarily(suite, 'secp256k1', curve, [
    ['getPublicKey', SECRET, false],
    ['sign', DIGEST, SECRET],
    ['verify', signature.toCompactRawBytes?.() ?? signature, DIGEST, publicKey],
  ]);
  if (!isAtLeast('2.0.0')) {
    fast('sign of hex', curve.sign, toHex(DIGEST), toHex(SECRET), { lowS: true });
    fast('verify of a Signature', curve.verify, signature, DIGEST, publicKey);
    fast('verify of r and s', curve.verify, { ...signature }, DIGEST, publicKey, { lowS: true });
    fast('verify of DER', curve.verify, signature.toDERHex(), DIGEST, publicKey);
    for (const r of [signature.r + 2n ** 256n, -signature.r, String(signature.r)]) {
      edge(`verify with an r of ${r}`, curve.verify, { ...signature, r }, DIGEST, publicKey);
    }
  }
  if (isAtLeast('1.4.0'))
    fast('sign with no extra entropy', curve.sign, DIGEST, SECRET, { extraEntropy: false });
  for (const secret of vectors.ecdsaSecrets) {
    edge(`getPublicKey of ${secret}`, curve.getPublicKey, fromHex(secret));
    edge(`sign by ${secret}`, curve.sign, DIGEST, fromHex(secret));
  }
  vectors.ecdsaSign.forEach(({ digest, secretKey }, i) => {
    for (const lowS of sample([true, false])) {
      edge(`sign ${i}, lowS ${lowS}`, curve.sign, fromHex(digest), fromHex(secretKey), {
        prehash: false,
        lowS,
      });
    }
  });
}

function callWithOptions({ sample, edge }, curve) {
  const choose = chooser('options');
  const single = Object.entries(OPTION_VALUES).flatMap(([name, values]) =>
    values.map((value) => ({ [name]: value })),
  );
  const mixed = Array.from({ length: 40 }, () => ({
    ...choose(single),
    ...choose(single),
    ...choose(single),
  }));
  const signature = curve.sign(DIGEST, SECRET);
  const forms = signature.toDERRawBytes
    ? [
        signature,
        signature.toCompactRawBytes(),
        signature.toDERRawBytes(),
        curve.sign(DIGEST, SECRET, { prehash: true }),
      ]
    : ['compact', 'der', 'recovered'].map((format) => curve.sign(DIGEST, SECRET, { format }));
  const publicKey = curve.getPublicKey(SECRET);
  for (const options of [...single, ...sample(mixed)]) {
    const label = JSON.stringify(Object.entries(options));
    edge(`sign with ${label}`, curve.sign, DIGEST, SECRET, options);
    forms.forEach((form, i) =>
      edge(`verify form ${i} with ${label}`, curve.verify, form, DIGEST, publicKey, options),
    );
    if (curve.recoverPublicKey)
      edge(`recover with ${label}`, curve.recoverPublicKey, forms[2], DIGEST, options);
  }
  Object.prototype.prehash = signature.toDERRawBytes !== undefined;
  edge('sign with an option on every object', curve.sign, DIGEST, SECRET, {});
  delete Object.prototype.prehash;
}

function callVerifying({ vectors, sample, edge }, curve) {
  [...vectors.ecdsaAlways, ...sample(vectors.ecdsaVerify)].forEach(
    ({ signature, digest, publicKey, recovery = 0 }, i) => {
      const verify = (form, bytes, options) =>
        edge(`verify ${i}, ${form}`, curve.verify, bytes, fromHex(digest), fromHex(publicKey), {
          prehash: false,
          ...options,
        });
      verify('compact', fromHex(signature));
      verify('any s', fromHex(signature), { lowS: false });
      verify('DER', toDer(signature), { format: 'der', lowS: false });
      verify('with an id', fromHex(`0${recovery}${signature}`), { format: 'recovered' });
      if (i < vectors.ecdsaAlways.length) verify('named compact', fromHex(signature), { format: 'compact' });
    },
  );
}

function callRecovery({ vectors, sample, edge, fast, misuse }, curve) {
  const { Signature, Point = curve.ProjectivePoint } = curve;
  const recoverPoint = (text, id, digest) => {
    const point = new Signature(...numbersIn(text)).addRecoveryBit(id).recoverPublicKey(digest);
    return [point, point instanceof Point, point.toHex(false)];
  };
  const { signature, digest } = vectors.ecdsaAlways[0];
  (Object.isFrozen(Signature.prototype) ? edge : fast)(
    'the method',
    recoverPoint,
    signature,
    0,
    fromHex(digest),
  );
  misuse('the method', (...args) => recoverPoint(signature, ...args), 0, fromHex(digest));
  for (const self of [undefined, {}, new Signature(1n, 1n)]) {
    edge('the method of another object', () => Signature.prototype.recoverPublicKey.call(self, DIGEST));
  }
  if (curve.recoverPublicKey) {
    fast('recoverPublicKey', curve.recoverPublicKey, fromHex(`00${signature}`), DIGEST);
    misuse('recoverPublicKey', curve.recoverPublicKey, fromHex(`00${signature}`), DIGEST);
  }
  sample(vectors.ecdsaRecover).forEach((item, i) => {
    edge(`recover ${i}`, recoverPoint, item.signature, item.recovery, fromHex(item.digest));
    if (!curve.recoverPublicKey) return;
    const bytes = Uint8Array.of(item.recovery, ...fromHex(item.signature));
    edge(`recover ${i} as bytes`, curve.recoverPublicKey, bytes, fromHex(item.digest), { prehash: false });
  });
}

function makeCalls(suite, { ed25519 }, { secp256k1 }) {
  callEd25519(suite, ed25519);
  for (const part of [callSigning, callWithOptions, callVerifying, callRecovery]) part(suite, secp256k1);
}

module.exports = { files: ['ed25519.js', 'secp256k1.js'], makeCalls };
