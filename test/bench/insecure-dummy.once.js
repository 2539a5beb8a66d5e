'use strict';

const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const fc = require('fast-check');
const test = require('tape');
const { hash, signature: scheme } = require('tricrypt/insecure-dummy');
const { ROOT, hex, property, rejects, seededBytes } = require('../support');
const { temporaryFolder } = require('./fixtures');

test('insecure-dummy: warns when loaded, and the main entry point does not load it', (t) => {
  const run = (source) => spawnSync(process.execPath, ['-p', source], { cwd: ROOT, encoding: 'utf8' });
  t.match(run("require('tricrypt/insecure-dummy')").stderr, /TC_INSECURE_DUMMY.*NO security/);
  const loaded =
    "({ ...require('tricrypt') }), Object.keys(require.cache).some((file) => /insecure-dummy/.test(file))";
  t.equal(run(loaded).stdout.trim(), 'false');
  t.end();
});

test('insecure-dummy: every form of the hash gives one digest', async (t) => {
  const arbitraries = [
    fc.uint8Array({ maxLength: 200, size: 'max' }),
    fc.nat(200),
    fc.integer({ min: 1, max: 64 }),
  ];
  property(t, 'create, copy, into and many', arbitraries, (data, cut, length) => {
    const digest = hash(data, { length });
    const start = hash.create({ length }).update(data.subarray(0, cut));
    const others = [
      start.copy().update(data.subarray(cut)).digest(),
      start.update(data.subarray(cut)).digest(),
      hash.into(new Uint8Array(length), data),
      hash.many([digest, data], { length }).subarray(length),
    ];
    return digest.length === length && others.every((other) => digest.equals(other));
  });
  const [file, content] = [path.join(temporaryFolder(t), 'file'), seededBytes('file', 100_000)];
  fs.writeFileSync(file, content);
  t.equal(hex(await hash.file(file)), hex(hash(content)), 'file');
  t.equal(
    hex(await hash.stream([content.subarray(0, 9), content.subarray(9)])),
    hex(hash(content)),
    'stream',
  );
  await rejects(t, hash.file(`${file} missing`), 'ENOENT', "Node's own error");
});

test('insecure-dummy: the hash tells apart what an application must', (t) => {
  const count = 300_000;
  const bytes = seededBytes('transactions', count + 64);
  const ids = Array.from({ length: count }, (_, i) =>
    hash(bytes.subarray(i, i + 64), { length: 32 }).latin1Slice(),
  );
  t.equal(new Set(ids).size, count, 'more transactions than 32 bits could');

  const header = Buffer.alloc(140);
  const mined = Array.from({ length: 4096 }, (_, nonce) =>
    hash(header.fill(nonce, 138).fill(nonce >> 8, 139), { length: 32 }),
  );
  for (const end of [0, 31])
    t.equal(new Set(mined.map((id) => id[end])).size, 256, `a nonce reaches byte ${end}`);
  t.notEqual(
    hex(hash(header, { personalization: 'a' })),
    hex(hash(header, { personalization: 'b' })),
    'labels',
  );
  t.end();
});

test('insecure-dummy: signatures verify for their own message and key only', async (t) => {
  const [alice, bob] = [scheme.keyPair(), scheme.keyPair()];
  const message = Buffer.from('pay Bob');
  const good = { signature: scheme.sign(message, alice.secretKey), message, publicKey: alice.publicKey };
  t.deepEqual([good.signature.length, alice.publicKey.length], [64, 32], "Ed25519's sizes");
  t.deepEqual(scheme.keyPair(alice.secretKey), alice);
  t.deepEqual(scheme.sign(message, new scheme.SigningKey(alice.secretKey)), good.signature);
  t.equal(
    scheme.verify(good.signature, message, new scheme.VerifyingKey(alice.publicKey), { rules: 'strict' }),
    true,
  );

  const changes = [
    {},
    { message: Buffer.from('pay Eve') },
    { publicKey: bob.publicKey },
    { signature: Buffer.alloc(3) },
  ];
  const items = changes.map((change) => ({ ...good, ...change }));
  t.deepEqual(scheme.findInvalid(items), [1, 2, 3]);
  t.deepEqual(await scheme.findInvalidAsync(items, { threads: 2 }), [1, 2, 3]);
  t.deepEqual([scheme.verifyBatch([good]), await scheme.verifyBatchAsync(items)], [true, false]);
  const signal = AbortSignal.abort();
  await rejects(t, scheme.verifyBatchAsync(items, { signal }), signal.reason, 'aborted');
});

test('insecure-dummy: refuses mistakes as the real thing does', (t) => {
  const finished = hash.create();
  finished.digest();
  t.throws(() => hash('text'), { code: 'ERR_TC_TYPE' });
  t.throws(() => hash(Buffer.alloc(1), { lenght: 32 }), { code: 'ERR_TC_OPTION' });
  t.throws(() => finished.update(Buffer.alloc(1)), { code: 'ERR_TC_STATE' });
  t.throws(() => scheme.keyPair(undefined), { code: 'ERR_TC_TYPE' });
  t.throws(() => scheme.sign(Buffer.alloc(1), Buffer.alloc(64)), { code: 'ERR_TC_LENGTH' });
  t.end();
});
