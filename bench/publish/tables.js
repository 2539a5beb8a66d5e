'use strict';
// The tables that a results file gives, as rows of plain text under a row of headings.
// A cell that reports a loss or a miss is `{ stressed: text }`.

const {
  BASELINE,
  WITHOUT_FLAG,
  bestSeconds,
  findCase,
  leadOf,
  ourTiming,
  referenceTiming,
  rivalsOf,
  secondsEach,
  topLevel,
} = require('../results/figures');
const { formatMemory, formatRate, formatRatio, formatSeconds, formatSpread } = require('../results/format');
const { judgeTargets } = require('../results/targets');
const { casesOf, comparedLevels, isLoss, shownCases } = require('./families');

const NONE = '–';

const HEADLINES = {
  'ed25519.verify/32B': 'Ed25519 verify',
  'ed25519.verifyBatch/1024': 'Ed25519 batch of 1,024 valid, each',
  'ed25519.sign.parsed/32B': 'Ed25519 sign, with a prepared key',
  'secp256k1.verify/32B': 'secp256k1 ECDSA verify',
  'secp256k1.verifyBatch/1024': 'secp256k1 ECDSA batch of 1,024, each',
  'p256.verify/32B': 'P-256 ECDSA verify',
  'bls.verify/32B': 'BLS verify',
  'bls.verifyBatch/64': 'BLS batch of 64, each',
  'groth16.verify/bn254': 'Groth16 verify on BN254',
  'poseidon/2': 'Poseidon of two inputs',
  'equihash.verify/200,9': 'Equihash 200,9 verify',
  'equihash.solve/200,9': 'Equihash 200,9 solve, one nonce, memory reused',
  'blake2b/256B': 'BLAKE2b of 256 bytes',
  'blake2b/1MiB': 'BLAKE2b of 1 MiB',
  'blake2b.many/4096x256B': 'BLAKE2b of 4,096 × 256 bytes, each',
  'slhDsa.sign/SHA2-128s': 'SLH-DSA-SHA2-128s sign',
};

const atBest = (timing) => timing && { seconds: bestSeconds(timing) };
const timeCell = (entry, timing) => (timing ? formatSeconds(secondsEach(entry, timing)) : NONE);
const rivalCell = (entry, timing) => (timing ? `${timeCell(entry, timing)} ${timing.rival}` : NONE);

function leadCell(lead, suffix = '') {
  if (!lead) return NONE;
  const text = formatRatio(lead) + suffix;
  return isLoss(lead) ? { stressed: text } : text;
}

const RIVAL_HEADINGS = ['Fastest Rust or C', 'Fastest in Node', 'Lead'];

function rivalCells(entry, level) {
  const rivals = rivalsOf(entry, level);
  return [
    rivalCell(
      entry,
      rivals.find((timing) => timing.level),
    ),
    rivalCell(
      entry,
      rivals.find((timing) => !timing.level),
    ),
    leadCell(leadOf(entry, level)),
  ];
}

function describeRun({ cpu, node, compiler, commit, date }) {
  return `${cpu}, Node ${node}, ${compiler}; commit ${commit} on ${date.slice(0, 10)}`;
}

/** The headline cases that were measured, each with its `title`. */
function headlineCases(results) {
  return Object.entries(HEADLINES)
    .map(([name, title]) => ({ ...findCase(results, name), title }))
    .filter((entry) => entry.name && leadOf(entry, topLevel(results.levels)));
}

function headlineTable(results) {
  const level = topLevel(results.levels);
  const row = (entry) => [entry.title, timeCell(entry, ourTiming(entry, level)), ...rivalCells(entry, level)];
  return [['One core', 'tricrypt', ...RIVAL_HEADINGS], ...headlineCases(results).map(row)];
}

function targetsTable(results) {
  const row = ({ name, level, against, goal, measured, met }) => [
    name,
    level,
    against,
    goal,
    measured,
    met ? 'met' : { stressed: 'missed' },
  ];
  return [['Case', 'Level', 'Against', 'Target', 'Measured', 'Result'], ...judgeTargets(results).map(row)];
}

/** A target that was missed at several levels has one row. */
function missesTable(results) {
  const rows = new Map();
  for (const { name, level, against, goal, measured, met } of judgeTargets(results)) {
    if (met) continue;
    const key = [name, against, goal].join();
    if (!rows.has(key)) rows.set(key, { cells: [name, against, goal], figures: [] });
    rows.get(key).figures.unshift(`${measured} at ${level}`);
  }
  return [
    ['Case', 'Against', 'Target', 'Measured'],
    ...[...rows.values()].map(({ cells, figures }) => [...cells, figures.join(', ')]),
  ];
}

/** A family in brief. A lower level's lead names its rival if that is another one. */
function briefTable(results, family) {
  const [top, ...lower] = comparedLevels(results);
  const row = (entry) => {
    const [ours, rivals] = [ourTiming(entry, top), rivalsOf(entry, top)];
    const lowerCell = (level) => {
      const rival = rivalsOf(entry, level)[0]?.rival;
      return leadCell(leadOf(entry, level), rival === rivals[0]?.rival ? '' : ` ${rival}`);
    };
    const inNode = rivals.find((timing) => !timing.level);
    return [
      entry.name,
      timeCell(entry, ours),
      rivalCell(entry, rivals[0]),
      leadCell(leadOf(entry, top)),
      ...lower.map(lowerCell),
      leadCell(inNode?.seconds / ours?.seconds, ` ${inNode?.rival}`),
    ];
  };
  return [
    [
      'Case',
      'tricrypt',
      'Fastest rival',
      'Lead',
      ...lower.map((level) => `Lead at ${level}`),
      'Lead in Node',
    ],
    ...shownCases(results, family).map(row),
  ];
}

/** Every case of a family, at every level. */
function fullTable(results, family) {
  const [top, ...lower] = results.levels.toReversed();
  const row = (entry) => {
    const timing = ourTiming(entry, top);
    return [
      entry.name,
      timeCell(entry, timing),
      (timing && formatRate(entry, timing)) || NONE,
      timing ? formatSpread(timing) : NONE,
      ...rivalCells(entry, top),
      leadCell(referenceTiming(entry, BASELINE, top)?.seconds / timing?.seconds),
      ...lower.map((level) => timeCell(entry, ourTiming(entry, level))),
    ];
  };
  return [
    ['Case', top, 'Rate', 'Spread', ...RIVAL_HEADINGS, 'Over the baseline', ...lower],
    ...casesOf(results, family).map(row),
  ];
}

/** The headline cases below the top level, beside what a Node program could use instead. */
function lowerLevelsTable(results) {
  const lower = results.levels.toReversed().slice(1);
  const row = (entry) => {
    const inNode = entry.timings
      .filter(({ rival, level }) => rival && !level)
      .sort((a, b) => a.seconds - b.seconds)[0];
    const cell = (level) => {
      const ours = ourTiming(entry, level);
      const text = timeCell(entry, ours);
      return isLoss(inNode?.seconds / ours?.seconds) ? { stressed: text } : text;
    };
    return [entry.name, ...lower.map(cell), rivalCell(entry, inNode)];
  };
  return [['Case', ...lower, 'Fastest in Node'], ...headlineCases(results).map(row)];
}

/** The solves whose names match `pattern`, each with the time that it kept the CPU busy and its peak memory. */
function solversTable(results, pattern = /^equihash\.(solve|mine|first)/) {
  const level = topLevel(results.levels);
  const solves = results.cases.filter(({ name, latency }) => pattern.test(name) && !latency);
  const rows = solves.flatMap((entry) =>
    [ourTiming(entry, level), ...rivalsOf(entry, level)]
      .filter(Boolean)
      .map((timing) => [
        entry.name,
        timing.rival ? `${timing.rival} crate` : 'tricrypt',
        timeCell(entry, timing),
        formatSeconds(secondsEach(entry, timing) * timing.cores),
        timing.memory === undefined ? NONE : formatMemory(timing.memory),
      ]),
  );
  return [['Case', 'Solver', 'Time', 'CPU time', 'Peak memory'], ...rows];
}

/** SLH-DSA's hashes in order of speed. */
function slhDsaRankingTable(results, levels = results.levels.filter((level) => level !== 'wasm').reverse()) {
  const ranking = (step, size, level) => {
    const times = ['SHA2', 'SHAKE', 'Gimli', 'Xoodyak']
      .map((hash) => ({
        hash,
        ...atBest(ourTiming(findCase(results, `slhDsa.${step}/${hash}-${size}`), level)),
      }))
      .filter(({ seconds }) => seconds)
      .sort((a, b) => a.seconds - b.seconds);
    const cell = (time) => (time ? `${time.hash} ${formatSeconds(time.seconds)}` : NONE);
    return times.length > 1
      ? [[`${step}, ${size}`, level, ...[0, 1, 2, 3].map((place) => cell(times[place]))]]
      : [];
  };
  const rows = levels.flatMap((level) =>
    ['sign', 'verify', 'keyPair'].flatMap((step) =>
      ['128s', '128f'].flatMap((size) => ranking(step, size, level)),
    ),
  );
  return [['Operation', 'Level', 'First', 'Second', 'Third', 'Fourth'], ...rows];
}

function hashSpeedsTable(results) {
  const level = topLevel(results.levels);
  const row = (long) => {
    const hash = long.name.split('/')[0];
    const many = findCase(results, `${hash}.many/4096x64B`);
    return [
      hash,
      formatRate(long, atBest(ourTiming(long, level))),
      timeCell(many, atBest(ourTiming(many, level))),
    ];
  };
  const hashes = results.cases.filter((entry) => /^\w+\/1MiB$/.test(entry.name) && ourTiming(entry, level));
  return [['Hash', 'One message of 1 MiB', 'Each 64-byte message through many'], ...hashes.map(row)];
}

/** `[name, without, with]` for each case named `prefix` and something, in seconds. */
function timesByFlag(results, prefix) {
  const level = topLevel(results.levels);
  return results.cases
    .filter(({ name }) => name.startsWith(prefix))
    .map((entry) => [
      entry.name.slice(prefix.length),
      referenceTiming(entry, WITHOUT_FLAG, level)?.seconds,
      ourTiming(entry, level)?.seconds,
    ])
    .filter((row) => row.every(Boolean));
}

function sdksTable(results) {
  const row = ([name, without, flagged]) => [
    ...name.split(/\/(?=[^/]*$)/),
    ...[without, flagged].map(formatSeconds),
    leadCell(without / flagged),
  ];
  return [
    ['SDK', 'Call', 'Without the flag', 'With it', 'Times as fast'],
    ...timesByFlag(results, 'sdk.').map(row),
  ];
}

function startUpTable(results) {
  const row = ([name, ...times]) => [name, ...times.map(formatSeconds)];
  return [['Whole process', 'Without the flag', 'With it'], ...timesByFlag(results, 'sdkStart/').map(row)];
}

/** The C benchmark, beside the same case called from JavaScript where there is one. */
function libraryTable(results) {
  const levels = results.levels.filter((level) => level !== 'wasm').reverse();
  const row = (name) => {
    const cell = (level) => {
      const found = results.c.find((measured) => measured.name === name && measured.level === level);
      return found
        ? `${formatSeconds(found.nanoseconds / 1e9)}, ${Math.round(found.cycles).toLocaleString('en')} cycles`
        : NONE;
    };
    const entry = findCase(results, name);
    return [name, ...levels.map(cell), timeCell(entry, atBest(ourTiming(entry, levels[0])))];
  };
  const names = new Set(results.c.map(({ name }) => name));
  return [['Case', ...levels, `${levels[0]} from JavaScript`], ...[...names].sort().map(row)];
}

module.exports = {
  leadCell,
  describeRun,
  headlineCases,
  headlineTable,
  targetsTable,
  missesTable,
  briefTable,
  fullTable,
  lowerLevelsTable,
  solversTable,
  slhDsaRankingTable,
  hashSpeedsTable,
  sdksTable,
  startUpTable,
  libraryTable,
};
