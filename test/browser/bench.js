'use strict';

// node test/browser/bench.js [--browser firefox] [--publish] [--sizes] [TARBALL]
//
// Times the packed package and its rivals in one browser. --publish stores the times and the entry points' sizes in
// bench/browser.json, from which `npm run generate` writes the manual's figures. --sizes stores the sizes alone.

const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { parseArgs, promisify } = require('node:util');
const esbuild = require('esbuild');
const webpack = require('webpack');
const {
  PUBLISHED,
  FIRST_SIGNATURE,
  readBrowserResults,
  speedsTable,
} = require('../../bench/publish/browser');
const { serve } = require('../../examples/browser/serve');
const { launch } = require('./support/browser');
const { createProject, measureSizes } = require('./support/project');

const COLD_STARTS = 7;
const SIGNERS = { tricrypt: 'tricrypt/ed25519', noble: '@noble/curves/ed25519.js' };
const RIVALS = ['@noble/curves', '@noble/hashes', 'hash-wasm', 'tiny-secp256k1'];

const { values, positionals } = parseArgs({
  options: {
    browser: { type: 'string', default: 'chromium' },
    publish: { type: 'boolean' },
    sizes: { type: 'boolean' },
  },
  allowPositionals: true,
});

async function buildPages({ folder, write }) {
  const modules = [folder, __dirname].map((root) => path.join(root, 'node_modules'));
  write('index.html', '<!doctype html><link rel="icon" href="data:,">');
  // esbuild cannot load tiny-secp256k1's WebAssembly.
  write('speed.mjs', fs.readFileSync(path.join(__dirname, 'page', 'speed.mjs')));
  const stats = await promisify(webpack)({
    mode: 'production',
    entry: path.join(folder, 'speed.mjs'),
    output: { path: folder, filename: 'speed.js', publicPath: '/' },
    resolve: { modules },
    optimization: { minimize: false },
    experiments: { asyncWebAssembly: true },
  });
  if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
  for (const [name, entry] of Object.entries(SIGNERS)) {
    const stdin = { contents: `export { ed25519 } from '${entry}';`, resolveDir: folder };
    const outfile = path.join(folder, `${name}.js`);
    await esbuild.build({ stdin, outfile, nodePaths: modules, bundle: true, minify: true, format: 'esm' });
  }
}

/** Each start has a new profile, and so no cached code. The file comes from a server on this machine. */
async function measureColdStarts(browser, url) {
  const best = {};
  for (let start = 0; start < COLD_STARTS; start++) {
    for (const name of Object.keys(SIGNERS)) {
      const page = await browser.newPage();
      await page.goto(url);
      const microseconds = await page.evaluate(async (file) => {
        const started = performance.now();
        const { ed25519 } = await import(file);
        ed25519.sign(new Uint8Array(32), new Uint8Array(32).fill(1));
        return 1000 * (performance.now() - started);
      }, `${url}/${name}.js`);
      best[name] = Math.min(best[name] ?? Infinity, microseconds);
      await page.close();
    }
  }
  return best;
}

async function measure(project) {
  await buildPages(project);
  const [browser, server] = await Promise.all([launch(values.browser), serve({ '/': project.folder })]);
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    await page.addScriptTag({ url: '/speed.js' });
    await page.waitForFunction(() => globalThis.measureSpeeds);
    const speeds = await page.evaluate(() => globalThis.measureSpeeds());
    await page.close();
    const { packages } = require('./package-lock.json');
    return {
      browser: `${values.browser[0].toUpperCase()}${values.browser.slice(1)} ${browser.version()}`,
      cpu: os.cpus()[0].model,
      rivals: RIVALS.map((name) => `${name} ${packages[`node_modules/${name}`].version}`),
      microseconds: { ...speeds, [FIRST_SIGNATURE]: await measureColdStarts(browser, server.url) },
    };
  } finally {
    server.close();
    await browser.close();
  }
}

async function main() {
  const project = createProject(positionals[0]);
  const results = values.sizes ? readBrowserResults() : await measure(project);
  if (!values.sizes)
    for (const row of speedsTable(results)) console.log(row.map((cell) => cell.stressed ?? cell).join(' | '));
  if (!values.sizes && !values.publish) return;
  const round = (_, value) => (typeof value === 'number' ? Math.round(1000 * value) / 1000 : value);
  fs.writeFileSync(PUBLISHED, `${JSON.stringify({ ...results, sizes: measureSizes(project) }, round, 2)}\n`);
}

main();
