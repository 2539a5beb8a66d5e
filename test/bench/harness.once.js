'use strict';

// Runs real cases against stand-ins for the library.

const fs = require('node:fs');
const path = require('node:path');
const test = require('tape');
const { cases } = require('../../bench/cases');
const { entrantsFor } = require('../../bench/harness/entrants');
const { Bench } = require('../../bench/harness/measure');
const { formatBaseline } = require('../../bench/results/console');
const { resultsWith, temporaryFolder, timing } = require('./fixtures');

function standIn(t, source) {
  const folder = temporaryFolder(t);
  fs.writeFileSync(path.join(folder, 'package.json'), '{ "name": "tricrypt", "exports": "./index.js" }');
  fs.writeFileSync(path.join(folder, 'index.js'), `module.exports = ${source};`);
  return folder;
}

async function measureWith(t, name, source, baselineSource) {
  const [folder, levels] = [standIn(t, source), ['portable']];
  const baseline = baselineSource && { folder: standIn(t, baselineSource), levels };
  const spec = cases.find((candidate) => candidate.name === name);
  const bench = new Bench({ smoke: true });
  const entrants = entrantsFor(spec, { folder, levels, baseline, nativeBuilds: {} });
  const entry = await bench.measure(spec, entrants, folder).finally(() => bench.close());
  const { timings, failures = [] } = entry;
  return {
    timed: timings.map(({ rival, level }) => rival ?? level),
    errors: failures.map(({ error }) => error),
    timings,
    entry,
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

test('harness: a baseline is timed apart from the rivals, or skipped where it lacks the call', async (t) => {
  const right = hashing("return require('node:crypto').createHash('blake2b512').update(data).digest();");
  const both = await measureWith(t, 'blake2b.into/64B', right, right);
  t.deepEqual(both.timed, ['sodium-native', 'portable']);
  t.deepEqual(
    both.entry.references.map(({ reference, level }) => [reference, level]),
    [['baseline', 'portable']],
  );
  const { errors, entry } = await measureWith(t, 'blake2b.into/64B', right, '{ blake2b: {} }');
  t.deepEqual([errors, entry.references], [[], undefined]);
  t.match(entry.skipped[0].error, /not a function/);
});

test('harness: marks what is more than 5% slower than the baseline', (t) => {
  const cases = Object.entries({ near: 104, slow: 106 }).map(([name, seconds]) => ({
    name,
    timings: [timing(seconds, { level: 'avx2' })],
    references: [timing(100, { level: 'avx2', reference: 'baseline' })],
  }));
  t.deepEqual(formatBaseline(resultsWith({ cases })).split('\n').slice(1), [
    '  slow  avx2  0.94×  SLOWER',
    '  near  avx2  0.96×',
    '1 of 2 are more than 5% slower.',
  ]);
  t.end();
});
