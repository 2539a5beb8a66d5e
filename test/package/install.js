'use strict';

// Installs the package as users do, outside the checkout and in folders with spaces in their names.
// It takes the tarball named on the command line, or else what `npm pack` makes.

const { execFileSync, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const test = require('tape');
const { backend: BEST } = require('../../lib').info();
const { exports: ENTRY_POINTS } = require('../../package.json');
const { ROOT } = require('../support');
const { checkDeclarations } = require('./declarations');

const GENESIS = 'block hash 00040fe8ec8471911baa1db1266ea15dd06b4a8a5c453883c000b031973dce08';

const home = fs.mkdtempSync(path.join(os.tmpdir(), 'tricrypt install '));
test.onFinish(() => fs.rmSync(home, { recursive: true }));

const tool = (name) => path.join(__dirname, 'node_modules', '.bin', name);

function pack() {
  const report = execFileSync('npm', ['pack', '--json', '--pack-destination', home], { cwd: ROOT });
  return path.join(home, JSON.parse(report)[0].filename);
}
const tarball = process.argv[2] ? path.resolve(process.argv[2]) : pack();

/** An environment in which any attempt to compile fails. */
function withoutCompiler() {
  const folder = path.join(home, 'no compiler');
  fs.mkdirSync(folder, { recursive: true });
  for (const name of ['cc', 'c++', 'gcc', 'g++', 'clang', 'make', 'cmake', 'python3']) {
    fs.writeFileSync(path.join(folder, name), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  }
  return { PATH: `${folder}${path.delimiter}${process.env.PATH}` };
}

function createProject(name) {
  const folder = path.join(home, name);
  fs.cpSync(path.join(__dirname, 'consumers'), folder, { recursive: true });
  fs.copyFileSync(path.join(ROOT, 'examples', 'main-job.js'), path.join(folder, 'main-job.js'));
  fs.writeFileSync(path.join(folder, 'package.json'), '{ "private": true }\n');
  const run = (command, args, env) => {
    const options = { cwd: folder, env: { ...process.env, ...env }, encoding: 'utf8' };
    const { status, stdout, stderr } = spawnSync(command, args, options);
    return { status, output: `${stdout}${stderr}` };
  };
  return { run, folder, installed: path.join(folder, 'node_modules', 'tricrypt') };
}

function succeeds(t, { status, output }, message) {
  t.equal(status === 0 ? 'done' : output, 'done', message);
}

function installsQuietly(t, project, command, args) {
  const result = project.run(command, args, withoutCompiler());
  succeeds(t, result, `${path.basename(command)} ${args[0]}`);
  t.doesNotMatch(result.output, /warn|gyp|blocked|ignored build/i, 'quietly');
}

function runsMainJob(t, { output }, backend) {
  t.match(
    output,
    new RegExp(`^tricrypt \\S+ on ${backend}\\n[^]*${GENESIS}`),
    `the main job runs on ${backend}`,
  );
}

function runsEveryEntryPoint(t, project, runtime = 'node') {
  const expected = Object.keys(ENTRY_POINTS).filter((entry) => !entry.endsWith('.json'));
  t.equal(
    project.run(runtime, ['entry-points.js']).output.match(/^ran .*|^\w*Error.*/m)?.[0],
    `ran ${expected}`,
    'every entry point runs',
  );
}

const npm = createProject('with npm');

test('npm installs the tarball without a compiler', (t) => {
  installsQuietly(t, npm, 'npm', ['install', '--ignore-scripts', tarball]);
  installsQuietly(t, npm, 'npm', ['ci']);
  runsMainJob(t, npm.run('node', ['main-job.js']), BEST);
  runsEveryEntryPoint(t, npm);
  t.equal(
    JSON.parse(npm.run('npx', ['tricrypt', 'info', '--json']).output).backend,
    BEST,
    'the command is linked',
  );
  t.end();
});

test('pnpm and Bun install the tarball without a compiler', (t) => {
  for (const [manager, runtime] of [
    ['pnpm', 'node'],
    ['bun', tool('bun')],
  ]) {
    const project = createProject(`with ${manager}`);
    installsQuietly(t, project, tool(manager), ['add', tarball]);
    runsMainJob(t, project.run(runtime, ['main-job.js']), BEST);
    runsEveryEntryPoint(t, project, runtime);
  }
  t.end();
});

test('with addons turned off, WebAssembly takes over and says why', (t) => {
  const { output } = npm.run('node', ['--no-addons', 'main-job.js']);
  runsMainJob(t, { output }, 'wasm');
  t.equal(output.match(/Warning: tricrypt is using WebAssembly/g)?.length, 1, 'one warning');
  t.match(output, /addons is disabled/, 'with the reason');
  t.end();
});

test('it loads in many workers, and from a bundle', (t) => {
  t.equal(npm.run('node', ['workers.js', require.resolve('piscina')]).output, `${BEST} true\n`);
  const bundle = [
    'main-job.js',
    '--bundle',
    '--platform=node',
    '--external:tricrypt',
    '--outfile=dist/bundle.js',
  ];
  succeeds(t, npm.run(tool('esbuild'), bundle), 'esbuild');
  runsMainJob(t, npm.run('node', ['dist/bundle.js']), BEST);
  t.end();
});

test('bundled whole, it runs no file outside the project, and loads the one that the user names', (t) => {
  succeeds(
    t,
    npm.run(tool('esbuild'), ['main-job.js', '--bundle', '--platform=node', '--outfile=dist/whole.js']),
    'esbuild',
  );
  // Two folders above the bundle, where the package's own files would lie.
  for (const folder of ['build', 'prebuilds'].filter((name) => fs.existsSync(path.join(npm.installed, name))))
    fs.cpSync(path.join(npm.installed, folder), path.join(home, folder), { recursive: true });
  t.match(
    npm.run('node', ['dist/whole.js']).output,
    /--external:tricrypt[^]*TRICRYPT_ADDON[^]*ERR_TC_BACKEND/,
  );
  const pointedAt = (file) => npm.run('node', ['dist/whole.js'], { TRICRYPT_ADDON: path.join(ROOT, file) });
  runsMainJob(t, pointedAt('build/Release/tricrypt.node'), BEST);
  runsMainJob(t, pointedAt('prebuilds/tricrypt.wasm'), 'wasm');
  t.end();
});

test("it works among jsdom's globals", (t) => {
  for (const TRICRYPT_BACKEND of [BEST, 'wasm']) {
    const { output } = npm.run('node', ['jsdom.js', require.resolve('jsdom')], { TRICRYPT_BACKEND });
    t.equal(output, 'true true stopped\n'.repeat(2), TRICRYPT_BACKEND);
  }
  t.end();
});

test("under the browser condition that Jest's jsdom environment sets, it keeps the addon", (t) => {
  runsMainJob(t, npm.run('node', ['--conditions=browser', 'main-job.js']), BEST);
  t.end();
});

test('bitcoinjs-lib, bip32 and ecpair run on the drop-in as they do on tiny-secp256k1', (t) => {
  const wallet = (ecc, env) => npm.run('node', ['bitcoin.js', ecc, __dirname], env).output;
  const expected = wallet(require.resolve('tiny-secp256k1'));
  t.match(expected, /^xprvA2JDeKCSNNZky6uB\w+\n.*\nsigned [0-9a-f]+\n$/, "BIP 32's key, and a transaction");
  for (const TRICRYPT_BACKEND of [BEST, 'wasm']) {
    t.equal(wallet('tricrypt/compat/tiny-secp256k1', { TRICRYPT_BACKEND }), expected, TRICRYPT_BACKEND);
  }
  t.end();
});

test('the declarations compile, and name every type that a user can get', (t) => {
  checkDeclarations(t, npm.folder);
  t.end();
});

test('the manifest is sound', (t) => {
  succeeds(t, npm.run(tool('publint'), ['--strict', tarball]), 'publint');
  succeeds(t, npm.run(tool('attw'), [tarball, '--no-definitely-typed']), 'arethetypeswrong');
  t.end();
});

test('when nothing loads, the error gives a command that builds from the tarball', (t) => {
  for (const folder of ['build', 'prebuilds'])
    fs.rmSync(path.join(npm.installed, folder), { recursive: true, force: true });
  const { output } = npm.run('node', ['main-job.js']);
  t.match(
    output,
    /tricrypt\.node: no such file[^]*tricrypt\.wasm: no such file[^]*"npm run build"[^]*ERR_TC_BACKEND/,
  );
  succeeds(t, npm.run('npm', ['run', 'build', '--prefix', npm.installed]), 'npm run build');
  runsEveryEntryPoint(t, npm);
  runsMainJob(t, npm.run('node', ['main-job.js']), BEST);
  t.end();
});

test('npm installs from a git URL with a compiler', (t) => {
  const project = createProject('from git');
  succeeds(
    t,
    project.run('npm', [
      'install',
      `git+${pathToFileURL(ROOT)}#${execFileSync('git', ['rev-parse', 'HEAD'], { cwd: ROOT })}`.trim(),
    ]),
    'npm install',
  );
  runsMainJob(t, project.run('node', ['main-job.js']), BEST);
  runsEveryEntryPoint(t, project);
  t.end();
});
