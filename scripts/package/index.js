'use strict';

// Packs the release tarball from prebuilds/. It leaves out the local build, which the loader would prefer, and
// every script but the source build, so that no package manager has anything to run or to warn of.

const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { ROOT } = require('../root');

const MAX_BYTES = 12e6;

const destination = path.resolve(process.argv[2] ?? ROOT);
const stage = path.join(ROOT, 'out', 'package');
const manifest = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
manifest.files = manifest.files.filter((/** @type {string} */ file) => !file.startsWith('build/'));
manifest.scripts = { build: manifest.scripts.build };
delete manifest.devDependencies;

fs.rmSync(stage, { recursive: true, force: true });
for (const file of [...manifest.files, 'README.md', 'LICENSE']) {
  fs.cpSync(path.join(ROOT, file), path.join(stage, file), { recursive: true });
}
fs.writeFileSync(path.join(stage, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);

const report = execFileSync('npm', ['pack', '--json', '--pack-destination', destination], { cwd: stage });
const [{ filename, size }] = JSON.parse(report.toString());
console.log(`${filename}: ${(size / 1e6).toFixed(1)} MB`);
if (size > MAX_BYTES) throw new Error(`the tarball is over ${MAX_BYTES / 1e6} MB`);
