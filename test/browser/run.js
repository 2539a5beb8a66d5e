'use strict';

// node test/browser/run.js [--browser firefox] [--only PATTERN] [TARBALL]
//
// Tries the packed package in a real browser: bundled in each way, in a page and in a worker.

const { execFile } = require('node:child_process');
const { createRequire } = require('node:module');
const path = require('node:path');
const { parseArgs, promisify } = require('node:util');
const tape = require('tape');
const { serve, serveExample } = require('../../examples/browser/serve');
const { CURVES, Circuit } = require('../support/groth16');
const { countChecks } = require('../support/tap');
const { checkExample } = require('./example');
const { checkSizes } = require('./sizes');
const { launch } = require('./support/browser');
const { MODULE_PATHS, createProject } = require('./support/project');
const { PLACES, WAYS, buildSite, runCheck } = require('./support/site');
const { checkTables } = require('./tables');

const MAX_PAUSE_MILLISECONDS = 50;

const { values, positionals } = parseArgs({
  options: { browser: { type: 'string', default: 'chromium' }, only: { type: 'string', default: '' } },
  allowPositionals: true,
});
const test = (name, body) => name.match(values.only) && tape(name, body);

const requireFromRoot = createRequire(require.resolve('../../package.json'));
const project = createProject(positionals[0]);
const folders = { '/page/': path.join(__dirname, 'page'), '/': project.folder };
const inNode = Object.fromEntries(
  Object.keys(MODULE_PATHS).map((name) => [name, { default: requireFromRoot(name) }]),
);
let browser, server, recording;

/** Opens a page for the length of a test, which fails if the page throws. */
async function open(t, url) {
  const page = await browser.newPage();
  page.on('pageerror', (error) => t.error(error));
  t.teardown(() => page.close());
  await page.goto(url);
  return page;
}

function record() {
  const args = [require.resolve('./support/record'), project.folder, WAYS.length * PLACES.length];
  return promisify(execFile)(process.execPath, ['--no-warnings', ...args], { maxBuffer: 2 ** 26 }).catch(
    (failure) => failure,
  );
}

tape('the browser starts', async (t) => {
  [browser, server] = await Promise.all([launch(values.browser), serve(folders)]);
  t.pass(`${values.browser} ${browser.version()}`);
});

test('sizes', async (t) => checkSizes(t, project));

test('computed tables', async (t) => checkTables(t));

test('vectors: Node passes them, and its calls are recorded', async (t) => {
  const { stdout, stderr, code = 0 } = await (recording = record());
  t.equal(
    countChecks(stdout, code).failed ? stdout.replace(/^(ok|#) .*\n/gm, '') + stderr : 'passed',
    'passed',
  );
});

WAYS.forEach((way, wayIndex) =>
  test(`vectors and platform: ${way}`, async (t) => {
    const { address, warnings } = await buildSite(project, way);
    t.deepEqual(warnings, [], 'builds without a warning');
    const page = await open(t, server.url + address);
    const dropIns = await (await import('./page/checks.mjs')).useDropIns(inNode);

    const inPlace = async (place, placeIndex) => {
      const run = (check, argument) => runCheck(page, place, check, argument);
      const exported = Object.entries(inNode).map(([name, { default: whole }]) => [
        name,
        { names: Object.keys(whole).sort(), unlike: [] },
      ]);
      t.deepEqual(await run('describeExports'), Object.fromEntries(exported), `${place}: exports`);
      t.deepEqual(await run('useDropIns'), dropIns, `${place}: drop-ins`);
      const platform = {
        backend: 'wasm',
        kernels: Object.keys(inNode.tricrypt.default.info().kernels).sort(),
        resultIsPlain: true,
        keysDiffer: true,
        longRandomIsFilled: true,
        file: 'ERR_TC_BACKEND',
        toKeyObject: 'ERR_TC_BACKEND',
        fromKeyObject: 'ERR_TC_BACKEND',
        foreignKey: 'secretKey is for ed25519, not ed448',
        aborted: 'stopped',
      };
      t.deepEqual(await run('describePlatform'), platform, `${place}: platform`);
      if (!recording) return;
      const { count, faults } = await run('replay', `/calls${wayIndex * PLACES.length + placeIndex}.json`);
      t.deepEqual(
        count > 0 ? faults : 'no calls',
        [],
        `${place}: ${count} calls give what they gave in Node`,
      );
    };
    await Promise.all(PLACES.map(inPlace));
  }),
);

test('long work leaves the page its turns, and needs no timer', async (t) => {
  const page = await open(t, server.url + (await buildSite(project, WAYS.at(-1))).address);
  const prover = new Circuit(CURVES[1], 1);
  const { bytes, inputBytes } = prover.prove('proof');
  const circuit = { key: prover.toSnarkjs(), proof: [...bytes], inputs: [...inputBytes] };
  for (const name of await runCheck(page, 'page', 'listLongWork')) {
    // A busy machine can pause the whole browser, but a piece that is too long is so every time.
    let timing;
    for (let tries = 0; tries < 4 && !(timing?.longest <= MAX_PAUSE_MILLISECONDS); tries++) {
      timing = await runCheck(page, 'page', 'timeLongWork', { name, circuit });
    }
    const [longest, total] = [timing.longest, timing.total].map(Math.round);
    t.ok(longest <= MAX_PAUSE_MILLISECONDS, `${name}: the longest pause is ${longest} ms of ${total}`);
  }
});

test('under a Content Security Policy', async (t) => {
  project.write('policy/index.html', '<!doctype html><script type="module" src="main.js"></script>');
  project.write(
    'policy/main.js',
    `import('${MODULE_PATHS['tricrypt/ed25519']}')
      .then(({ ed25519 }) => ed25519.keyPair().publicKey.length, (error) => error.code + ' ' + error.message)
      .then((outcome) => document.body.append(Object.assign(document.createElement('p'), { textContent: outcome })));`,
  );
  for (const [sources, expected] of [
    ["'self'", /^ERR_TC_BACKEND .*'wasm-unsafe-eval'/],
    ["'self' 'wasm-unsafe-eval'", /^32$/],
  ]) {
    const guarded = await serve(folders, { headers: { 'Content-Security-Policy': `script-src ${sources}` } });
    t.teardown(guarded.close);
    const page = await browser.newPage();
    await page.goto(`${guarded.url}/policy/`);
    t.match(await page.textContent('p'), expected, sources);
    await page.close();
  }
});

test('the example page works by keyboard', async (t) => {
  const example = await serveExample(path.join(project.folder, 'node_modules', 'tricrypt'));
  t.teardown(example.close);
  await checkExample(t, await open(t, example.url));
});

tape('the browser stops', async (t) => {
  server.close();
  await browser.close();
  t.notOk(browser.isConnected());
});
