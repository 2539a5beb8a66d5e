'use strict';

// The entry points of the hashes and of the schemes that are built on them alone.

const { execFileSync } = require('node:child_process');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const test = require('tape');
const tricrypt = require('tricrypt');
const { ROOT, holdsForAll } = require('../support');

const fileOf = (folder) => path.join(ROOT, 'lib', folder, 'index.js');

for (const [folder, needs] of Object.entries({ hashes: [], 'slh-dsa': ['hashes'], slip10: [] })) {
  test(`tricrypt/${folder}: names the root's objects, and loads no other family`, async (t) => {
    const imported = await import(pathToFileURL(fileOf(folder)));
    const names = [...Object.keys(require(fileOf(folder))), 'info', 'TricryptError'];
    holdsForAll(t, names, (name) => name in tricrypt && imported[name] === tricrypt[name], 'named imports');

    const script = 'require(process.argv[1]); console.log(JSON.stringify(Object.keys(require.cache)))';
    const loaded = JSON.parse(execFileSync(process.execPath, ['-e', script, fileOf(folder)]));
    const folders = loaded.map(
      (file) => path.relative(path.join(ROOT, 'lib'), path.dirname(file)).split(path.sep)[0],
    );
    const allowed = ['', '..', 'internal', 'platform', folder, ...needs];
    holdsForAll(t, folders, (name) => allowed.includes(name), 'folders');
  });
}

test('a user can stub any of their functions', (t) => {
  const { blake2b, merkle, slip10, slhDsa } = tricrypt;
  const dropIns = ['avon', 'blakejs'].map((name) => require(`tricrypt/compat/${name}`));
  const hasher = Object.getPrototypeOf(blake2b.create());
  const properties = [blake2b, hasher, merkle, slip10, slhDsa('SLH-DSA-SHA2-128f'), ...dropIns]
    .flatMap((owner) => Object.values(Object.getOwnPropertyDescriptors(owner)))
    .filter(({ value }) => typeof value === 'function');
  holdsForAll(t, properties, ({ writable, configurable }) => writable && configurable, 'functions');
  t.end();
});
