'use strict';

const { inspect } = require('node:util');
const fc = require('fast-check');
const test = require('tape');
const { slhDsa, TricryptError } = require('tricrypt');
const { hex, holdsForAll, property, seededBytes } = require('../support');
const { SETS, flipBit, seededKeyPair, signsFast } = require('./support');

const SET = 'SLH-DSA-SHA2-128f';
const { keyPair, sign, verify, sizes } = slhDsa(SET);
const { publicKey, secretKey } = seededKeyPair(SET);
const message = seededBytes('message', 40);
const signature = sign(message, secretKey, { deterministic: true });

test('slhDsa: has the sizes of FIPS 205, table 2', (t) => {
  const signatures = {
    '128s': 7856,
    '128f': 17088,
    '192s': 16224,
    '192f': 35664,
    '256s': 29792,
    '256f': 49856,
  };
  for (const set of SETS) {
    const n = parseInt(set.slice(-4)) / 8;
    const expected = {
      seed: 3 * n,
      publicKey: 2 * n,
      secretKey: 4 * n,
      signature: signatures[set.slice(-4)],
      randomness: n,
    };
    t.deepEqual([slhDsa(set).name, slhDsa(set).sizes], [set, expected], set);
  }
  t.ok(Object.isFrozen(sizes), "a shared scheme's sizes cannot be changed");
  t.end();
});

test('slhDsa: an unknown name lists the known ones', (t) => {
  for (const name of ['slh-dsa-sha2-128s', 'SLH-DSA-Gimli-128s', 'SPHINCS-Gimli-256s', '__proto__', '']) {
    t.throws(() => slhDsa(name), { code: 'ERR_TC_OPTION', message: new RegExp(SETS.join(', ')) }, name);
  }
  for (const name of [undefined, 1, [SET]])
    t.throws(() => slhDsa(name), { code: 'ERR_TC_TYPE' }, inspect(name));
  t.end();
});

test('slhDsa: keyPair is random only with no argument', (t) => {
  const [first, second] = [keyPair(), keyPair()];
  for (const part of [0, 16, 32]) {
    t.notEqual(
      hex(first.secretKey.subarray(part, part + 16)),
      hex(second.secretKey.subarray(part, part + 16)),
      'fresh',
    );
  }
  t.deepEqual(keyPair(first.secretKey.subarray(0, sizes.seed)), first, 'a secret key starts with its seed');
  t.throws(() => keyPair(undefined), { code: 'ERR_TC_TYPE' });
  t.throws(() => keyPair('a'.repeat(sizes.seed)), { code: 'ERR_TC_TYPE' });
  t.throws(() => keyPair(secretKey), { code: 'ERR_TC_LENGTH' });
  for (const bytes of [first.publicKey, first.secretKey, signature]) {
    t.equal(bytes.buffer.byteLength, bytes.length, 'a result owns its memory');
  }
  t.end();
});

test('slhDsa: signing is hedged unless told otherwise', (t) => {
  const signed = (options) => hex(sign(message, secretKey, options));
  t.notEqual(signed(), signed());
  t.notEqual(signed({ deterministic: false }), signed({ deterministic: false }));
  t.ok(verify(sign(message, secretKey), message, publicKey));
  const randomness = Buffer.from(publicKey.subarray(0, 16));
  t.equal(signed({ randomness }), hex(signature), 'deterministic signing hedges with PK.seed');
  t.equal(hex(randomness), hex(publicKey.subarray(0, 16)), "the caller's randomness is left alone");
  t.end();
});

test('slhDsa: a signature holds for its own message, context and mode only', (t) => {
  const empty = Buffer.alloc(0);
  const cases = [
    [message, {}],
    [empty, {}],
    [message, { context: 'é' }],
    [message.subarray(1), { context: message.subarray(0, 1) }],
    [message, { prehash: 'sha256' }],
    [message, { prehash: 'sha3-256' }],
    [message, { prehash: 'sha256', context: 'é' }],
  ];
  cases.forEach(([signed, options], own) => {
    const made = sign(signed, secretKey, options);
    holdsForAll(
      t,
      cases,
      ([bytes, given], index) => verify(made, bytes, publicKey, given) === (index === own),
      `case ${own}`,
    );
  });
  t.ok(verify(signature, message, publicKey, { context: '' }), 'no context is the empty one');
  t.ok(
    verify(sign(empty, secretKey, { context: 'é' }), empty, publicKey, { context: Buffer.of(0xc3, 0xa9) }),
    'UTF-8',
  );
  t.end();
});

test('slhDsa: a context past 255 bytes does not wrap its length byte', (t) => {
  const context = seededBytes('context', 256);
  const forJoined = sign(Buffer.concat([context, message]), secretKey);
  t.equal(verify(forJoined, message, publicKey, { context }), false);
  t.throws(() => sign(message, secretKey, { context }), { code: 'ERR_TC_LENGTH' });
  t.throws(
    () => sign(message, secretKey, { context: 'é'.repeat(128) }),
    { code: 'ERR_TC_LENGTH' },
    'bytes count',
  );
  t.end();
});

for (const set of SETS.filter(signsFast)) {
  test(`${set}: whatever is cut short, extended or altered is false`, (t) => {
    const scheme = slhDsa(set);
    const keys = seededKeyPair(set);
    const good = [scheme.sign(message, keys.secretKey), message, keys.publicKey];
    t.equal(scheme.verify(...good), true);
    good.forEach((bytes, position) => {
      const lastBit = 8 * bytes.length - 1;
      const spread = Array.from({ length: 12 }, (_, i) => flipBit(bytes, Math.round((i * lastBit) / 11)));
      // The shorter view has the missing byte just behind it, where a careless reader would find it.
      const resized = [bytes.subarray(0, -1), Buffer.concat([bytes, Buffer.alloc(1)]), Buffer.alloc(0)];
      const isRefused = (wrong) => scheme.verify(...good.with(position, wrong)) === false;
      holdsForAll(t, [...spread, ...resized], isRefused, ['signature', 'message', 'publicKey'][position]);
    });
    t.end();
  });
}

test('slhDsa: a key that is damaged, or of another set, never signs', (t) => {
  const refusal = { code: 'ERR_TC_ENCODING', message: `secretKey is damaged, or is not a key of ${SET}` };
  for (const [part, bit] of Object.entries({
    'SK.seed': 0,
    'PK.seed': 256,
    'first of PK.root': 384,
    'last of PK.root': 511,
  })) {
    t.throws(() => sign(message, flipBit(secretKey, bit)), refusal, part);
  }
  for (const set of [
    'SLH-DSA-SHA2-128s',
    'SLH-DSA-SHAKE-128f',
    'SPHINCS-Gimli-128f',
    'SPHINCS-Xoodyak-128f',
  ]) {
    t.throws(() => sign(message, seededKeyPair(set, SET).secretKey), refusal, set);
    t.equal(slhDsa(set).verify(signature, message, publicKey), false, `${set} refuses our signature`);
  }
  const long = seededKeyPair('SLH-DSA-SHA2-256f').secretKey;
  t.throws(
    () => slhDsa('SLH-DSA-SHA2-256f').sign(message, flipBit(long, 1023)),
    { code: refusal.code },
    'a long root',
  );
  t.throws(() => sign(message, long), { code: 'ERR_TC_LENGTH' });
  t.throws(() => sign(message, secretKey.subarray(0, sizes.seed)), { code: 'ERR_TC_LENGTH' }, 'a seed');
  t.end();
});

test('slhDsa: a wrong, unknown or misplaced option throws', (t) => {
  const randomness = Buffer.alloc(16);
  for (const [options, code] of [
    [{ ctx: 'a' }, 'ERR_TC_OPTION'],
    [{ threads: 2 }, 'ERR_TC_OPTION'],
    [{ prehash: 'md5' }, 'ERR_TC_OPTION'],
    [{ prehash: true }, 'ERR_TC_OPTION'],
    [{ prehash: null }, 'ERR_TC_OPTION'],
    [{ deterministic: 1 }, 'ERR_TC_OPTION'],
    [{ deterministic: true, randomness }, 'ERR_TC_OPTION'],
    [{ context: null }, 'ERR_TC_TYPE'],
    [Buffer.from('context'), 'ERR_TC_TYPE'],
    ['context', 'ERR_TC_TYPE'],
  ]) {
    t.throws(() => sign(message, secretKey, options), { code }, `sign with ${inspect(options)}`);
    t.throws(
      () => verify(Buffer.alloc(0), message, publicKey, options),
      { code },
      'and verify, whatever the bytes',
    );
  }
  t.throws(() => sign(message, secretKey, { randomness: randomness.subarray(16) }), {
    code: 'ERR_TC_LENGTH',
  });
  t.throws(() => sign(message, secretKey, { randomness: 'sixteen letters.' }), { code: 'ERR_TC_TYPE' });
  t.end();
});

test('slhDsa: nothing but a Uint8Array passes for bytes', (t) => {
  const notBytes = fc
    .anything({ withTypedArray: true, withBigInt: true })
    .filter((value) => !(value instanceof Uint8Array));
  const isRefused = (call) => {
    try {
      call();
      return false;
    } catch (error) {
      return error instanceof TricryptError && error.code === 'ERR_TC_TYPE';
    }
  };
  for (const [run, args] of [
    [keyPair, [secretKey]],
    [sign, [message, secretKey]],
    [verify, [signature, message, publicKey]],
  ]) {
    const position = fc.nat(args.length - 1);
    property(t, run.name, [position, notBytes], (at, value) => isRefused(() => run(...args.with(at, value))));
  }
  t.end();
});

test('slhDsa: a message past 1 GiB is refused at once', (t) => {
  const huge = Buffer.allocUnsafeSlow(2 ** 30 + 1); // Never touched, so it takes no memory.
  t.throws(() => sign(huge, secretKey), { code: 'ERR_TC_LIMIT' });
  t.throws(() => verify(signature, huge, publicKey, { prehash: 'sha256' }), { code: 'ERR_TC_LIMIT' });
  t.equal(verify(huge, message, huge, { context: huge }), false, 'other bytes of that size are just wrong');
  t.end();
});
