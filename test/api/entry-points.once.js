'use strict';

const { execFileSync } = require('node:child_process');
const path = require('node:path');
const test = require('tape');
const tricrypt = require('tricrypt');
const { exports: paths } = require('tricrypt/package.json');
const { ROOT } = require('../support');

const COMMON = ['info', 'TricryptError'];
const FAMILIES = Object.keys(paths).flatMap(
  (entry) => /^\.\/(?!insecure|register)([\w-]+)$/.exec(entry)?.[1] ?? [],
);

test('entry points: between them they give each export of the root once, by require and import', async (t) => {
  const names = [...COMMON];
  for (const family of FAMILIES) {
    const [required, imported] = [require(`tricrypt/${family}`), await import(`tricrypt/${family}`)];
    const differing = [...COMMON, ...Object.keys(required)].filter(
      (name) => required[name] !== tricrypt[name] || imported[name] !== tricrypt[name],
    );
    t.deepEqual(differing, [], family);
    names.push(...Object.keys(required).filter((name) => !COMMON.includes(name)));
  }
  t.deepEqual(names.sort(), Object.keys(tricrypt).sort());
});

test('entry points: each loads no other, and not node:crypto', (t) => {
  for (const family of FAMILIES) {
    const source = `require('tricrypt/${family}');
      console.log(JSON.stringify([Object.keys(require.cache), process.moduleLoadList]));`;
    const [files, builtIn] = JSON.parse(execFileSync(process.execPath, ['-e', source], { cwd: ROOT }));
    const loaded = (name) => files.includes(path.join(ROOT, 'lib', name, 'index.js'));
    t.deepEqual(FAMILIES.filter(loaded), [family]);
    t.notOk(builtIn.includes('NativeModule crypto'), family);
  }
  t.end();
});
