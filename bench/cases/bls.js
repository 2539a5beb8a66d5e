'use strict';
// BLS in Ethereum's suite. Every contestant checks each point that it is given as bytes.

const { ED25519_BATCH, VOTES } = require('../results/votes');
const { MESSAGES, toItems } = require('./signed');
const { column, eachRow, timeAbort } = require('./support');

const ROWS = 16;
const BATCH = 64;
const COMMITTEE = 512;
const BLST = '@chainsafe/blst';
const HERUMI = 'bls-eth-wasm';
const NOBLE = '@noble/curves/bls12-381.js';
const TAG = 'BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_';

const signers = (count) => column('seed', count, 32).map((seed) => require(BLST).SecretKey.fromKeygen(seed));
const toBytes = (objects) => objects.map((object) => Buffer.from(object.toBytes()));
const keysOf = (secrets) => toBytes(secrets.map((secret) => secret.toPublicKey()));

/** Signatures, messages and keys, made by blst. The rows take turns among `distinct` messages. */
function toVerify(count, distinct = count) {
  const [secrets, texts] = [signers(count), column('message', distinct, 32)];
  const messages = secrets.map((_, row) => texts[row % distinct]);
  return [toBytes(secrets.map((secret, row) => secret.sign(messages[row]))), messages, keysOf(secrets)];
}

/** One aggregate and its message, the committee's keys, and the same votes in Ed25519. */
function toCount(count) {
  const [signatures, [message], keys] = toVerify(count, 1);
  const sodium = require('sodium-native');
  const votes = column('seed', count, 32).map((seed) => {
    const [key, secret, signature] = [32, 64, 64].map((size) => Buffer.alloc(size));
    sodium.crypto_sign_seed_keypair(key, secret, seed);
    sodium.crypto_sign_detached(signature, message, secret);
    return Buffer.concat([signature, key]);
  });
  return [toBytes([require(BLST).aggregateSerializedSignatures(signatures)]), [message], keys, votes];
}

const withHerumi =
  (prepare) =>
  async (herumi, ...columns) => {
    await herumi.init(herumi.BLS12_381);
    herumi.verifyPublicKeyOrder(true);
    herumi.verifySignatureOrder(true);
    const read = (Type) => (bytes) => {
      const object = new Type();
      object.deserialize(bytes);
      return object;
    };
    const [secret, key, signature] = [herumi.SecretKey, herumi.PublicKey, herumi.Signature].map(read);
    return prepare({ secret, key, signature }, ...columns);
  };

const blstVerify = (blst, signature, message, key) =>
  blst.verify(message, blst.PublicKey.fromBytes(key, true), blst.Signature.fromBytes(signature, true));

const blstBatch = (blst, signatures, messages, keys) => () =>
  blst.verifyMultipleAggregateSignatures(
    messages.map((msg, row) => ({
      msg,
      pk: blst.PublicKey.fromBytes(keys[row], true),
      sig: blst.Signature.fromBytes(signatures[row], true),
    })),
  );

/** Gives a contestant the scheme in the place of the library. */
const withScheme =
  (prepare) =>
  ({ bls }, ...columns) =>
    prepare(bls(), ...columns);

const batchOf = (name, distinct) => ({
  name: `bls.${name}/${BATCH}`,
  items: BATCH,
  inputs: () => toVerify(BATCH, distinct),
  verifies: MESSAGES,
  ours: withScheme((scheme, ...columns) => {
    const items = toItems(...columns);
    return () => scheme.verifyBatch(items);
  }),
  crates: ['blst'],
  levels: 'native',
  seconds: 0.5,
  slow: true,
});

/** The first `bad` rows have their signatures swapped in pairs. */
const findInvalid = (variant, bad) => ({
  ...batchOf(`findInvalid.${variant}`),
  inputs() {
    const [signatures, ...rest] = toVerify(BATCH);
    return [signatures.map((signature, row) => (row < bad ? signatures[row ^ 1] : signature)), ...rest];
  },
  verifies: undefined,
  check: (verdicts) => verdicts.equals(Buffer.alloc(BATCH, 1).fill(0, 0, bad)),
  ours: withScheme((scheme, ...columns) => {
    const items = toItems(...columns);
    return {
      run: () => scheme.findInvalid(items),
      encode: (invalid) => items.map((_, row) => !invalid.includes(row)),
    };
  }),
  operation: 'bls.findInvalid',
  levels: 'top',
  seconds: 0.3,
});

const COMMITTEE_RIVALS = {
  crates: ['blst'],
  rivals: {
    [BLST](blst, [signature], [message], keys) {
      const parsed = keys.map((key) => blst.PublicKey.fromBytes(key));
      return () => blst.fastAggregateVerify(message, parsed, blst.Signature.fromBytes(signature, true));
    },
  },
};

const votes = (count) => ({
  name: `${VOTES}/${count}`,
  inputs: () => toCount(count),
  verifies: MESSAGES,
  ours: withScheme((scheme, [signature], [message], keys) => {
    const parsed = scheme.parsePublicKeys(keys);
    return () => scheme.verifyAggregate(signature, message, parsed);
  }),
  references: {
    [ED25519_BATCH]({ ed25519 }, _, [message], __, rows) {
      const items = rows.map((row) => ({
        signature: row.subarray(0, 64),
        message,
        publicKey: row.subarray(64),
      }));
      return () => ed25519.verifyBatch(items);
    },
  },
  levels: 'native',
  ...(count === COMMITTEE ? COMMITTEE_RIVALS : { seconds: 0.15, slow: true }),
});

module.exports = [
  {
    name: 'bls.sign/32B',
    rows: ROWS,
    inputs: () => [column('message', ROWS, 32), toBytes(signers(ROWS))],
    ours: withScheme(eachRow((scheme, message, secret) => scheme.sign(message, secret))),
    rivals: {
      [BLST]: eachRow((blst, message, secret) => blst.SecretKey.fromBytes(secret).sign(message).toBytes()),
      [HERUMI]: withHerumi(eachRow((read, message, secret) => read.secret(secret).sign(message).serialize())),
    },
    crates: ['blst'],
  },
  {
    name: 'bls.verify/32B',
    rows: ROWS,
    inputs: () => toVerify(ROWS),
    verifies: MESSAGES,
    ours: withScheme(eachRow((scheme, ...claim) => scheme.verify(...claim))),
    rivals: {
      [BLST]: eachRow(blstVerify),
      [HERUMI]: withHerumi(
        eachRow((read, signature, message, key) => read.key(key).verify(read.signature(signature), message)),
      ),
      [NOBLE]: eachRow(({ bls12_381: { longSignatures } }, signature, message, key) =>
        longSignatures.verify(signature, longSignatures.hash(message, TAG), key),
      ),
    },
    crates: ['blst'],
  },
  { ...batchOf('verifyBatch'), rivals: { [BLST]: blstBatch } },
  batchOf('verifyBatch.oneMessage', 1),
  findInvalid('2bad', 2),
  findInvalid('allBad', BATCH),
  ...[8, 32, 128, COMMITTEE].map(votes),
  {
    name: 'bls.parsePublicKeys/256',
    items: 256,
    inputs: () => [keysOf(signers(256))],
    ours: withScheme((scheme, keys) => ({
      run: () => scheme.parsePublicKeys(keys),
      encode: (parsed) => parsed.map(({ publicKey }) => publicKey),
    })),
    crates: ['blst'],
    levels: 'native',
    slow: true,
  },
  {
    name: 'bls.verifyBatchAsync.abort/2048',
    inputs: () => toVerify(256),
    judged: true,
    latency: true,
    ours: withScheme((scheme, ...columns) => {
      const items = Array(8)
        .fill(toItems(...columns))
        .flat();
      return () => timeAbort((signal) => scheme.verifyBatchAsync(items, { signal }), 5);
    }),
    slow: true,
  },
  {
    name: 'compat.blst.verify/32B',
    entry: 'tricrypt/compat/blst',
    rows: ROWS,
    inputs: () => toVerify(ROWS),
    verifies: MESSAGES,
    ours: eachRow(blstVerify),
    rivals: { [BLST]: eachRow(blstVerify) },
    levels: 'top',
  },
];
