'use strict';

// Runs real cases against stand-ins for the library.

const fs = require('node:fs');
const path = require('node:path');
const test = require('tape');
const { cases } = require('../../bench/cases');
const { entrantsFor } = require('../../bench/harness/entrants');
const { Bench } = require('../../bench/harness/measure');
const { temporaryFolder } = require('./fixtures');

async function measureWith(t, name, source) {
  const folder = temporaryFolder(t);
  fs.writeFileSync(path.join(folder, 'package.json'), '{ "name": "tricrypt", "exports": "./index.js" }');
  fs.writeFileSync(path.join(folder, 'index.js'), `module.exports = ${source};`);
  const spec = cases.find((candidate) => candidate.name === name);
  const bench = new Bench({ smoke: true });
  const entrants = entrantsFor(spec, { folder, levels: ['portable'], nativeBuilds: {} });
  const { timings, failures = [] } = await bench.measure(spec, entrants, folder).finally(() => bench.close());
  return {
    timed: timings.map(({ rival, level }) => rival ?? level),
    errors: failures.map(({ error }) => error),
    timings,
  };
}

const hashing = (body) => `{ blake2b: { into(out, data) { ${body} } } }`;

test('harness: times a right result', async (t) => {
  const wait = 'for (const end = performance.now() + 5; performance.now() < end; );';
  const digest = "return require('node:crypto').createHash('blake2b512').update(data).digest();";
  const { timed, errors, timings } = await measureWith(t, 'blake2b.into/64B', hashing(wait + digest));
  t.deepEqual([timed, errors], [['sodium-native', 'portable'], []]);
  t.ok(timings[1].seconds >= 0.005, 'no less than the wait');
});

test('harness: a contestant that is wrong or crashes is not timed, and the others are', async (t) => {
  for (const [name, source, message] of [
    ['blake2b.into/64B', hashing('return out;'), /gave a wrong result/],
    ['blake2b.into/64B', hashing("throw new Error('no such kernel');"), /no such kernel/],
    ['blake2b.into/64B', hashing('process.exit(3);'), /ended with status 3/],
    ['ed25519.verifyBatch/8', '{ ed25519: { verifyBatch: () => true } }', /accepted a forgery/],
    ['ed25519.verifyBatch/8', '{ ed25519: { verifyBatch: () => false } }', /gave a wrong result/],
  ]) {
    const { timed, errors } = await measureWith(t, name, source);
    t.deepEqual(timed, ['sodium-native'], source);
    t.match(errors.join(), message, source);
  }
});
