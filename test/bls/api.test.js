'use strict';

const test = require('tape');
const { bls, ed25519 } = require('tricrypt');
const { codeOf, hex, holdsForAll, seededBytes } = require('../support');
const { SUITES, VARIANTS, infinity, negated, noble, signersOf, withTorsion } = require('./support');

const ORDER = Buffer.from(noble.fields.Fr.ORDER.toString(16), 'hex');
const seed = seededBytes('seed', 32);

/** The code of the error that a call throws, with the index that it names. */
function refusalOf(call) {
  try {
    return call();
  } catch ({ code, index }) {
    return [code, index];
  }
}

test('bls: signs as @noble/curves does, under any tag', (t) => {
  const message = seededBytes('message', 70);
  for (const variant of VARIANTS) {
    const peer = variant === 'minPk' ? noble.longSignatures : noble.shortSignatures;
    for (const dst of ['a', seededBytes('tag', 255), seededBytes('tag', 256)]) {
      const scheme = bls({ variant, dst });
      const { secretKey, publicKey } = scheme.keyPair();
      t.equal(hex(publicKey), peer.getPublicKey(secretKey).toHex(), variant);
      t.equal(hex(scheme.sign(message, secretKey)), peer.sign(peer.hash(message, dst), secretKey).toHex());
    }
  }
  t.end();
});

test('bls: a secret key is from 1 to r - 1', (t) => {
  const scheme = bls();
  const uses = [
    scheme.keyPair,
    scheme.provePossession,
    (key) => new scheme.SigningKey(key),
    (key) => scheme.sign(seed, key),
    (key) => bls({ scheme: 'aug' }).sign(seed, key),
  ];
  for (const key of [Buffer.alloc(32), ORDER, Buffer.alloc(32, 0xff)]) {
    holdsForAll(t, uses, (use) => codeOf(() => use(key)) === 'ERR_TC_ENCODING', hex(key));
  }
  const [first, last] = [Buffer.alloc(32).fill(1, 31), Buffer.from(ORDER).fill(0, 31)];
  t.deepEqual(scheme.keyPair(last).publicKey, negated(scheme.keyPair(first).publicKey));
  t.notDeepEqual(scheme.keyPair(), scheme.keyPair());
  t.end();
});

test('bls: refuses bad options, seeds and paths', (t) => {
  const { deriveKeyPair, keyGen } = bls();
  for (const [code, call] of [
    ['ERR_TC_OPTION', () => bls({ variant: 'minpk' })],
    ['ERR_TC_OPTION', () => bls({ scheme: 'nul' })],
    ['ERR_TC_OPTION', () => bls().sign(seed, seed, { dst: 'a' })],
    ['ERR_TC_OPTION', () => bls().verifyBatch([], { dst: 'a' })],
    ['ERR_TC_TYPE', () => bls('minSig')],
    ['ERR_TC_LENGTH', () => bls({ dst: '' })],
    ['ERR_TC_LIMIT', () => bls({ dst: 'a'.repeat(65536) })],
    ['ERR_TC_LENGTH', () => keyGen(seed.subarray(1))],
    ['ERR_TC_OPTION', () => keyGen(seed, { legacySalt: 1 })],
    ['ERR_TC_LENGTH', () => deriveKeyPair(seed.subarray(1))],
    ['ERR_TC_TYPE', () => deriveKeyPair(seed, [0])],
    ['ERR_TC_LIMIT', () => deriveKeyPair(seed, `m${'/0'.repeat(256)}`)],
    ...['', 'M', 'm/', '0/1', "m/0'", 'm/-1', 'm/1.5', 'm/4294967296', 'm/1\n'].map((path) => [
      'ERR_TC_ENCODING',
      () => deriveKeyPair(seed, path),
    ]),
  ]) {
    t.equal(codeOf(call), code, String(call));
  }
  t.deepEqual(keyGen(seed, { info: 'é' }), keyGen(seed, { info: Buffer.from('é') }));
  t.end();
});

test('bls: keeps its own copy of a tag, which proofs of possession do not use', (t) => {
  const dst = Buffer.from('tag');
  const scheme = bls({ dst });
  const { secretKey, publicKey } = scheme.keyGen(seed);
  dst.fill(0);
  t.deepEqual(scheme.sign(seed, secretKey), bls({ dst: 'tag' }).sign(seed, secretKey));
  const proof = scheme.provePossession(new scheme.SigningKey(secretKey));
  t.ok(bls().verifyPossession(proof, new scheme.VerifyingKey(publicKey)));
  t.notOk(scheme.verifyPossession(scheme.sign(publicKey, secretKey), publicKey));
  t.end();
});

test('bls: only the scheme pop takes many keys for one message', (t) => {
  for (const name of ['basic', 'aug']) {
    const { scheme, itemOf } = signersOf({ scheme: name }, 1);
    const { publicKey, ...item } = itemOf(0, '');
    t.deepEqual(
      Object.keys(bls()).filter((member) => !(member in scheme)),
      ['verifyAggregate', 'verifyAggregateAsync', 'provePossession', 'verifyPossession'],
    );
    t.equal(
      codeOf(() => scheme.verifyBatch([{ ...item, publicKeys: [publicKey] }])),
      'ERR_TC_OPTION',
    );
    t.equal(
      codeOf(() => bls().verifyBatch([{ ...item, publicKey, publicKeys: [publicKey] }])),
      'ERR_TC_TYPE',
    );
  }
  t.end();
});

test('bls: keys belong to a variant', (t) => {
  const [minPk, minSig] = VARIANTS.map((variant) => bls({ variant }));
  const { secretKey, publicKey } = minPk.keyGen(seed);
  const [signer, verifier] = [new minPk.SigningKey(secretKey), ...minPk.parsePublicKeys([publicKey])];
  t.ok(verifier instanceof minPk.VerifyingKey);
  t.deepEqual([signer.publicKey, verifier.publicKey], [publicKey, publicKey]);
  const augmented = bls({ scheme: 'aug' });
  t.ok(augmented.verify(augmented.sign(seed, signer), seed, verifier), 'its schemes share them');
  for (const call of [
    () => minSig.sign(seed, signer),
    () => minSig.verify(seed, seed, verifier),
    () => minSig.aggregatePublicKeys([verifier]),
    () => ed25519.verify(seed, seed, verifier),
    () => new minPk.VerifyingKey(),
    () => minPk.aggregate([verifier]),
  ]) {
    t.equal(codeOf(call), 'ERR_TC_TYPE', String(call));
  }
  signer.destroy();
  t.equal(
    codeOf(() => minPk.provePossession(signer)),
    'ERR_TC_STATE',
  );
  t.end();
});

test('bls: a list names its first bad member', async (t) => {
  for (const variant of VARIANTS) {
    const { scheme, itemOf } = signersOf({ variant }, 1);
    const { signature, publicKey } = itemOf(0, '');
    const key = new scheme.VerifyingKey(publicKey);
    const after = (good, bad) => [...Array(37).fill(good), bad, seed];
    const BAD = ['ERR_TC_ENCODING', 37];
    for (const spoil of [
      withTorsion,
      (bytes) => bytes.subarray(1),
      (bytes) => Buffer.alloc(bytes.length, 0x9f),
    ]) {
      t.deepEqual(
        refusalOf(() => scheme.aggregate(after(signature, spoil(signature)))),
        BAD,
      );
      t.deepEqual(
        refusalOf(() => scheme.aggregatePublicKeys(after(key, spoil(publicKey)))),
        BAD,
      );
    }
    const error = await scheme
      .parsePublicKeysAsync(after(publicKey, infinity(publicKey.length)))
      .catch((e) => e);
    t.deepEqual(
      [error.code, error.index, error.message],
      [...BAD, 'publicKeys[37] is the point at infinity'],
    );
    t.equal(
      codeOf(() => scheme.aggregate([])),
      'ERR_TC_LENGTH',
    );
    t.equal(
      codeOf(() => scheme.aggregatePublicKeys([])),
      'ERR_TC_LENGTH',
    );
    t.deepEqual(scheme.parsePublicKeys([]), []);
  }
});

test('bls: a sum of many is the multiple that it should be', async (t) => {
  const scheme = bls({ variant: 'minSig' });
  const keyOf = (number) => Buffer.from(number.toString(16).padStart(64, '0'), 'hex');
  const signatureOf = (number) => scheme.sign(seed, keyOf(number));
  // Infinity is quick to decode, and takes the list past the points that are decoded at a time.
  const signatures = [...Array(40).fill(signatureOf(2)), ...Array(4060).fill(infinity(48)), signatureOf(5)];
  t.deepEqual(
    [scheme.aggregate(signatures), await scheme.aggregateAsync(signatures)],
    Array(2).fill(signatureOf(85)),
  );
  t.deepEqual(
    refusalOf(() => scheme.aggregate([...signatures, seed])),
    ['ERR_TC_ENCODING', 4101],
  );

  const [one, three, sum] = [1, 3, 1 + 3 * 1100].map((number) => scheme.keyPair(keyOf(number)).publicKey);
  t.deepEqual(scheme.aggregatePublicKeys([...Array(1100).fill(new scheme.VerifyingKey(three)), one]), sum);
});

test('bls: one signature on many messages', (t) => {
  for (const suite of SUITES) {
    const { scheme, itemOf } = signersOf(suite, 3);
    const label = `${suite.variant} ${suite.scheme}`;
    // Enough for a second Miller loop, with a repeat that only the table of all messages can show.
    const items = Array.from({ length: suite.scheme === 'basic' ? 34 : 3 }, (_, i) => itemOf(i % 3, i));
    items[1].publicKey = new scheme.VerifyingKey(items[1].publicKey);
    const verify = (signed, claimed = signed) =>
      scheme.verifyAggregateDistinct(scheme.aggregate(signed.map(({ signature }) => signature)), claimed);
    t.ok(verify(items), label);
    t.notOk(verify(items, items.slice(1)), `${label}: one missing`);
    t.equal(verify([...items, itemOf(1, 0)]), suite.scheme !== 'basic', `${label}: a message twice`);
    if (suite.scheme === 'pop') {
      const [{ signature, message, publicKey }] = items;
      const cancelling = [publicKey, negated(publicKey)].map((key) => ({ message, publicKey: key }));
      t.ok(scheme.verifyAggregateDistinct(infinity(signature.length), cancelling), `${label}: infinity`);
      t.notOk(
        scheme.verifyAggregateDistinct(Buffer.alloc(signature.length), cancelling),
        `${label}: no point`,
      );
    }
    t.notOk(scheme.verifyAggregateDistinct(infinity(items[0].signature.length), []), `${label}: none`);
  }
  t.end();
});
