'use strict';

const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const test = require('tape');
const { compare, formatComparison } = require('../../bench/results/compare');
const { parseResults, readResults, writeResults } = require('../../bench/results/file');
const { ROOT } = require('../support');
const { resultsWith, temporaryFolder, timing } = require('./fixtures');

const verdict = (after, before) => compare(resultsWith(before), resultsWith(after)).rows[0].verdict;

test('compare: tells a change in the code from a change in the machine', (t) => {
  t.equal(verdict({ ours: 33e-6 }), 'same', 'a tenth is noise');
  t.equal(verdict({ ours: 42e-6 }), 'slower', 'we slowed and the rival did not');
  t.equal(verdict({ ours: 60e-6, rival: 120e-6 }), 'same', 'both slowed');
  t.equal(verdict({ rival: 30e-6 }), 'same', 'only the rival sped up');
  t.equal(verdict({ ours: 42e-6, our: { spread: 0.4 } }), 'same', 'the best turn is as fast as ever');
  t.equal(verdict({ ours: 42e-6, our: { turns: 2 } }), 'same', 'two turns prove less');
  t.equal(verdict({ ours: 66e-6, our: { turns: 2 } }), 'slower', 'but they prove a doubling');
  t.equal(verdict({ ours: 66e-6, rival: 0 }, { rival: 0 }), 'slower', 'a case with no rival');
  t.equal(verdict({ ours: 22e-6 }), 'faster');
  t.equal(verdict({ ours: 10e-6 }), 'surprising');
  t.end();
});

test('compare: takes the highest level of each file', (t) => {
  const both = resultsWith({ levels: ['wasm', 'portable', 'avx2'] });
  both.cases[0].timings.unshift(timing(50e-6, { level: 'portable' }), timing(90e-6, { level: 'wasm' }));
  const { rows, oldLevel, newLevel, regressed } = compare(
    both,
    resultsWith({ level: 'portable', ours: 50e-6 }),
  );
  t.deepEqual([oldLevel, newLevel, rows[0].before, regressed], ['avx2', 'portable', 30e-6, true]);
  t.end();
});

test('compare: on different CPUs only ratios to rivals count', (t) => {
  const cpu = 'Another CPU';
  t.equal(verdict({ cpu, ours: 90e-6, rival: 180e-6 }), 'same', 'a slower CPU');
  t.equal(verdict({ cpu, ours: 20e-6, rival: 20e-6 }), 'slower', 'a faster CPU hides no slowdown');
  t.match(formatComparison(compare(resultsWith(), resultsWith({ cpu }))), /different CPUs/);
  t.throws(() => verdict({ cpu, rival: 0 }), /no case that can be compared/);
  t.end();
});

test('compare: a case that now fails is a regression, and a renamed one is no pass', (t) => {
  const broken = resultsWith();
  broken.cases[0].timings.shift();
  t.equal(compare(resultsWith(), broken).regressed, true);
  t.throws(() => verdict({ name: 'other' }), /no case that can be compared/);
  t.end();
});

test('results file: survives a round trip, and names its damage', (t) => {
  const file = path.join(temporaryFolder(t), 'results.json');
  const results = resultsWith({ cpu: 'braces {\n and } "quotes"', skipped: ['{\n x }'] });
  writeResults(file, results);
  t.deepEqual(readResults(file), { version: 1, ...results });

  const text = fs.readFileSync(file, 'utf8');
  const refuses = (damaged, message) =>
    t.throws(() => parseResults(damaged, 'x.json'), message, String(message));
  refuses(text.slice(0, -20), /x.json is damaged/);
  refuses('null', /x.json is not a benchmark results file/);
  refuses(text.replace('"version": 1', '"version": 2'), /has version 2, and this checkout reads version 1/);
  refuses(text.replace('0.00006', '"fast"'), /cases\[0\].timings\[1\].seconds is missing or invalid/);
  refuses(text.replace('0.00003', '0'), /cases\[0\].timings\[0\].seconds/);
  refuses(JSON.stringify({ version: 1, ...results, cases: [null] }), /cases\[0\] is missing/);
  refuses(JSON.stringify({ version: 1, ...results, levels: [] }), /levels is missing/);
  t.end();
});

test('--compare: exits 0 for a repeat, 1 for a slowdown and 2 for a bad file', (t) => {
  const folder = temporaryFolder(t);
  writeResults(path.join(folder, 'old'), resultsWith());
  writeResults(path.join(folder, 'slow'), resultsWith({ ours: 60e-6 }));
  writeResults(path.join(folder, 'fast'), resultsWith({ ours: 3e-6 }));
  fs.writeFileSync(path.join(folder, 'cut'), '{"version": 1');
  for (const [name, status, message] of [
    ['old', 0, /No slowdown/],
    ['fast', 0, /SURPRISINGLY FAST/],
    ['slow', 1, /ed25519.verify\/32B.*0\.50×\s+SLOWER/],
    ['cut', 2, /^bench: .*cut is damaged: [^\n]*\n$/],
    ['absent', 2, /^bench: ENOENT[^\n]*\n$/],
  ]) {
    const env = { ...process.env, INIT_CWD: folder };
    const run = spawnSync(process.execPath, ['bench/run.js', '--compare', 'old', name], { cwd: ROOT, env });
    t.equal(run.status, status, name);
    t.match(`${run.stdout}${run.stderr}`, message, name);
  }
  t.end();
});
