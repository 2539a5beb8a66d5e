'use strict';

const { createHash } = require('node:crypto');
const { blake2b } = require('@noble/hashes/blake2.js');
const { ed448: noble448 } = require('@noble/curves/ed448.js');
const { bytesToNumberLE, numberToBytesLE } = require('@noble/curves/utils.js');
const { shake256 } = require('@noble/hashes/sha3.js');
const test = require('tape');
const { ed25519, ed25519Blake2b, ed448 } = require('tricrypt');
const { holdsForAll, vectorTest } = require('../support');
const { RULES, craftCases, honestItems, itemFrom, judged } = require('./cases');

const same = (a, b) => String(a) === String(b);

/** Checks each case's verdict singly, with a VerifyingKey, and in small and large batches. */
function checkEveryPath(t, scheme, cases, verdictOf, options) {
  const name = options?.rules ?? 'default rules';
  const check = (item, key) => scheme.verify(item.signature, item.message, key, options) === verdictOf(item);
  holdsForAll(t, cases, (item) => check(item, item.publicKey), `${name}: singly`);
  const prepared = cases.filter((item) => item.keyDecodes);
  holdsForAll(
    t,
    prepared,
    (item) => check(item, (item.key ??= new scheme.VerifyingKey(item.publicKey))),
    `${name}: with a VerifyingKey`,
  );

  const honest = honestItems(scheme, 40).map((item) => ({ ...item, honest: true }));
  const invalid = (items) => items.flatMap((item, i) => (item.honest || verdictOf(item) ? [] : [i]));
  const finds = (items) => same(scheme.findInvalid(items, options), invalid(items));
  const judges = (items) => scheme.verifyBatch(items, options) === (invalid(items).length === 0);

  // The only bad item of a batch is judged by the batch equation, not by a single check after a search.
  const alone = cases.map((item, i) => honest.slice(0, 3).with(i % 3, item));
  holdsForAll(t, alone, judges, `${name}: as the only doubt in a batch`);

  const batches = [];
  for (let size = 1, at = 0; size <= 40; at += size++) {
    batches.push(
      honest
        .slice(0, size)
        .map((item, i) => (i % 4 === size % 4 || size < 4 ? cases[(at + i) % cases.length] : item)),
    );
  }
  holdsForAll(t, batches, (items) => finds(items) && judges(items), `${name}: in batches of 1 to 40`);
  t.ok(finds([...honest, ...cases]), `${name}: all in one batch`);
  t.ok(judges([...cases.filter(verdictOf), ...honest]), `${name}: the valid ones in one batch`);
}

test('ed25519: crafted signatures get the verdict of each rule set on every path', (t) => {
  const cases = craftCases();
  const columns = new Set(RULES.map((rules) => String(cases.map((item) => item.verdicts[rules]))));
  t.equal(columns.size, RULES.length, 'the cases tell every two rule sets apart');
  for (const rules of RULES) checkEveryPath(t, ed25519, cases, (item) => item.verdicts[rules], { rules });
  const byDefault = (item) =>
    ed25519.verify(item.signature, item.message, item.publicKey) === item.verdicts.zip215;
  holdsForAll(t, cases, byDefault, 'the default is zip215');
  const offCurve = cases.find((item) => !item.keyDecodes).publicKey;
  t.throws(() => new ed25519.VerifyingKey(offCurve), { code: 'ERR_TC_ENCODING' }, 'a key off the curve');
  t.end();
});

test("ed25519Blake2b: the default is Nano's legacy rules, and others can be chosen", (t) => {
  const cases = craftCases(blake2b);
  checkEveryPath(t, ed25519Blake2b, cases, (item) => item.verdicts.legacy);
  checkEveryPath(t, ed25519Blake2b, cases, (item) => item.verdicts.zip215, { rules: 'zip215' });
  t.end();
});

// RFC 8032, sections 5.2.3 and 5.2.7.
test('ed448: takes small and mixed points, but only canonical encodings and a reduced S', (t) => {
  const { Point } = noble448;
  const { p, n: order } = Point.CURVE();
  const encode = (number) => Buffer.from(numberToBytesLE(number, 57));
  const signBit = 1n << 455n;
  const small = [1n, p - 1n, 0n, signBit].map((y) => ({ log: 0n, bytes: encode(y) }));
  const mixed = small.map(({ bytes }, i) => {
    const log = 1000003n + BigInt(i);
    return { log, bytes: Buffer.from(Point.BASE.multiply(log).add(Point.fromBytes(bytes)).toBytes()) };
  });
  const [plain] = mixed;
  const nonCanonical = [p, p + 1n, 1n + signBit, p - 1n + signBit].map((y) => ({
    log: 0n,
    bytes: encode(y),
  }));
  const spareBit = { ...plain, bytes: encode(bytesToNumberLE(plain.bytes) | (1n << 448n)) };
  const offCurve = { log: 0n, bytes: encode(2n) };
  t.throws(() => Point.fromBytes(offCurve.bytes), 'no point has y = 2');

  const craft = (key, r, valid, excess = 0n) => {
    const message = Buffer.from('crafted');
    const hashed = Buffer.concat([Buffer.from('SigEd448\0\0'), r.bytes, key.bytes, message]);
    const s = (r.log + bytesToNumberLE(shake256(hashed, { dkLen: 114 })) * key.log) % order;
    const signature = Buffer.concat([r.bytes, encode(s + excess)]);
    return { signature, message, publicKey: key.bytes, keyDecodes: key !== offCurve, valid };
  };
  const inBothPlaces = (valid) => (point) => [craft(point, plain, valid), craft(plain, point, valid)];
  const cases = [
    ...[...small, ...mixed].flatMap(inBothPlaces(true)),
    ...[...nonCanonical, spareBit, offCurve].flatMap(inBothPlaces(false)),
    ...[1n, order, 1n << 448n].map((excess) => craft(plain, plain, false, excess)),
    craft(small[0], small[0], true),
    craft(small[0], small[0], false, order),
  ];
  checkEveryPath(t, ed448, cases, (item) => item.valid);
  t.end();
});

vectorTest('ed25519: every rule case on every path', 'curves/ed25519-rules.json', (t, file) => {
  const cases = file.cases.map(itemFrom).map(({ rules: published, ...item }) => {
    const plain = judged(item);
    return { ...plain, verdicts: { ...published, simd0376: plain.verdicts.simd0376 }, plain };
  });
  holdsForAll(
    t,
    cases,
    (item) => RULES.every((rules) => item.plain.verdicts[rules] === item.verdicts[rules]),
    "the tests' own judge agrees",
  );
  t.equal(
    createHash('sha256')
      .update(cases.map((item) => item.verdicts.simd0376).join())
      .digest('hex'),
    '0fa2e035d5193b197fcb18efe22c939799b053a11074141afd3005b65383531b',
    'the file has no simd0376 column: these are the verdicts of solana-ed25519 0.3.0',
  );
  for (const rules of RULES) checkEveryPath(t, ed25519, cases, (item) => item.verdicts[rules], { rules });
});
