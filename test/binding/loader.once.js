'use strict';

const { spawnSync } = require('node:child_process');
const test = require('tape');
const { ROOT } = require('../support');

function evaluate(code, env, prefix = []) {
  const [command, ...args] = [...prefix, process.execPath, '-e', code];
  const options = { cwd: ROOT, env: { ...process.env, TRICRYPT_BACKEND: '', ...env }, encoding: 'utf8' };
  const { stdout, stderr } = spawnSync(command, args, options);
  return `${stdout}${stderr}`.trim();
}

const LOAD = `
  try { console.log(require('tricrypt').info().backend); }
  catch (error) { console.log(error.code, error.message); }`;

test('TRICRYPT_BACKEND chooses the level, or makes require throw', (t) => {
  t.equal(evaluate(LOAD, { TRICRYPT_BACKEND: 'portable' }), 'portable');
  t.match(
    evaluate(LOAD, { TRICRYPT_BACKEND: 'AVX2' }),
    /^ERR_TC_BACKEND .*one of portable, avx2, avx512, wasm/,
  );
  t.match(
    evaluate(LOAD, { TRICRYPT_BACKEND: 'portable', TRICRYPT_ADDON: 'missing.node' }),
    /^ERR_TC_BACKEND [^]*missing\.node: no such file[^]*npm run build/,
    'a native level never falls back to WebAssembly',
  );
  t.end();
});

const { cpu } = require('tricrypt').info();

test('a worker cannot change the level under its process', { skip: !cpu.includes('avx2') }, (t) => {
  const inWorker = (level) => `
    require('tricrypt');
    new (require('node:worker_threads').Worker)(${JSON.stringify(LOAD)}, { eval: true, env: { TRICRYPT_BACKEND: '${level}' } });`;
  t.match(
    evaluate(inWorker('avx2'), { TRICRYPT_BACKEND: 'portable' }),
    /^ERR_TC_BACKEND .*already runs portable/,
  );
  t.equal(evaluate(inWorker(''), { TRICRYPT_BACKEND: 'portable' }), 'portable');
  t.end();
});

const hasQemu = process.arch === 'x64' && spawnSync('qemu-x86_64', ['--version']).status === 0;

test(
  'on older CPUs the same binary picks a lower level and gives the same bytes',
  { skip: !hasQemu },
  (t) => {
    const sample = `
    const { blake2b, blake2s, ed25519, ed448, equihash, info, sha256d, x25519 } = require('tricrypt');
    const seed = blake2s(Buffer.alloc(300));
    const { publicKey } = ed25519.keyPair(seed);
    const item = { signature: ed25519.sign(seed, seed), message: seed, publicKey };
    const results = [
      item.signature,
      Buffer.of(ed25519.verifyBatch(Array(20).fill(item)), ed25519.verify(item.signature, seed, publicKey)),
      x25519.sharedSecret(seed, publicKey),
      ed448.sign(seed, Buffer.alloc(57)),
      sha256d.many(Array(20).fill(seed)),
      ...equihash.solveSync(seed, { n: 96, k: 5 }),
    ];
    console.log(info().backend, blake2b(Buffer.concat(results)).toString('hex'));`;
    const digest = evaluate(sample).split(' ')[1];
    const on = (model, code, env) => evaluate(code, env, ['qemu-x86_64', '-cpu', model]).split('\n')[0];
    t.match(digest, /^[0-9a-f]{128}$/);
    t.equal(on('Nehalem', sample), `portable ${digest}`, 'no AVX2');
    t.equal(on('Haswell', sample), `avx2 ${digest}`, 'AVX2 without ADX or SHA-NI');
    t.equal(on('Haswell,-xsave', LOAD), 'portable', 'AVX2 that the system does not save');
    t.match(on('Nehalem', LOAD, { TRICRYPT_BACKEND: 'avx2' }), /^ERR_TC_BACKEND .*cannot run/);
    t.end();
  },
);
