'use strict';

const { column, publicKeyObject, rawPublicKey, secretKeyObject } = require('./support');

const ROWS = 16;

function exchangeCases(curve, width, { crates, keyPairCrates = crates, keyPairRivals, sharedRivals }) {
  const secrets = () => column('secret', ROWS, width);
  const peers = () =>
    column('peer', ROWS, width).map((secret) => rawPublicKey(secretKeyObject(curve, secret)));
  return [
    {
      name: `${curve}.keyPair`,
      rows: ROWS,
      inputs: () => [secrets()],
      ours:
        ({ [curve]: exchange }, keys) =>
        (row) =>
          exchange.keyPair(keys[row]).publicKey,
      rivals: keyPairRivals,
      crates: keyPairCrates,
    },
    {
      name: `${curve}.sharedSecret`,
      rows: ROWS,
      inputs: () => [secrets(), peers()],
      ours:
        ({ [curve]: exchange }, keys, publicKeys) =>
        (row) =>
          exchange.sharedSecret(keys[row], publicKeys[row]),
      rivals: {
        'node:crypto'(crypto, keys, publicKeys) {
          const pairs = keys.map((key, row) => ({
            privateKey: secretKeyObject(curve, key),
            publicKey: publicKeyObject(curve, publicKeys[row]),
          }));
          return (row) => crypto.diffieHellman(pairs[row]);
        },
        ...sharedRivals,
      },
      crates,
    },
  ];
}

const sodiumCall = (name) => ({
  'sodium-native':
    (sodium, ...columns) =>
    (row) => {
      const result = Buffer.allocUnsafe(32);
      sodium[name](result, ...columns.map((values) => values[row]));
      return result;
    },
});

const NOBLE = '@noble/curves/ed25519.js';

/** Successive multiples of a hashed point, and scalars below 2^252. */
function pointsAndScalars(count) {
  const step = require(NOBLE).ristretto255_hasher.hashToCurve(Buffer.from('tricrypt'));
  let point = step;
  return [
    Array.from({ length: count }, () => (point = point.add(step)).toBytes()),
    column('scalar', count, 32).map((scalar) => scalar.with(31, scalar[31] & 15)),
  ];
}

const decodeAll = ({ ristretto255 }, encoded) => encoded.map((bytes) => ristretto255.Point.fromBytes(bytes));

const fieldMultiply = (field, width) => ({
  name: `${field}.multiply/1024`,
  items: 1024,
  // A top byte below 64 keeps every element below the modulus.
  inputs: () =>
    ['a', 'b'].map((label) => [
      Buffer.concat(column(label, 1024, width).map((x) => x.with(-1, x.at(-1) & 63))),
    ]),
  ours:
    (tricrypt, [a], [b]) =>
    () =>
      tricrypt[field].multiply(a, b),
  crates: ['crrl'],
});

module.exports = [
  ...exchangeCases('x25519', 32, {
    crates: ['aws-lc-rs', 'crrl'],
    keyPairCrates: ['aws-lc-rs', 'crrl', 'curve25519-dalek'],
    keyPairRivals: sodiumCall('crypto_scalarmult_base'),
    sharedRivals: sodiumCall('crypto_scalarmult'),
  }),
  ...exchangeCases('x448', 56, { crates: ['crrl'] }),
  {
    name: 'ristretto255.multiply',
    rows: ROWS,
    inputs: () => pointsAndScalars(ROWS),
    ours(tricrypt, encoded, scalars) {
      const points = decodeAll(tricrypt, encoded);
      return (row) => points[row].multiply(scalars[row]);
    },
    rivals: {
      [NOBLE](noble, encoded, scalars) {
        const points = decodeAll(noble, encoded);
        const factors = scalars.map((scalar) => noble.ristretto255.Point.Fn.fromBytes(scalar));
        return (row) => points[row].multiply(factors[row]);
      },
    },
    crates: ['curve25519-dalek', 'crrl'],
  },
  {
    name: 'ristretto255.msmVartime/1024',
    items: 1024,
    inputs: () => pointsAndScalars(1024),
    ours(tricrypt, encoded, scalars) {
      const points = decodeAll(tricrypt, encoded);
      return () => tricrypt.ristretto255.Point.msmVartime(points, scalars);
    },
    crates: ['curve25519-dalek'],
  },
  fieldMultiply('field25519', 32),
  fieldMultiply('field448', 56),
];
