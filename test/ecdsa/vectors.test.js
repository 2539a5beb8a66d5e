'use strict';

// The outside vectors for ECDSA, ECDH and SLIP-10.

const { createHash } = require('node:crypto');
const { keccak_256: keccak } = require('@noble/hashes/sha3.js');
const { secp256k1, p256, slip10, sha256 } = require('tricrypt');
const { codeOf, fromHex, hex, holdsForAll, vectorTest } = require('../support');
const { CURVES, checkRecoveries, checkVerdicts, toNumber, withLastByte } = require('./support');

const ANY_S = { prehashed: true, lowS: false };
const LOW_S = { prehashed: true, lowS: true };

/** An entry as a batch's item, with the verdict that it should get. */
const itemOf = (entry, valid, signature = entry.signature) => ({
  signature: fromHex(signature),
  message: fromHex(entry.digest),
  publicKey: fromHex(entry.publicKey),
  valid,
});

async function checkBothRules(t, scheme, entries) {
  const isValid = (entry) => entry.valid ?? true;
  const anyS = entries.map((entry) => itemOf(entry, isValid(entry)));
  await checkVerdicts(t, scheme, anyS, ANY_S, 'any s');
  const lowS = entries.map((entry) => itemOf(entry, isValid(entry) && entry.lowS));
  await checkVerdicts(t, scheme, lowS, LOW_S, 'low s');
}

function checkEcdh(t, scheme, entries) {
  const agrees = ({ secretKey, publicKey, x }) =>
    hex(scheme.sharedSecret(fromHex(secretKey), fromHex(publicKey))) === x;
  holdsForAll(t, entries, agrees, 'sharedSecret');
}

const recoveryOf = (entry, refused, offset = 0) => ({
  signature: withLastByte(fromHex(entry.signature), entry.recovery + offset),
  message: fromHex(entry.digest),
  publicKey: refused || entry.publicKey === null ? undefined : fromHex(entry.publicKey),
});

for (const { name, scheme } of CURVES) {
  vectorTest(`${name}: edge cases`, `ecdsa/edge-${name}.json`, async (t, file) => {
    const signs = (entry) => {
      const sign = (lowS) =>
        scheme.sign(fromHex(entry.digest), fromHex(entry.secretKey), {
          prehashed: true,
          format: 'recoverable',
          lowS,
          randomness: entry.extraEntropy && fromHex(entry.extraEntropy),
        });
      const low = sign(true);
      return low.equals(recoveryOf(entry).signature) && low.equals(sign(false)) !== entry.negated;
    };
    holdsForAll(t, file.sign, signs, 'sign');
    await checkBothRules(t, scheme, file.verify);

    const anyS = file.recover.map((entry) => recoveryOf(entry, false));
    checkRecoveries(t, scheme, anyS, ANY_S, 'any s');
    const lowS = file.recover.map((entry) => recoveryOf(entry, !entry.lowS));
    checkRecoveries(t, scheme, lowS, LOW_S, 'low s');

    const withEachId = anyS
      .filter(({ publicKey }) => publicKey)
      .flatMap((item) =>
        [0, 1, 2, 3].map((id) => ({
          ...item,
          signature: withLastByte(item.signature.subarray(0, 64), id),
          valid: id === item.signature[64],
        })),
      );
    await checkVerdicts(t, scheme, withEachId, { ...ANY_S, format: 'recoverable' }, 'only the right id');

    const multiplies = ({ scalar, timesG, timesPoint }) =>
      hex(scheme.keyPair(fromHex(scalar)).publicKey) === timesG &&
      hex(scheme.sharedSecret(fromHex(scalar), fromHex(file.point))) === timesPoint.slice(2);
    holdsForAll(t, file.multiples, multiplies, 'multiples');
    checkEcdh(t, scheme, file.ecdh);
  });
}

vectorTest('p256: RFC 6979', 'ecdsa/rfc6979.json', async (t, { secretKey, publicKey, vectors }) => {
  t.equal(hex(p256.keyPair(fromHex(secretKey), { compressed: false }).publicKey), publicKey);
  const signs = ({ message, signature, der, recovery }) => {
    const sign = (format) => p256.sign(fromHex(message), fromHex(secretKey), { format });
    return (
      hex(sign('compact')) === signature && hex(sign('der')) === der && sign('recoverable')[64] === recovery
    );
  };
  const withSha256 = vectors.filter(({ hash }) => hash === 'sha256');
  holdsForAll(t, withSha256, signs, 'sign');
  const entries = vectors.map((entry) => ({ ...entry, publicKey }));
  await checkBothRules(t, p256, entries);
});

vectorTest('p256: NIST CAVP', 'ecdsa/cavp-p256.json', async (t, { verify, keys, ecdh }) => {
  await checkBothRules(t, p256, verify);
  const messages = verify
    .filter(({ hash }) => hash === 'sha256')
    .map((entry) => ({ ...itemOf(entry, entry.valid), message: fromHex(entry.message) }));
  await checkVerdicts(t, p256, messages, undefined, 'whole messages');
  const judged = ({ publicKey, valid }) =>
    codeOf(() => p256.convertPublicKey(fromHex(publicKey))) === (valid ? 'no error' : 'ERR_TC_ENCODING');
  holdsForAll(t, keys, judged, 'keys');
  checkEcdh(t, p256, ecdh);
});

vectorTest('p256: passkeys', 'ecdsa/webauthn.json', async (t, { vectors }) => {
  const items = vectors.map((entry) => ({
    ...itemOf(entry, entry.valid ?? true, entry.der),
    message: Buffer.concat([fromHex(entry.authenticatorData), sha256(fromHex(entry.clientDataJSON))]),
  }));
  await checkVerdicts(t, p256, items, { format: 'der' }, 'assertions');
  await checkBothRules(t, p256, vectors);
});

vectorTest('secp256k1: DER', 'ecdsa/der.json', (t, { cases }) => {
  const reads = (from, field) => (entry) => {
    const convert = () => secp256k1.convertSignature(fromHex(entry.der), { from, to: 'compact' });
    return entry[field] === null ? codeOf(convert) === 'ERR_TC_ENCODING' : hex(convert()) === entry[field];
  };
  holdsForAll(t, cases, reads('der', 'strict'), 'strict');
  holdsForAll(t, cases, reads('laxDer', 'lax'), 'lax');
  const writes = ({ der, strict, bip66 }) =>
    bip66 && hex(secp256k1.convertSignature(fromHex(strict), { from: 'compact', to: 'der' })) === der;
  holdsForAll(
    t,
    cases.filter(({ strict }) => strict),
    writes,
    'writing',
  );

  // Nearly any r and s in range are a signature under the key that they recover.
  const message = Buffer.alloc(32, 1);
  const keyOf = (lax) =>
    [0, 2].map((id) => secp256k1.recover(withLastByte(fromHex(lax), id), message, ANY_S)).find(Boolean);
  const keyed = cases.map((entry) => ({ ...entry, key: entry.lax && keyOf(entry.lax) }));
  const someKey = keyed.find(({ key }) => key).key;
  const check = (format, field) => {
    const items = keyed.map(({ der, key, [field]: read }) => ({
      signature: fromHex(der),
      message,
      publicKey: key ?? someKey,
      valid: Boolean(key && read),
    }));
    return checkVerdicts(t, secp256k1, items, { ...ANY_S, format }, format);
  };
  return check('der', 'strict').then(() => check('laxDer', 'lax'));
});

for (const chain of ['bitcoin', 'zcash']) {
  vectorTest(`secp256k1: inputs on ${chain}`, `ecdsa/chain-${chain}.json`, async (t, { ecdsa }) => {
    const lax = ecdsa.map((entry) => itemOf(entry, true, entry.der));
    await checkVerdicts(t, secp256k1, lax, { ...ANY_S, format: 'laxDer' }, 'old blocks');
    const strict = ecdsa.map((entry) => itemOf(entry, entry.strictDer, entry.der));
    await checkVerdicts(t, secp256k1, strict, { ...ANY_S, format: 'der' }, 'blocks');
    const relayed = ecdsa.map((entry) => itemOf(entry, entry.strictDer && entry.lowS, entry.der));
    await checkVerdicts(t, secp256k1, relayed, { prehashed: true, format: 'der' }, 'relay');
    const converts = ({ der, signature }) =>
      hex(secp256k1.convertSignature(fromHex(der), { from: 'laxDer', to: 'compact' })) === signature;
    holdsForAll(t, ecdsa, converts, 'convertSignature');
  });
}

vectorTest('secp256k1: senders on Ethereum', 'ecdsa/chain-ethereum.json', async (t, { vectors }) => {
  const anyS = vectors.map((entry) => recoveryOf(entry, false, 27));
  checkRecoveries(t, secp256k1, anyS, { ...ANY_S, format: 'ethereum' }, 'ecrecover');
  const lowS = vectors.map((entry) => recoveryOf(entry, !entry.lowS));
  checkRecoveries(t, secp256k1, lowS, { prehashed: true }, 'since Homestead');
  const keys = await secp256k1.recoverManyAsync(anyS, { ...ANY_S, format: 'ethereum', compressed: false });
  holdsForAll(
    t,
    vectors,
    ({ sender }, i) => hex(keccak(keys[i].subarray(1))).slice(24) === sender,
    'senders',
  );
  await checkBothRules(t, secp256k1, vectors);
});

vectorTest('slip10: secp256k1 and P-256', 'ecdsa/slip10.json', (t, { vectors }) => {
  for (const { name, curve, seed, chains } of vectors) {
    const derive = (path) => slip10.derive(fromHex(seed), path, { curve });
    const derives = ({ path, parentFingerprint, ...expected }) => {
      const node = derive(path);
      const parent = path !== 'm' && sha256(derive(path.replace(/\/[^/]+$/, '')).publicKey);
      const fingerprint = parent
        ? toNumber(createHash('ripemd160').update(parent).digest().subarray(0, 4))
        : 0n;
      const same = ['secretKey', 'publicKey', 'chainCode'].every(
        (part) => hex(node[part]) === expected[part],
      );
      return same && fingerprint === BigInt(`0x${parentFingerprint}`);
    };
    holdsForAll(t, chains, derives, name);
  }
});
