'use strict';

// A user's project outside the checkout, with the packed tarball installed, and the ways to bundle it.

const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { promisify } = require('node:util');
const { gzipSync } = require('node:zlib');
const esbuild = require('esbuild');
const { ENTRY_POINTS } = require('../../../scripts/browser/modules');
const { ROOT } = require('../../../scripts/root');

/** The path of each entry point's ES module in a project, by the name that a program imports. */
const MODULE_PATHS = Object.fromEntries(
  Object.keys(ENTRY_POINTS).map((entry) => [
    entry === 'index' ? 'tricrypt' : `tricrypt/${entry}`,
    `/node_modules/tricrypt/prebuilds/browser/${entry}.js`,
  ]),
);

/** @param {string} [tarball] By default, what `npm pack` makes of the present build. */
function createProject(tarball) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'tricrypt browser ')));
  process.on('exit', () => fs.rmSync(folder, { recursive: true }));
  const write = (file, text) => {
    fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    fs.writeFileSync(path.join(folder, file), text);
  };
  const pack = () => {
    const args = ['pack', '--json', '--ignore-scripts', '--pack-destination', folder];
    return path.join(folder, JSON.parse(execFileSync('npm', args, { cwd: ROOT }))[0].filename);
  };
  const installed = path.join(folder, 'node_modules', 'tricrypt');
  fs.mkdirSync(installed, { recursive: true });
  execFileSync('tar', ['-xzf', tarball ?? pack(), '--strip-components=1', '-C', installed]);
  write('package.json', '{ "private": true, "type": "module" }\n');
  return { folder, write };
}

/**
 * Each bundles `main.js` and `worker.js` of a folder into its `dist`, and gives its warnings. None has a setting but
 * those that say where the files are.
 */
const BUNDLERS = {
  async esbuild(root) {
    const files = { absWorkingDir: root, entryPoints: ['main.js', 'worker.js'], outdir: 'dist' };
    const { warnings } = await esbuild.build({ ...files, bundle: true, format: 'esm', logLevel: 'silent' });
    fs.copyFileSync(path.join(root, 'index.html'), path.join(root, 'dist', 'index.html'));
    return warnings.map(({ text }) => text);
  },

  async vite(root) {
    const { build, createLogger } = await import('vite');
    const warnings = [];
    const warn = (text) => warnings.push(text);
    await build({
      root,
      base: './',
      customLogger: { ...createLogger('error'), warn, warnOnce: warn },
      logLevel: 'warn',
    });
    return warnings.filter((text) => !/chunks are larger|PLUGIN_TIMINGS/.test(text));
  },

  async webpack(root) {
    const files = { context: root, entry: './main.js', output: { path: path.join(root, 'dist') } };
    const { compilation } = await promisify(require('webpack'))({ ...files, mode: 'production' });
    fs.copyFileSync(path.join(root, 'index.html'), path.join(root, 'dist', 'index.html'));
    return [...compilation.errors, ...compilation.warnings]
      .map(({ message }) => message)
      .filter((text) => !/size limit|performance recommendations/.test(text));
  },
};

/** @returns {number} The bytes of a program after esbuild has bundled and minified it, and gzip at its default. */
function gzippedSize(project, contents) {
  const options = { bundle: true, minify: true, format: 'esm', write: false };
  const { outputFiles } = esbuild.buildSync({ ...options, stdin: { contents, resolveDir: project.folder } });
  return gzipSync(outputFiles[0].contents).length;
}

/** @returns {Record<string, number>} By entry point. */
const measureSizes = (project) =>
  Object.fromEntries(
    Object.keys(MODULE_PATHS).map((name) => [name, gzippedSize(project, `export * as all from '${name}';`)]),
  );

module.exports = { MODULE_PATHS, BUNDLERS, createProject, gzippedSize, measureSizes };
