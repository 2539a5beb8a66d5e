'use strict';

const test = require('tape');
const tricrypt = require('tricrypt');

/** Yields the name and descriptor of every property that can be reached, methods and static ones too. */
function* propertiesOf(owner, prefix, seen = new Set()) {
  if (Object(owner) !== owner || seen.has(owner)) return;
  seen.add(owner);
  for (const [key, descriptor] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
    if (key === 'constructor') continue;
    yield [`${prefix}${key}`, descriptor];
    yield* propertiesOf(descriptor.value, `${prefix}${key}.`, seen);
  }
}

const PROPERTIES = [
  ...propertiesOf(tricrypt, ''),
  ...propertiesOf(tricrypt.slhDsa('SLH-DSA-SHA2-128f'), 'slhDsa().'),
  ...propertiesOf(tricrypt.bls(), 'bls().'),
];

test('every function can be stubbed', (t) => {
  const functions = PROPERTIES.filter(([, { value }]) => typeof value === 'function');
  t.ok(functions.some(([name]) => name === 'ed25519.Point.fromBytes'));
  t.deepEqual(
    functions.filter(([, { writable, configurable }]) => !writable || !configurable).map(([name]) => name),
    [],
  );
  t.end();
});

test('no constant can be changed', (t) => {
  const constants = PROPERTIES.filter(([name]) => /\.([A-Z]+|TORSION\.\d|chains\..*|sizes\..*)$/.test(name));
  t.ok(constants.some(([name]) => name === 'field448.MODULUS'));
  t.deepEqual(
    constants.filter(([, { writable }]) => writable).map(([name]) => name),
    [],
  );
  t.end();
});

test("a stub of a public function does not reach the library's own randomness", (t) => {
  const { oprf, ristretto255 } = tricrypt;
  t.capture(ristretto255.scalar, 'random', () => Buffer.alloc(32, 1));
  t.notDeepEqual(oprf.keyPair().secretKey, oprf.keyPair().secretKey);
  t.end();
});
