'use strict';
// `node bench/sweep-base-table.js`: times a verification's sum for each size of the base point's table, on
// secp256k1 and P-256, and plots the times in docs/images/base-table.svg.

const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { ROOT } = require('../scripts/root');
const { runCommand } = require('./harness/command');
const { describeMachine } = require('./harness/tools');
const { baseTableChart } = require('./publish/charts');
const { renderChart } = require('./publish/svg');

const LIBRARY = path.join(ROOT, 'deps', 'tricrypt');
const CURVES = {
  secp256k1: ['src/weierstrass/secp256k1/secp256k1_tables.c', 'src/weierstrass/secp256k1/secp256k1_split.c'],
  'P-256': ['src/weierstrass/p256/p256_tables.c', '-DP256'],
};

function build(curve) {
  const program = path.join(ROOT, 'out', `sweep-${curve}`);
  const flags = ['-std=c11', '-O2', '-march=native', '-Iinclude', '-Isrc', '-Itest', '-o', program];
  const sources = ['bench/sweep/base_table.c', 'src/core/cpu.c', 'src/core/levels.c', 'src/field/invert.c'];
  fs.mkdirSync(path.dirname(program), { recursive: true });
  execFileSync(process.env.CC ?? 'cc', [...flags, ...sources, ...CURVES[curve]], { cwd: LIBRARY });
  return program;
}

function measure(program, ...args) {
  const lines = execFileSync(program, args, { encoding: 'utf8' }).trim().split('\n');
  return lines.map((line) => line.split(' ').map(Number)).map(([bytes, ratio]) => ({ bytes, ratio }));
}

runCommand(() => {
  const sweeps = Object.keys(CURVES).flatMap((curve) => {
    const program = build(curve);
    return [
      { name: curve, isCold: false, points: measure(program) },
      { name: `${curve}, cold caches`, isCold: true, points: measure(program, 'cold') },
    ];
  });
  for (const { name, points } of sweeps) {
    console.log(`${name}: ${points.map(({ bytes, ratio }) => `${bytes / 1024} KiB ${ratio}`).join(', ')}`);
  }
  const svg = renderChart(baseTableChart(sweeps, describeMachine().cpu));
  fs.writeFileSync(
    path.join(ROOT, 'docs', 'images', 'base-table.svg'),
    `<!-- Made by bench/sweep-base-table.js. -->\n${svg}\n`,
  );
  return 0;
});
