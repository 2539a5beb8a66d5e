'use strict';

// The flag reaches each copy however it is installed and loaded, and disturbs nothing else.

const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const test = require('tape');
const { isAtLeast } = require('../../lib/register/copies');
const { INSTALLED, ROOT, run, runJson, temporaryFolder, writeFiles } = require('./support');

const PNPM = 'node_modules/.pnpm/tweetnacl@1.0.3/node_modules/tweetnacl';

/** Where each copy goes, what it is a copy of, and any change to its manifest. */
const COPIES = [
  [PNPM, 'tweetnacl-1.0.3'],
  ['node_modules/sdk/node_modules/tweetnacl', 'tweetnacl-0.14.5'],
  ['node_modules/blakejs', 'blakejs-1.2.1'],
  ['node_modules/curves-1', 'noble-curves-1.9.1'],
  ['node_modules/curves-2', 'noble-curves-2.5.2'],
  ['node_modules/next-curves', 'noble-curves-2.5.2', { version: '2.99.0' }],
  ['node_modules/next-nacl', 'tweetnacl-1.0.3', { version: '1.0.4-rc.1' }],
  ['node_modules/fork', 'tweetnacl-1.0.3', { name: 'fork' }],
];

// `isFast` says whether a function is wrapped, and `show` prints its arguments and the report.
const HELPERS = `
const isFast = (call) => load('node:util').types.isProxy(call);
const show = (...values) => console.log(JSON.stringify({ values, report: registered.report() }));
`;
const commonJs = (code) =>
  `const load = require; const registered = require('tricrypt/register');${HELPERS}${code}`;
const esModule = (code) => `import { createRequire } from 'node:module';
import * as registered from 'tricrypt/register';
const load = createRequire(import.meta.url);${HELPERS}${code}`;

const PROGRAMS = {
  'node_modules/sdk/index.js': "module.exports = require('tweetnacl');",
  'node_modules/bundle/package.json': { name: 'bundle', version: '1.9.1', type: 'module' },
  'node_modules/bundle/ed25519.js': 'export default 7;',
  'node_modules/plain/index.js': 'module.exports = [typeof require.cache, typeof require.extensions];',
  'loader.mjs': 'export const load = (url, context, next) => next(url, context);',
  'other-tool.mjs': "import { register } from 'node:module'; register('./loader.mjs', import.meta.url);",
  'required.cjs': commonJs(`
    const { ed25519 } = require('curves-1/ed25519');
    const nacls = ['tweetnacl', 'sdk', 'next-nacl', 'fork'].map(require);
    show(...[ed25519.verify, require('blakejs/blake2b').blake2b, ...nacls.map(({ hash }) => hash)].map(isFast));`),
  'imported.mjs': esModule(`
    import { secp256k1 } from 'curves-1/secp256k1';
    import { ed25519, x25519 } from 'curves-2/ed25519.js';
    import * as next from 'next-curves/ed25519.js';
    import nacl from 'tweetnacl';
    import { blake2b } from 'blakejs';
    import seven from 'bundle/ed25519.js';
    import plain from 'plain';
    const calls = [secp256k1.sign, ed25519.sign, nacl.sign, blake2b, x25519.getPublicKey, next.ed25519.sign];
    show(...calls.map(isFast), Object.isFrozen(ed25519), seven, ...plain);`),
  'required-module.cjs': commonJs(`
    const { ed25519 } = require('curves-2/ed25519.js');
    import('curves-2/ed25519.js').then((imported) => show(isFast(ed25519.sign), imported.ed25519 === ed25519));`),
  'late.cjs': "setTimeout(() => require('./importer.cjs'));",
  'importer.cjs': "import('./imported.mjs');",
  'typeless.js': "export * from './imported.mjs';",
  'worker.cjs': `
    const { Worker } = require('node:worker_threads');
    new Worker(require.resolve('./imported.mjs'));`,
  'replaced-hash.cjs': commonJs(`
    const hashes = require('node:module').createRequire(require.resolve('curves-1/ed25519'));
    hashes('@noble/hashes/sha2').sha512 = hashes('@noble/hashes/blake2b').blake2b;
    show(Buffer.from(require('curves-1/ed25519').ed25519.getPublicKey(new Uint8Array(32))).toString('hex'));`),
  'hash.cjs': commonJs("show(require('blakejs').blake2sHex('abc'));"),
  'nothing.cjs': commonJs(`
    const binaries = Object.keys(require.cache).filter((file) => /binding/.test(file));
    setTimeout(() => show(binaries, process.report.getReport().workers));`),
};

function createProject() {
  const folder = temporaryFolder();
  for (const [place, alias, changes] of COPIES) {
    const [from, to] = [path.join(INSTALLED, alias), path.join(folder, place)];
    fs.cpSync(from, to, { recursive: true, filter: (file) => !/\.(map|ts)$/.test(file) });
    writeFiles(to, {
      'package.json': { ...JSON.parse(fs.readFileSync(path.join(from, 'package.json'))), ...changes },
    });
    // Its own @noble/hashes, if npm put that one at the top.
    const hashes = path.join(to, 'node_modules/@noble/hashes');
    if (alias.startsWith('noble') && !fs.existsSync(hashes)) {
      fs.cpSync(path.join(INSTALLED, '@noble/hashes'), hashes, { recursive: true });
    }
  }
  fs.symlinkSync(path.join(folder, PNPM), path.join(folder, 'node_modules/tweetnacl'), 'junction');
  fs.symlinkSync(ROOT, path.join(folder, 'node_modules/tricrypt'), 'junction');
  writeFiles(folder, PROGRAMS);
  return folder;
}

const REQUIRE = ['-r', 'tricrypt/register'];
const IMPORT = ['--import', 'tricrypt/register'];
const IMPORTED = [true, true, true, true, false, false, true, 7, 'object', 'object'];
// RFC 7693, appendix B.
const BLAKE2S_OF_ABC = '508c5e8c327c14e2e1a72ba34eeb452f37458b209ed63a294d999b4c86675982';

module.exports = ({ node }) => {
  const cwd = createProject();
  const version = execFileSync(node, ['-p', 'process.versions.node'], { encoding: 'utf8' }).trim();
  const start = (args, env) => runJson(node, args, { cwd, env });
  const summarise = (report) =>
    report
      .map(
        (copy) =>
          `${copy.name} ${copy.version} ${path.relative(cwd, copy.path)} ${copy.accelerated.length > 0}`,
      )
      .sort();
  const hasNoImportHooks = { skip: !isAtLeast(version, '20.8.0') };

  for (const flag of [REQUIRE, IMPORT]) {
    test(`register on Node ${version}: ${flag[0]} reaches what is required`, async (t) => {
      const { values, report } = await start([...flag, 'required.cjs']);
      t.deepEqual(values, [true, true, true, true, false, false]);
      t.deepEqual(summarise(report), [
        '@noble/curves 1.9.1 node_modules/curves-1 true',
        'blakejs 1.2.1 node_modules/blakejs true',
        'tweetnacl 0.14.5 node_modules/sdk/node_modules/tweetnacl true',
        `tweetnacl 1.0.3 ${PNPM} true`,
        'tweetnacl 1.0.4-rc.1 node_modules/next-nacl false',
      ]);
    });

    test(`register: ${flag[0]} reaches what is imported, also in a Worker`, hasNoImportHooks, async (t) => {
      for (const program of ['imported.mjs', 'worker.cjs']) {
        const { values, report } = await start([...flag, program]);
        t.deepEqual(values, IMPORTED, program);
        t.deepEqual(summarise(report), [
          '@noble/curves 1.9.1 node_modules/curves-1 true',
          '@noble/curves 2.5.2 node_modules/curves-2 true',
          '@noble/curves 2.99.0 node_modules/next-curves false',
          'blakejs 1.2.1 node_modules/blakejs true',
          `tweetnacl 1.0.3 ${PNPM} true`,
        ]);
      }
    });
  }

  test('register: reaches what CommonJS imports late, and what -e imports', hasNoImportHooks, async (t) => {
    const programs = [['late.cjs'], ['-e', PROGRAMS['importer.cjs']]];
    if (isAtLeast(version, '20.19.0')) programs.push(['--no-warnings', 'typeless.js']);
    for (const args of programs)
      t.deepEqual((await start([...REQUIRE, ...args])).values, IMPORTED, args.at(-1));
  });

  test('register: an ES module that is required is the one that is imported', async (t) => {
    const { status } = await run(node, ['-e', "require('curves-2/ed25519.js')"], { cwd });
    if (status !== 0) return t.skip('this Node cannot require an ES module');
    t.deepEqual((await start(['--no-warnings', ...REQUIRE, 'required-module.cjs'])).values, [true, true]);
  });

  test("register: works before and after another tool's loader", hasNoImportHooks, async (t) => {
    const other = ['--no-deprecation', '--import', './other-tool.mjs'];
    t.deepEqual((await start([...other, ...IMPORT, 'imported.mjs'])).values, IMPORTED);
    t.deepEqual((await start([...REQUIRE, ...other, 'imported.mjs'])).values, IMPORTED);
  });

  test('register: NODE_OPTIONS and a second copy of tricrypt', hasNoImportHooks, async (t) => {
    fs.cpSync(path.join(ROOT, 'lib/register'), path.join(cwd, 'second'), { recursive: true });
    const { values } = await start(['--import', './second/index.js', 'imported.mjs'], {
      NODE_OPTIONS: REQUIRE.join(' '),
    });
    t.deepEqual(values, IMPORTED);
  });

  test('register: leaves alone a curve whose hash was replaced', async (t) => {
    const { values, report } = await start([...REQUIRE, 'replaced-hash.cjs']);
    const { publicKey } = require('tricrypt').ed25519Blake2b.keyPair(new Uint8Array(32));
    t.deepEqual([values, report[0].accelerated], [[publicKey.toString('hex')], []]);
  });

  test('register: the application runs quietly whatever tricrypt can load', async (t) => {
    const outcome = async (env) => {
      const { values, report } = await start([...REQUIRE, 'hash.cjs'], env);
      return [...values, report[0].accelerated.length];
    };
    t.deepEqual(await outcome({ TRICRYPT_ADDON: 'missing.node' }), [BLAKE2S_OF_ABC, 4], 'only WebAssembly');
    t.deepEqual(await outcome({ TRICRYPT_ADDON: 'missing.wasm' }), [BLAKE2S_OF_ABC, 0], 'nothing');
  });

  test('register: loads no binary and starts no thread until it must', async (t) => {
    t.deepEqual((await start([...REQUIRE, 'nothing.cjs'])).values, [[], []]);
  });

  test(
    'register: the application runs where threads and addons are forbidden',
    hasNoImportHooks,
    async (t) => {
      const permission = isAtLeast(version, '22.13.0') ? '--permission' : '--experimental-permission';
      const { values } = await start([
        permission,
        '--allow-fs-read=*',
        '--no-warnings',
        ...REQUIRE,
        'hash.cjs',
      ]);
      t.deepEqual(values, [BLAKE2S_OF_ABC]);
    },
  );
};
