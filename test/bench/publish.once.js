'use strict';

const fs = require('node:fs');
const test = require('tape');
const { cases } = require('../../bench/cases');
const { FAMILIES } = require('../../bench/publish/families');
const { renderReport } = require('../../bench/publish/html');
const { fillBlocks } = require('../../bench/publish/markdown');
const { TARGETS, judgeTargets } = require('../../bench/results/targets');
const { holdsForAll } = require('../support');
const { resultsWith, timing } = require('./fixtures');

const block = (name, text) => `<!-- generated:${name} -->${text}<!-- /generated:${name} -->`;

test('report: text from a results file stays text', (t) => {
  const markup = `</script><b id="x">'&<!--`;
  const results = resultsWith({ name: markup, cpu: markup, commit: markup, skipped: [markup] });
  results.cases.push({
    name: 'ed25519.verify/32B',
    timings: [timing(1, { level: 'avx2' }), timing(2, { rival: markup, level: 'avx2' })],
  });
  const page = renderReport([results], '');
  t.doesNotMatch(page, /<b |<!--/, 'no markup of its own');
  t.equal(page.match(/<\/script>/g).length, 3, 'no script ends early');
  const charts = JSON.parse(page.match(/type="application\/json">(.*)<\/script>/)[1]);
  t.equal(charts.leads[0].option.yAxis.data[0], markup, 'the charts get it unchanged');
  t.end();
});

test('report: plots each run of the history, with a gap where the case is missing', (t) => {
  const history = [resultsWith({ ours: 50e-6 }), resultsWith({ name: 'other' }), resultsWith()];
  const [, overTime] = JSON.parse(renderReport(history, '').match(/json">(.*)<\/script>/)[1]).cases[0];
  t.deepEqual(
    overTime.option.series.map(({ name, data }) => [name, ...data]),
    [
      ['tricrypt avx2', 50, null, 30],
      ['fastest rival', 60, null, 60],
    ],
  );
  t.end();
});

test('targets: are judged against the right rival, and a miss is published', (t) => {
  const results = resultsWith();
  results.cases[0].timings.push(
    timing(33e-6, { rival: 'a|b', level: 'avx2' }),
    timing(40e-6, { rival: 'slower', level: 'avx2' }),
    timing(20e-6, { rival: 'built for another level', level: 'avx512' }),
  );
  t.deepEqual(
    judgeTargets(results).map(({ against, measured, met }) => [against, measured, met]),
    [
      ['a|b', '1.10×', false],
      ['sodium-native', '2.00×', true],
    ],
  );
  const page = fillBlocks(`before\n${block('misses', 'stale')} after`, results);
  t.ok(page.includes('| ed25519.verify/32B | a\\|b | ≥ 1.20× | 1.10× at avx2 |'), 'the row');
  t.match(
    page,
    /^before\n<!-- generated:misses -->\n\nThis run met 1 of the 2 [^]* after$/,
    'the rest of the page stays',
  );
  t.equal(fillBlocks(page, results), page, 'a second pass changes nothing');
  t.throws(() => fillBlocks('<!-- generated:misses -->', results), /is not closed/);
  t.throws(() => fillBlocks(block('tragets', ''), results), /no generated block named tragets/);
  t.end();
});

test('families: the page shows every loss, and the report every case', (t) => {
  const results = resultsWith({ levels: ['avx2', 'avx512'] });
  const entry = (name, atAvx512, atAvx2) => ({
    name,
    timings: [
      timing(atAvx512, { level: 'avx512' }),
      timing(atAvx2, { level: 'avx2' }),
      timing(2, { rival: 'wide', level: 'avx512' }),
      timing(3, { rival: 'narrow', level: 'avx2' }),
      timing(8, { rival: 'addon' }),
    ],
  });
  results.cases = [
    entry('bls.sign/32B', 1, 1),
    entry('bls.win', 1, 1),
    entry('bls.loss', 1, 4),
    entry('of no family', 4, 1),
  ];
  const page = fillBlocks(fs.readFileSync(require.resolve('../../docs/performance.md'), 'utf8'), results);
  t.deepEqual(page.match(/^\| (bls\.|of no).*wide.*/gm), [
    '| bls.sign/32B | 1.00 s | 2.00 s wide | 2.00× | 3.00× narrow | 8.00× addon |',
    '| bls.loss | 1.00 s | 2.00 s wide | 2.00× | **0.75× narrow** | 8.00× addon |',
    '| of no family | 4.00 s | 2.00 s wide | **0.50×** | 3.00× narrow | 2.00× addon |',
  ]);
  t.match(page, /`avx512`, tricrypt is the fastest in 3 of the 4 cases that have a rival, and behind in 1/);
  t.doesNotMatch(page, /undefined|NaN|\[object/);
  holdsForAll(t, Object.keys(FAMILIES), (name) => page.includes(`generated:${name} `), 'each has a table');
  const report = renderReport([results], '');
  holdsForAll(t, results.cases, ({ name }) => report.includes(`<td>${name}</td>`), 'the report has a row');
  t.end();
});

test('votes: the page says where the two lines cross', (t) => {
  const results = resultsWith();
  const pageFor = (blsSeconds) => {
    results.cases = [100, 10].map((votes) => ({
      name: `bls.verifyAggregate.parsed/${votes}`,
      timings: [timing(blsSeconds + votes * 1e-6, { level: 'avx2' })],
      references: [timing(votes * 11e-6, { reference: 'Ed25519 batch', level: 'avx2' })],
    }));
    return fillBlocks(block('votes', ''), results);
  };
  t.match(fillBlocks(block('votes', ''), results), /Not measured/);
  t.match(pageFor(50e-6), /\| avx2 \| 10 or fewer \|/);
  t.match(pageFor(2000e-6), /\| avx2 \| over 100 \|/);
  t.match(pageFor(420e-6), /votes\.svg[^]*\| avx2 \| 42 \|/);
  t.match(renderReport([results], ''), /equal at 42 votes/);
  t.end();
});

test('targets: each names a case, and case names are unique', (t) => {
  const names = new Set(cases.map(({ name }) => name));
  t.equal(names.size, cases.length);
  holdsForAll(t, TARGETS, ({ name }) => names.has(name), 'the case exists');
  const featured = Object.values(FAMILIES).flatMap((family) => family.featured);
  holdsForAll(t, featured, (name) => names.has(name), 'and so does each that the manual features');
  t.end();
});
