'use strict';

const test = require('tape');
const { info } = require('tricrypt');

const VECTOR_KERNELS = /avx|ifma|mulx|bmi2|sha-ni/;

test('info: names the kernels of the headline operations, and none above the level', (t) => {
  const { backend, kernels } = info();
  const isVectorLevel = backend.startsWith('avx');
  for (const operation of ['blake2b.many', 'ed25519', 'ed448', 'equihash', 'x25519']) {
    t.match(kernels[operation], isVectorLevel ? VECTOR_KERNELS : /^(portable|simd128)$/, operation);
  }
  const names = Object.values(kernels).join();
  t.equal(VECTOR_KERNELS.test(names), isVectorLevel);
  t.equal(/avx512|ifma/.test(names), backend === 'avx512');
  t.end();
});
