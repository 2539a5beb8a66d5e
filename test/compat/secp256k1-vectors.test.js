'use strict';

const secp256k1 = require('tricrypt/compat/secp256k1');
const tiny = require('tricrypt/compat/tiny-secp256k1');
const { binding } = require('../../lib/internal/binding');
const { fromHex, hex, holdsForAll, vectorTest } = require('../support');
const { outcomeOf, toBytes } = require('./secp256k1-support');

const CALLBACKS = {
  alloc: (size) => Buffer.alloc(size),
  nonceIsData: (...args) => args[3],
  nonceIsCounter: (...args) => toBytes(args[4]),
  nonceNull: () => null,
  hashIsX: (x) => x.slice(),
  hashIsXY: (x, y) => Buffer.concat([x, y]),
};

function revive(recorded, values) {
  if (typeof recorded === 'string' && recorded.startsWith('$')) return fromHex(values[recorded.slice(1)]);
  if (recorded === null || typeof recorded !== 'object') return recorded;
  if (Array.isArray(recorded)) return recorded.map((item) => revive(item, values));
  if ('out' in recorded) return new Uint8Array(recorded.out);
  if ('fn' in recorded) return CALLBACKS[recorded.fn];
  return Object.fromEntries(Object.entries(recorded).map(([key, item]) => [key, revive(item, values)]));
}

for (const [name, dropIn] of Object.entries({ secp256k1, 'tiny-secp256k1': tiny })) {
  vectorTest(
    `compat/${name}: repeats the recorded calls`,
    `ecdsa/compat-${name}.json`,
    (t, { calls, values }) => {
      binding.scratch.fill(0); // A hash leaves its public settings there.
      for (const { call, args, result, error, sameAs = -1, firstAfter } of calls) {
        const given = revive(args, values);
        const expected = error ? { error } : { result, sameAs };
        t.deepEqual(outcomeOf(dropIn[call], given), expected, `${call}(${JSON.stringify(args)})`);
        if (firstAfter) t.equal(hex(given[0]), firstAfter, 'and its first argument');
        if (binding.scratch.some(Boolean)) t.fail('bytes were left in the scratch');
      }
    },
  );
}

vectorTest('compat/secp256k1: imports the DER that the original does', 'ecdsa/der.json', (t, { cases }) => {
  const agrees = ({ der, imported }) =>
    (outcomeOf(secp256k1.signatureImport, [fromHex(der)]).result ?? null) === imported;
  holdsForAll(t, cases, agrees, 'signatureImport');
});
