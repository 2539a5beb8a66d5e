'use strict';

const test = require('tape');
const { info } = require('tricrypt');

const VECTOR_KERNELS = /avx|ifma|mulx|bmi2|sha-ni/;
const ON_NEON = ['blake2b.many', 'equihash'];

test('info: names the kernels of the headline operations, and none above the level', (t) => {
  const { backend, cpu, kernels } = info();
  const isVectorLevel = backend.startsWith('avx');
  for (const operation of ['blake2b.many', 'ed25519', 'ed448', 'equihash', 'x25519']) {
    const otherwise = backend === 'neon' && ON_NEON.includes(operation) ? /^neon$/ : /^(portable|simd128)$/;
    t.match(kernels[operation], isVectorLevel ? VECTOR_KERNELS : otherwise, operation);
  }
  const names = Object.values(kernels).join();
  t.equal(VECTOR_KERNELS.test(names), isVectorLevel);
  t.equal(/avx512|ifma/.test(names), backend === 'avx512');
  t.equal(/neon|sha2/.test(names), backend === 'neon');
  t.equal(kernels.sha256 === 'sha2', backend === 'neon' && cpu.includes('sha2'));
  t.end();
});
