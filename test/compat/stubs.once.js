'use strict';

const { mock } = require('node:test');
const test = require('tape');

const NAMESPACES = {
  equihash: require('tricrypt').equihash,
  avon: require('tricrypt/compat/avon'),
  blakejs: require('tricrypt/compat/blakejs'),
  blst: require('tricrypt/compat/blst'),
  khovratovich: require('tricrypt/compat/equihash')('khovratovich'),
  equihashverify: require('tricrypt/compat/equihashverify'),
  supercop: require('tricrypt/compat/supercop'),
  secp256k1: require('tricrypt/compat/secp256k1'),
  tinySecp256k1: require('tricrypt/compat/tiny-secp256k1'),
  dummyHash: require('tricrypt/insecure-dummy').hash,
  dummySignature: require('tricrypt/insecure-dummy').signature,
};

test('equihash, the drop-ins and the dummy: a test can stub any function', (t) => {
  for (const [label, namespace] of Object.entries(NAMESPACES)) {
    const names = Object.keys(namespace).filter((name) => typeof namespace[name] === 'function');
    for (const name of names) mock.method(namespace, name, () => 'stub');
    t.deepEqual(new Set(names.map((name) => namespace[name]())), new Set(['stub']), label);
    mock.reset();
  }
  t.end();
});
