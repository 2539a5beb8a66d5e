'use strict';

// Every ```js block of the manual is a whole program, every export has its place there, and every link works.

const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { Writable } = require('node:stream');
const test = require('tape');
const tricrypt = require('tricrypt');
const { exports: entryPoints } = require('tricrypt/package.json');
const { ROOT, holdsForAll } = require('./support');

const FENCED = /^```[^]*?^```/gm;
const INDEX = 'docs/reference/api.md';
const CONTENTS = 'docs/README.md';
const SOURCE_FOLDERS = ['bench', 'deps', 'examples', 'lib', 'scripts', 'src', 'test'];

const namesIn = (folder, options) =>
  fs.readdirSync(path.join(ROOT, folder), options).map((name) => `${folder}/${name}`);
const exists = (file) => fs.existsSync(path.join(ROOT, file));

const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');

const sourcesIn = (folder) =>
  fs.readdirSync(path.join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return /^(node_modules|target)$/.test(entry.name) ? [] : sourcesIn(name);
    return /\.(js|c|cc|h|sh)$/.test(name) ? [name] : [];
  });

const pages = new Map(
  [
    ...fs.readdirSync(ROOT),
    ...namesIn('docs', { recursive: true }),
    ...namesIn('examples').map((name) => `${name}/README.md`),
  ]
    .filter((file) => file.endsWith('.md') && exists(file))
    .map((file) => [file, read(file)]),
);

const proseOf = (file) => pages.get(file).replace(FENCED, '');
const codeSpans = (prose) => [...prose.matchAll(/`([^`]+)`/g)].map(([, code]) => code);

/** The relative links in some prose of the page `from`. */
function linksIn(prose, from) {
  return [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, link, anchor]) => ({
    from,
    file: link ? path.posix.join(path.posix.dirname(from), link) : from,
    anchor,
  }));
}

/** As GitHub makes them from headings. */
function anchorsOf(file) {
  return [...proseOf(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

/** Each export of the main entry point by its name, and each entry point that is no part of it by its path. */
function loadExports() {
  const subpaths = Object.keys(entryPoints)
    .filter((entry) => entry !== '.' && !entry.endsWith('.json'))
    .map((entry) => `tricrypt${entry.slice(1)}`)
    .filter((name) => require(name).info !== tricrypt.info);
  return new Map([...Object.entries(tricrypt), ...subpaths.map((name) => [name, require(name)])]);
}

/** The objects with members of their own that only a call gives. */
function productsOf(name, value) {
  if (name === 'slhDsa') return [value('SLH-DSA-SHA2-128f')];
  if (name === 'bls') return [value()];
  if (name === 'tricrypt/compat/equihash') return [value('khovratovich')];
  if (name === 'info') return [Object.fromEntries(Object.keys(value()).map((key) => [key, true]))];
  return value.create ? [value.create({ ...(/^(blake2x|shake)/.test(name) && { length: 1 }) })] : [];
}

const NOT_OURS = [Object, Function, Error, Writable].flatMap((type) => [type, type.prototype]);
const BUILT_IN = /^(length|name|prototype|constructor|arguments|caller|_.*)$/;

/** Yields `[name, value]` for all that can be reached: properties, methods and getters, inherited ones too. */
function* membersOf(value, seen = new Set(NOT_OURS)) {
  if (Object(value) !== value || Array.isArray(value) || seen.has(value)) return;
  seen.add(value);
  for (const [name, { value: member, enumerable }] of Object.entries(
    Object.getOwnPropertyDescriptors(value),
  )) {
    if (enumerable || !BUILT_IN.test(name)) yield [name, member];
    yield* membersOf(member, seen);
  }
  yield* membersOf(Object.getPrototypeOf(value), seen);
}

/** A function lists its options when it refuses an unknown one, so one is tried in each position. */
async function optionsOf(call) {
  for (let position = 0; position <= call.length; position++) {
    try {
      await call(...Array(position).fill([]), { unheardOf: true });
    } catch (error) {
      const [, known] = /the known ones are (.*)/.exec(error.message) ?? [];
      if (known) return known.split(', ');
    }
  }
  return [];
}

/** The table of exports: for each name in a row's first cell, the words set as code on the pages of its second. */
function readIndex() {
  const [table] = /^\| Export \|.*(?:\n\|.*)+/m.exec(proseOf(INDEX));
  return new Map(
    table.split('\n').flatMap((row) => {
      const [, names, reference] = row.split('|');
      const spans = linksIn(reference, INDEX).flatMap(({ file }) => codeSpans(proseOf(file)));
      const words = new Set(spans.join(' ').match(/\w+/g));
      return codeSpans(names).map((name) => [name, words]);
    }),
  );
}

function run(args, input) {
  return spawnSync(process.execPath, args, { cwd: ROOT, input, encoding: 'utf8' });
}

test("the manual's examples run", (t) => {
  for (const [file, text] of pages) {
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

test('the manual has a reference for every export, its members and their options', async (t) => {
  const exported = loadExports();
  const index = readIndex();
  t.deepEqual([...index.keys()].sort(), [...exported.keys()].sort(), `${INDEX} lists the exports`);

  const needed = new Set();
  for (const [name, value] of exported) {
    const members = [value, ...productsOf(name, value)].flatMap((object) => [...membersOf(object)]);
    for (const [member] of members) needed.add(`${name} ${member}`);
    if (!Object.hasOwn(tricrypt, name)) continue;
    for (const call of [value, ...members.map(([, member]) => member)]) {
      if (typeof call === 'function')
        for (const option of await optionsOf(call)) needed.add(`${name} ${option}`);
    }
  }
  const hardToFind = [
    'sha256 digest',
    'ed448 destroy',
    'equihash nonceStart',
    'slhDsa prehash',
    'poprf info',
  ];
  holdsForAll(t, hardToFind, (entry) => needed.has(entry), 'the walk finds methods and options');
  const isNamed = (name, word) => index.get(name)?.has(word);
  t.deepEqual(
    [...needed].filter((entry) => !isNamed(...entry.split(' '))),
    [],
    'each is named on the page of its export',
  );
});

test("the manual's links lead somewhere", (t) => {
  const links = [...pages.keys()].flatMap((file) => linksIn(proseOf(file), file));
  const works = ({ file, anchor }) =>
    anchor === undefined ? exists(file) : pages.has(file) && anchorsOf(file).includes(anchor);
  t.deepEqual(
    links.filter((link) => !works(link)),
    [],
  );
  const linked = new Set(links.filter(({ from, file }) => from !== file).map(({ file }) => file));
  t.deepEqual(
    [...pages.keys()].filter((file) => file !== 'README.md' && !linked.has(file)),
    [],
    'every page is linked from another',
  );
  const listed = new Set(linksIn(proseOf(CONTENTS), CONTENTS).map(({ file }) => file));
  t.deepEqual(
    [...pages.keys()].filter((file) => file.startsWith('docs/') && file !== CONTENTS && !listed.has(file)),
    [],
    `${CONTENTS} lists every page of the manual`,
  );
  t.end();
});

test('every page that the source names exists', (t) => {
  const sources = SOURCE_FOLDERS.flatMap(sourcesIn);
  const named = sources.flatMap((file) => read(file).match(/\bdocs\/[\w/-]+\.(md|svg)/g) ?? []);
  t.ok(named.includes(INDEX), 'the search finds a mention');
  holdsForAll(t, named, exists, 'it is there');
  t.end();
});

test("npm start arrives at the hash of Zcash's genesis block", (t) => {
  const { stdout } = run(['examples/main-job.js']);
  t.match(stdout, new RegExp(`on ${tricrypt.info().backend}\\n`));
  t.match(stdout, /block hash 00040fe8ec8471911baa1db1266ea15dd06b4a8a5c453883c000b031973dce08\n$/);
  t.end();
});
