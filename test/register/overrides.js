'use strict';

// Follows the manual's `overrides` recipe, for every drop-in that the manual lists, with each npm.

const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const test = require('tape');
const { version, imports, exports: entryPoints } = require('tricrypt/package.json');
const { ROOT, blocksOf, readPage, run, runJson, temporaryFolder, writeFiles } = require('./support');

/** The package that each drop-in replaces, where the names differ. */
const REPLACES = { supercop: 'ed25519-supercop', blst: '@chainsafe/blst' };
const DROP_INS = Object.keys(entryPoints).flatMap((entry) => /^\.\/compat\/(.*)/.exec(entry)?.[1] ?? []);
const NAMES = DROP_INS.map((dropIn) => REPLACES[dropIn] ?? dropIn);

/** `copied` names files of this checkout. */
function pack(project, name, files, copied = []) {
  const folder = path.join(temporaryFolder(), 'package');
  writeFiles(folder, files);
  for (const file of copied) fs.cpSync(path.join(ROOT, file), path.join(folder, file), { recursive: true });
  execFileSync('tar', ['-czf', path.join(project, `${name}.tgz`), '-C', path.dirname(folder), 'package']);
  return `file:./${name}.tgz`;
}

/** An application whose one SDK depends on all the old packages. */
function createProject() {
  const project = temporaryFolder('tricrypt overrides ');
  const manifest = { name: 'tricrypt', version, exports: entryPoints, imports };
  const sdk = {
    'package.json': {
      name: 'sdk',
      version: '1.0.0',
      dependencies: Object.fromEntries(NAMES.map((name) => [name, '^99.0.0'])),
    },
    'index.js': `module.exports = ${JSON.stringify(NAMES)}.map((name) => require(name));`,
    'named.mjs': "export { blake2bHex } from 'blakejs';",
  };
  const application = {
    dependencies: {
      sdk: pack(project, 'sdk', sdk),
      tricrypt: pack(project, 'tricrypt', { 'package.json': manifest }, [
        'lib',
        'build/Release/tricrypt.node',
      ]),
    },
    overrides: {},
  };
  const page = readPage('replace-a-package.md');
  const [[shimManifest, additions], [shim]] = [blocksOf(page, 'json'), blocksOf(page, 'cjs')];
  DROP_INS.forEach((dropIn, i) => {
    const adapt = (text) => text.replaceAll('blakejs', NAMES[i]).replace('./shim', `./shim-${dropIn}`);
    writeFiles(path.join(project, `shim-${dropIn}`), {
      'package.json': adapt(shimManifest),
      'index.js': shim.replace('blakejs', dropIn),
    });
    for (const [field, added] of Object.entries(JSON.parse(adapt(additions))))
      Object.assign(application[field], added);
  });
  writeFiles(project, {
    'package.json': application,
    'check.cjs': `
      const same = require('sdk').map((got, i) => got === require('tricrypt/compat/' + ${JSON.stringify(DROP_INS)}[i]));
      import('sdk/named.mjs').then(({ blake2bHex }) =>
        console.log(JSON.stringify([...same, blake2bHex === require('tricrypt/compat/blakejs').blake2bHex])));`,
  });
  return project;
}

module.exports = ({ node }) => {
  for (const major of [10, 11]) {
    test(`overrides: npm ${major} gives a dependency the drop-ins`, async (t) => {
      const cwd = createProject();
      const npm = async (...args) => {
        const { status, stdout, stderr } = await run('npx', ['--yes', `npm@${major}`, ...args], { cwd });
        t.equal(status === 0 ? 'done' : stderr, 'done', `npm ${args[0]}`);
        return stdout;
      };
      t.match(await npm('--version'), new RegExp(`^${major}\\.`));
      for (const command of ['install', 'ci']) {
        await npm(command, '--offline', '--ignore-scripts');
        t.deepEqual(await runJson(node, ['check.cjs'], { cwd }), [...NAMES.map(() => true), true]);
      }
      t.match(await npm('ls', 'blakejs'), /blakejs@\S+ .*-> \.\/shim-blakejs/);
    });
  }
};
