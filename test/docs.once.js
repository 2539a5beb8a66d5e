'use strict';

// Every ```js block of the manual is a whole program, and every export has its place there.

const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const test = require('tape');
const tricrypt = require('tricrypt');
const { ROOT, holdsForAll } = require('./support');

const files = [
  ...fs.readdirSync(ROOT),
  ...fs.readdirSync(path.join(ROOT, 'docs')).map((name) => `docs/${name}`),
];
const pages = files
  .filter((file) => file.endsWith('.md'))
  .map((file) => ({ file, text: fs.readFileSync(path.join(ROOT, file), 'utf8') }));

function run(args, input) {
  return spawnSync(process.execPath, args, { cwd: ROOT, input, encoding: 'utf8' });
}

test("the manual's examples run", (t) => {
  for (const { file, text } of pages) {
    [...text.matchAll(/^```js\n([^]*?)^```/gm)].forEach(([, code], index) => {
      const { status, stderr } = run(
        [`--input-type=${/^import /m.test(code) ? 'module' : 'commonjs'}`],
        code,
      );
      t.equal(status === 0 ? 'ran' : stderr, 'ran', `${file}, example ${index + 1}`);
    });
  }
  t.end();
});

test('the manual names every export and each of its members', (t) => {
  const words = new Set(pages.flatMap(({ text }) => text.match(/\w+/g)));
  const names = Object.entries(tricrypt).flatMap(([name, value]) => [name, ...Object.keys(value)]);
  t.deepEqual(
    [...new Set(names)].filter((name) => !words.has(name)),
    [],
  );
  t.end();
});

test("the manual's links lead somewhere", (t) => {
  const targets = pages.flatMap(({ file, text }) =>
    [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => path.join(path.dirname(file), link)),
  );
  t.deepEqual(
    targets.filter((target) => !fs.existsSync(path.join(ROOT, target))),
    [],
  );
  holdsForAll(t, pages, ({ file }) => file === 'README.md' || targets.includes(file), 'every page is linked');
  t.end();
});

test("npm start arrives at the hash of Zcash's genesis block", (t) => {
  const { stdout } = run(['examples/main-job.js']);
  t.match(stdout, new RegExp(`on ${tricrypt.info().backend}\\n`));
  t.match(stdout, /block hash 00040fe8ec8471911baa1db1266ea15dd06b4a8a5c453883c000b031973dce08\n$/);
  t.end();
});
