'use strict';

const test = require('tape');
const { x25519, x448 } = require('tricrypt');
const { hex } = require('../support');
const { bytesOf, iterateLadder } = require('./support/elements');

test('X25519: a million steps match RFC 7748, section 5.2', (t) => {
  const expected = '7c3911e0ab2586fd864497297e575e6f3bc601c0883c30df5f4dd2d24f665424';
  t.equal(hex(iterateLadder(x25519, bytesOf(9n, 32), 1e6)), expected);
  t.end();
});

test('X448: a million steps match RFC 7748, section 5.2', (t) => {
  const expected =
    '077f453681caca3693198420bbe515cae0002472519b3e67661a7e89cab94695c8f4bcd66e61b9b9c946da8d524de3d69bd9d9d66b997e37';
  t.equal(hex(iterateLadder(x448, bytesOf(5n, 56), 1e6)), expected);
  t.end();
});
