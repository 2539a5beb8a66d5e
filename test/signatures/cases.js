'use strict';

// Crafted Ed25519 signatures, and a plain reading of each rule set to judge them, on noble's point arithmetic.

const { ed25519, ED25519_TORSION_SUBGROUP } = require('@noble/curves/ed25519.js');
const { bytesToNumberLE, numberToBytesLE } = require('@noble/curves/utils.js');
const { sha512 } = require('@noble/hashes/sha2.js');
const { fromHex, seededBytes } = require('../support');

const { Point } = ed25519;
const { p: P, n: L } = Point.CURVE();
const SIGN_BIT = 1n << 255n;

const encode = (number) => Buffer.from(numberToBytesLE(number, 32));
const times = (point, scalar) => point.multiplyUnsafe(scalar % L);
const challenge = (r, key, message, hash) => bytesToNumberLE(hash(Buffer.concat([r, key, message]))) % L;

/** What each rule set asks of a signature's facts, once both of its points decode. */
const RULE_SETS = {
  zip215: (is) => is.reduced && is.close,
  rfc8032: (is) => RULE_SETS.zip215(is) && is.key.canonical && is.r.canonical,
  algorand: (is) => RULE_SETS.rfc8032(is) && !is.key.small,
  simd0376: (is) => RULE_SETS.algorand(is) && !is.r.small,
  cofactorless: (is) => is.reduced && is.exact && is.r.canonical,
  strict: (is) => RULE_SETS.simd0376(is) && is.exact,
  legacy: (is) => is.short && is.exact && is.r.canonical,
};
const RULES = Object.keys(RULE_SETS);

function decode(bytes) {
  try {
    const point = Point.fromBytes(bytes, true);
    return { point, canonical: bytes.equals(point.toBytes()), small: point.isSmallOrder() };
  } catch {
    return undefined;
  }
}

/** An item with its verdict under each rule set. */
function judged(item, hash = sha512) {
  const rBytes = item.signature.subarray(0, 32);
  const [key, r] = [item.publicKey, rBytes].map(decode);
  const s = bytesToNumberLE(item.signature.subarray(32));
  const k = challenge(rBytes, item.publicKey, item.message, hash);
  const error = key && r && times(Point.BASE, s).subtract(times(key.point, k)).subtract(r.point);
  const facts = {
    key,
    r,
    reduced: s < L,
    short: s < 2n ** 253n,
    exact: error?.is0(),
    close: error?.isSmallOrder(),
  };
  const verdicts = RULES.map((name) => [name, Boolean(error) && RULE_SETS[name](facts)]);
  return { ...item, keyDecodes: Boolean(key), verdicts: Object.fromEntries(verdicts) };
}

// A part is an encoding, with the logarithm of its point's prime-order component and the multiple of a generator
// of the small points that is its other component.
const GENERATOR = ED25519_TORSION_SUBGROUP.map((text) => Point.fromHex(text)).find(
  (point) => !point.double().double().is0(),
);
const part = (log, torsion) => ({
  log,
  torsion,
  bytes: Buffer.from(times(Point.BASE, log).add(times(GENERATOR, torsion)).toBytes()),
});
const EIGHT = [0n, 1n, 2n, 3n, 4n, 5n, 6n, 7n];
const randomLog = (name) => bytesToNumberLE(seededBytes(name, 64)) % L;
const SMALL = EIGHT.map((torsion) => part(0n, torsion));
const MIXED_KEYS = EIGHT.map((torsion) => part(randomLog('key'), torsion));
const MIXED_NONCES = EIGHT.map((torsion) => part(randomLog('nonce'), torsion));
const NON_CANONICAL = [P, P + SIGN_BIT, P + 1n, P + 1n + SIGN_BIT, 1n + SIGN_BIT, P - 1n + SIGN_BIT]
  .map(encode)
  .map((bytes) => ({ ...SMALL.find((small) => small.bytes.equals(decode(bytes).point.toBytes())), bytes }));
/** No point has y = 2. Signed as if it were the identity, which is what a decoder leaves behind. */
const OFF_CURVE = { log: 0n, torsion: 0n, bytes: encode(2n) };

/** Signs for `key` and `r`, with a message that makes the small-order error vanish, or not, where one can. */
function craft(key, r, exact, hash, changeS = (s) => s) {
  for (let attempt = 0; ; attempt++) {
    const message = Buffer.from(`attempt ${attempt}`);
    const k = challenge(r.bytes, key.bytes, message, hash);
    if (((k * key.torsion + r.torsion) % 8n === 0n) !== exact && attempt < 40) continue;
    const signature = Buffer.concat([r.bytes, encode(changeS((r.log + k * key.log) % L))]);
    return judged({ signature, message, publicKey: key.bytes }, hash);
  }
}

function craftCases(hash = sha512) {
  const [key, nonce] = [MIXED_KEYS[0], MIXED_NONCES[0]];
  const odd = [...SMALL, ...NON_CANONICAL, OFF_CURVE];
  const pairs = [
    ...odd.flatMap((point) => [
      [point, nonce],
      [MIXED_KEYS[1], point],
    ]),
    ...EIGHT.flatMap((i) => [
      [key, MIXED_NONCES[i]],
      [MIXED_KEYS[i], nonce],
      [MIXED_KEYS[3], MIXED_NONCES[i]],
    ]),
  ];
  // With the identity as the key, any S is right for R = [S]B.
  const edges = [0n, L - 1n, L, L + 1n, 2n ** 253n - 1n, 2n ** 253n, 2n ** 255n + 5n, 2n ** 256n - 1n];
  const changes = [(s) => s + L, (s) => s + 2n * L, (s) => s + 1n, (s) => s - 1n];
  return [
    ...pairs.flatMap(([a, r]) => [craft(a, r, true, hash), craft(a, r, false, hash)]),
    ...edges.map((s) => craft(SMALL[0], part(s, 0n), true, hash, () => s)),
    ...changes.map((change) => craft(key, nonce, true, hash, change)),
    // Right for a verifier that ignored the sign of R, or a key's trailing byte.
    craft(key, { ...nonce, bytes: part(L - nonce.log, 0n).bytes }, true, hash),
    craft({ ...key, bytes: Buffer.concat([key.bytes, Buffer.of(0)]) }, nonce, true, hash),
  ];
}

/** Honest items, from `keys` different keys in turn. */
function honestItems(scheme, count, { keys = count, options } = {}) {
  const size = scheme.keyPair().secretKey.length;
  const signers = Array.from(
    { length: keys },
    (_, i) => new scheme.SigningKey(seededBytes(`key ${i}`, size)),
  );
  return Array.from({ length: count }, (_, i) => {
    const message = seededBytes(`message ${i}`, (i * 29) % 300);
    const key = signers[i % keys];
    return { signature: scheme.sign(message, key, options), message, publicKey: key.publicKey };
  });
}

/** The item with another message, so that only the equation can tell. */
const spoiled = (item) => ({ ...item, message: Buffer.concat([item.message, Buffer.of(0)]) });

/** An entry of a vector file as an item. */
const itemFrom = (entry) => ({
  ...entry,
  signature: fromHex(entry.signature),
  message: fromHex(entry.message),
  publicKey: fromHex(entry.publicKey),
});

module.exports = { RULES, L, encode, judged, craftCases, honestItems, spoiled, itemFrom };
