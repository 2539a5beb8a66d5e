'use strict';
// `npm run bench`: docs/reference/benchmarks.md describes the method.

const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { parseArgs } = require('node:util');
const { ROOT } = require('../scripts/root');
const { cases } = require('./cases');
const { runCommand, userPath } = require('./harness/command');
const { entrantsFor } = require('./harness/entrants');
const { findLevels } = require('./harness/library');
const { Bench } = require('./harness/measure');
const tools = require('./harness/tools');
const { compare, formatComparison } = require('./results/compare');
const { formatBaseline, formatCase, formatCRows, formatTargets } = require('./results/console');
const { NODE_26, topLevel } = require('./results/figures');
const { readResults, writeResults } = require('./results/file');
const { judgeTargets } = require('./results/targets');

const USAGE = `Usage: npm run bench -- [options]

  --filter TEXT      Only cases with TEXT in their name. May be repeated. Leaves out the C benchmark
  --json FILE        Also write the results to FILE
  --compare OLD NEW  Compare two results files. Exits 1 on a slowdown
  --library FOLDER   Measure the tricrypt in FOLDER instead of this checkout. Leaves out the C benchmark
  --baseline FOLDER  Also time the tricrypt in FOLDER, in the same turns, and print the ratios
  --rivals FOLDER    Take the native rivals from another checkout's bench/native/target, and build none
  --smoke            Check and run each quick case once, at the highest level. Its times mean nothing
  --prepare          Install and build the rivals and the C benchmark, and measure nothing
  --list             Print the names of the cases

With TRICRYPT_BACKEND set, only that level runs.`;

const OPTIONS = {
  filter: { type: 'string', multiple: true },
  json: { type: 'string' },
  compare: { type: 'boolean' },
  library: { type: 'string' },
  baseline: { type: 'string' },
  rivals: { type: 'string' },
  smoke: { type: 'boolean' },
  prepare: { type: 'boolean' },
  list: { type: 'boolean' },
  help: { type: 'boolean' },
};

function selectCases({ filter = [''], smoke }) {
  const selected = cases.filter(
    ({ name, slow }) => filter.some((text) => name.includes(text)) && !(smoke && slow),
  );
  if (!selected.length) throw new Error(`no case matches ${filter.join(' or ')}; --list prints their names`);
  return smoke ? selected.map((spec) => ({ ...spec, levels: 'top', rows: spec.rows && 2 })) : selected;
}

/** Finds, installs and builds what `selected` needs. Whatever cannot be had is named in `skipped`. */
async function setUp(selected, { library, baseline, rivals, filter, smoke }) {
  const folder = library ? userPath(library) : ROOT;
  const only = process.env.TRICRYPT_BACKEND;
  const { levels, skipped: missing } = await findLevels(folder, only ? [only] : undefined);
  const skipped = missing.map((level) => `the ${level} level: it does not load here`);
  const obtain = (what, get) => {
    try {
      if (smoke) throw new Error('a smoke pass');
      return get();
    } catch (error) {
      skipped.push(`${what}: ${error.message.split('\n')[0]}`);
      return undefined;
    }
  };
  tools.installPackages();
  if (selected.some(({ sdk }) => sdk)) tools.installSdks();
  // The native rivals meet each vector level, or the portable one on an architecture that has none.
  const meetsCrates = (level) =>
    level !== 'wasm' && (level !== 'portable' || !['x64', 'arm64'].includes(process.arch));
  const crateLevels = selected.some(({ crates }) => crates) ? levels.filter(meetsCrates) : [];
  const build = (level) => [
    level,
    obtain(`Rust and C rivals for ${level}`, () =>
      rivals ? tools.findNativeRivals(level, userPath(rivals)) : tools.buildNativeRivals(level),
    ),
  ];
  return {
    folder,
    levels,
    baseline: baseline && { folder: userPath(baseline), ...(await findLevels(userPath(baseline), levels)) },
    nativeBuilds: Object.fromEntries(crateLevels.map(build)),
    node26: selected.some(({ node26 }) => node26) && obtain(NODE_26, tools.installNode26),
    cBenchmark:
      !filter && !library && topLevel(levels) !== 'wasm' && obtain('the C benchmark', tools.buildCBenchmark),
    skipped,
  };
}

async function measureCases(selected, setup, { smoke }) {
  const bench = new Bench({ smoke });
  const measured = [];
  for (const spec of selected) {
    const entry = await bench.measure(spec, entrantsFor(spec, setup), setup.folder);
    console.log(`[${measured.push(entry)}/${selected.length}] ${formatCase(entry)}`);
  }
  await bench.close();
  return measured;
}

/** Keeps the rows that the program printed even if it then fails. */
function measureC(program) {
  const { stdout, status } = spawnSync(program, ['--json'], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 2],
  });
  return { rows: (stdout?.match(/^\{.*\}$/gm) ?? []).map((line) => JSON.parse(line)), failed: status !== 0 };
}

async function measure(options) {
  const selected = selectCases(options);
  if (options.json) fs.accessSync(path.dirname(userPath(options.json)), fs.constants.W_OK);
  const setup = await setUp(selected, options);
  const machine = tools.describeMachine();
  console.log(`${machine.cpu}, Node ${machine.node}, levels: ${setup.levels.join(', ')}`);
  for (const reason of setup.skipped) console.log(`Skipped ${reason}`);
  if (options.prepare) return 0;

  const measured = await measureCases(selected, setup, options);
  const c = setup.cBenchmark ? measureC(setup.cBenchmark) : { rows: [] };
  const results = { ...machine, levels: setup.levels, skipped: setup.skipped, cases: measured, c: c.rows };
  if (options.json) writeResults(userPath(options.json), results);

  const targets = options.smoke ? [] : judgeTargets(results);
  if (c.rows.length) console.log(`\n${formatCRows(c.rows)}`);
  if (targets.length) console.log(`\n${formatTargets(targets)}`);
  if (options.baseline) console.log(`\n${formatBaseline(results)}`);
  const failed = measured.filter(({ failures }) => failures).map(({ name }) => name);
  if (c.failed) failed.push('the C benchmark');
  if (failed.length) console.error(`\nFailed: ${failed.join(', ')}`);
  return failed.length ? 1 : 0;
}

function compareFiles(files) {
  if (files.length !== 2) throw new Error('--compare takes two results files: OLD NEW');
  const comparison = compare(...files.map((file) => readResults(userPath(file))));
  console.log(formatComparison(comparison));
  return comparison.regressed ? 1 : 0;
}

async function main() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.compare) return compareFiles(positionals);
  if (positionals.length) throw new Error(`unexpected argument ${positionals[0]}\n${USAGE}`);
  if (!values.help && !values.list) return measure(values);
  console.log(
    values.help
      ? USAGE
      : selectCases(values)
          .map(({ name }) => name)
          .join('\n'),
  );
  return 0;
}

runCommand(main);
