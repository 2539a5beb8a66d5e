'use strict';

const { createHash } = require('node:crypto');
const { bls } = require('tricrypt');
const { codeOf, fromHex, hex, holdsForAll, vectorTest } = require('../support');
const { signersOf } = require('./support');

const toItem = ({ signature, message, publicKey, publicKeys }) => ({
  signature: fromHex(signature),
  message: fromHex(message),
  ...(publicKeys ? { publicKeys: publicKeys.map(fromHex) } : { publicKey: fromHex(publicKey) }),
});

/** What a call gives in hex, or null if it refuses its input. */
function resultOf(call) {
  let result = null;
  const code = codeOf(() => (result = hex(call())));
  return /^(no error|ERR_TC_(ENCODING|LENGTH))$/.test(code) ? result : code;
}

/** The parsed key, if it has one. */
function parsed(scheme, key) {
  codeOf(() => (key = new scheme.VerifyingKey(key)));
  return key;
}

const verifyAlone = (scheme, { signature, message, publicKey, publicKeys }) =>
  publicKeys
    ? scheme.verifyAggregate(signature, message, publicKeys)
    : scheme.verify(signature, message, publicKey);

const verifyLater = (scheme, { signature, message, publicKey, publicKeys }) =>
  publicKeys
    ? scheme.verifyAggregateAsync(signature, message, publicKeys)
    : scheme.verifyAsync(signature, message, publicKey);

/** Each case has its verdict alone, beside a valid item, and among all the others, with its keys in either form. */
async function checkVerdicts(t, suite, cases, label) {
  const { scheme, itemOf } = signersOf(suite, 1);
  const valid = itemOf(0, 'valid');
  const expected = cases.map((entry) => entry.valid ?? true);
  const invalid = expected.flatMap((verdict, i) => (verdict ? [] : [i]));
  const items = cases.map(toItem);
  const withParsed = items.map(({ publicKey, publicKeys, ...rest }) => ({
    ...rest,
    publicKey: publicKey && parsed(scheme, publicKey),
    publicKeys: publicKeys?.map((key) => parsed(scheme, key)),
  }));
  holdsForAll(t, items, (item, i) => verifyAlone(scheme, item) === expected[i], `${label}, alone`);
  holdsForAll(
    t,
    items,
    (item, i) => scheme.verifyBatch([valid, item]) === expected[i],
    `${label}, in a pair`,
  );
  t.deepEqual(scheme.findInvalid(items), invalid, `${label}, together`);
  t.deepEqual(
    await Promise.all(withParsed.map((item) => verifyLater(scheme, item))),
    expected,
    `${label}, gathered`,
  );
}

/** Runs the lists that a suite has. */
async function checkLists(t, suite, lists) {
  const scheme = bls(suite);
  const label = `${suite.variant} ${suite.scheme}`;
  const each = (name, holds) => lists[name] && holdsForAll(t, lists[name], holds, `${label}: ${name}`);
  each('sign', ({ secretKey, publicKey, message, signature }) => {
    const key = fromHex(secretKey);
    return (
      resultOf(() => scheme.sign(fromHex(message), key)) === signature &&
      resultOf(() => scheme.sign(fromHex(message), new scheme.SigningKey(key))) === signature &&
      (publicKey === undefined || hex(scheme.keyPair(key).publicKey) === publicKey)
    );
  });
  await checkVerdicts(t, suite, [...lists.verify, ...(lists.fastAggregateVerify ?? [])], label);
  each('aggregateVerify', ({ publicKeys, messages, signature, valid }) =>
    [fromHex, (key) => parsed(scheme, fromHex(key))].every((read) => {
      const pairs = messages.map((message, i) => ({
        message: fromHex(message),
        publicKey: read(publicKeys[i]),
      }));
      return scheme.verifyAggregateDistinct(fromHex(signature), pairs) === valid;
    }),
  );
  each(
    'aggregate',
    ({ signatures, sum }) => resultOf(() => scheme.aggregate(signatures.map(fromHex))) === sum,
  );
  each(
    'aggregateKeys',
    ({ publicKeys, sum }) => hex(scheme.aggregatePublicKeys(publicKeys.map(fromHex))) === sum,
  );
  each('possession', ({ secretKey, publicKey, proof, valid }) => {
    if (secretKey && hex(scheme.provePossession(fromHex(secretKey))) !== proof) return false;
    return scheme.verifyPossession(fromHex(proof), fromHex(publicKey)) === valid;
  });
  // An error of order 3 would slip through one weighted sum in three.
  each('batches', ({ name, items, invalid }) =>
    Array.from({ length: /repeat this/.test(name) ? 30 : 1 }, () => items.map(toItem)).every(
      (list) =>
        scheme.verifyBatch(list) === (invalid.length === 0) && `${scheme.findInvalid(list)}` === `${invalid}`,
    ),
  );
}

vectorTest('bls: all six suites', 'pairing/bls-suites.json', async (t, { suites }) => {
  for (const { variant, scheme, dst, ...lists } of suites) {
    await checkLists(t, { variant, scheme }, lists);
    const [{ secretKey, message, signature }] = lists.sign;
    t.equal(hex(bls({ variant, scheme, dst }).sign(fromHex(message), fromHex(secretKey))), signature, dst);
  }
});

/** A point is a signature if it is valid and compressed, and a key if it is also finite. */
function checkPoints(t, cases, size) {
  const [asKey, asSignature] = (size === 48 ? ['minPk', 'minSig'] : ['minSig', 'minPk']).map((variant) =>
    bls({ variant }),
  );
  const { signature, message, publicKey } = signersOf(
    { variant: size === 48 ? 'minPk' : 'minSig' },
    1,
  ).itemOf(0, '');
  const isRead = ({ bytes, valid }) => {
    const point = valid && bytes.length === 2 * size ? bytes : null;
    const key = point?.startsWith('c0') ? null : point;
    return (
      resultOf(() => asSignature.aggregate([fromHex(bytes)])) === point &&
      resultOf(() => new asKey.VerifyingKey(fromHex(bytes)).publicKey) === key &&
      resultOf(() => asKey.parsePublicKeys([...Array(7).fill(publicKey), fromHex(bytes)])[7].publicKey) ===
        key
    );
  };
  holdsForAll(t, cases, isRead, `points of ${size} bytes`);
  const items = cases.map(({ bytes }) => ({ signature, message, publicKey: fromHex(bytes) }));
  t.deepEqual(
    asKey.findInvalid([...items, { signature, message, publicKey }]),
    [...items.keys()],
    'in a batch',
  );
}

vectorTest("bls: Ethereum's tests", 'pairing/bls-ethereum.json', async (t, lists) => {
  await checkLists(t, { variant: 'minPk', scheme: 'pop' }, lists);
  checkPoints(t, lists.deserializeG1, 48);
  checkPoints(t, lists.deserializeG2, 96);
});

vectorTest('bls: encodings of keys and signatures', 'pairing/bls-points.json', (t, { G1, G2 }) => {
  checkPoints(t, G1, 48);
  checkPoints(t, G2, 96);
});

vectorTest(
  "bls: Chia's and Sui's signatures",
  'pairing/chain-chia-sui.json',
  async (t, { chia, chiaPossession, sui }) => {
    for (const { variant, scheme: name, items, sum } of [
      ...chia,
      ...sui.map((item) => ({ ...item, items: [item] })),
    ]) {
      const suite = { variant, scheme: name };
      await checkLists(t, suite, { sign: items, verify: items });
      if (!sum) continue;
      t.equal(hex(bls(suite).aggregate(items.map(({ signature }) => fromHex(signature)))), sum);
      t.ok(bls(suite).verifyAggregateDistinct(fromHex(sum), items.map(toItem)));
    }
    t.equal(hex(bls().provePossession(fromHex(chiaPossession.secretKey))), chiaPossession.proof);
    t.ok(bls().verifyPossession(fromHex(chiaPossession.proof), fromHex(chiaPossession.publicKey)));
  },
);

vectorTest("bls: drand's beacons", 'pairing/chain-drand.json', async (t, { vectors }) => {
  for (const { network, variant, dst, ...beacon } of vectors) {
    const forged = { ...beacon, message: beacon.randomness, valid: false };
    await checkVerdicts(t, { variant, scheme: 'basic', dst }, [beacon, forged], network);
    t.equal(createHash('sha256').update(fromHex(beacon.signature)).digest('hex'), beacon.randomness);
  }
});

vectorTest("bls: Ethereum's sync committee", 'pairing/chain-ethereum.json', async (t, { syncCommittee }) => {
  const scheme = bls();
  const encoded = syncCommittee.publicKeys.map(fromHex);
  const keys = await scheme.parsePublicKeysAsync(encoded);
  t.equal(hex(scheme.aggregatePublicKeys(keys)), syncCommittee.sum);
  const items = syncCommittee.updates.map(({ bits, message, signature }) => ({
    signature: fromHex(signature),
    message: fromHex(message),
    publicKeys: keys.filter((_, i) => (fromHex(bits)[i >> 3] >> (i & 7)) & 1),
  }));
  holdsForAll(t, items, (item) => verifyAlone(scheme, item), 'each update');
  const short = { ...items[0], publicKeys: items[0].publicKeys.slice(1) };
  const asBytes = { ...items[1], publicKeys: items[1].publicKeys.map((key) => key.publicKey) };
  t.deepEqual(await scheme.findInvalidAsync([...items, short, asBytes]), [items.length]);
});

vectorTest(
  'bls: key derivation',
  'pairing/eip2333.json',
  (t, { vectors, paths, keyGen, keyGenUnhashedSalt }) => {
    const scheme = bls();
    const secretAt = (seed, path) => hex(scheme.deriveKeyPair(fromHex(seed), path).secretKey);
    const isChild = ({ seed, master, index, child }) =>
      secretAt(seed) === master && secretAt(seed, `m/${index}`) === child;
    holdsForAll(t, vectors, isChild, 'masters and children');
    const isAtPath = ({ seed, path, secretKey, publicKey }) =>
      secretAt(seed, path) === secretKey &&
      hex(scheme.deriveKeyPair(fromHex(seed), path).publicKey) === publicKey;
    holdsForAll(t, paths, isAtPath, 'paths');
    const isGenerated = ({ seed, info, secretKey }) =>
      hex(
        scheme.keyGen(fromHex(seed), info === undefined ? { legacySalt: true } : { info: fromHex(info) })
          .secretKey,
      ) === secretKey;
    holdsForAll(t, [...keyGen, ...keyGenUnhashedSalt], isGenerated, 'KeyGen');
  },
);

vectorTest(
  "bls: the secret key 1 signs with a message's own point",
  'pairing/rfc9380.json',
  async (t, { suites }) => {
    const one = Buffer.alloc(32).fill(1, 31);
    for (const { group, dst, vectors } of suites.filter(({ suite }) => suite.endsWith('RO_'))) {
      const suite = { variant: group === 'G1' ? 'minSig' : 'minPk', scheme: 'basic', dst };
      const publicKey = hex(bls(suite).keyPair(one).publicKey);
      const items = vectors.map(({ message, compressed }) => ({
        secretKey: hex(one),
        publicKey,
        message,
        signature: compressed,
      }));
      await checkLists(t, suite, { sign: items, verify: items });
    }
  },
);
