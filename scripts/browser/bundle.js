'use strict';

// Turns lib/ into an ES module for each entry point. A file that reaches the binding gets a copy for each WebAssembly
// module that uses it. Every other file is shared, so errors and the key classes' checks are the same everywhere.

const { readFile } = require('node:fs/promises');
const path = require('node:path');
const esbuild = require('esbuild');
const { codeToText } = require('../../lib/internal/wasm/text');
const { ROOT } = require('../root');

const inLib = (/** @type {string} */ file) => path.join(ROOT, 'lib', file);
const BINDING = inLib('internal/binding.js');
const INFO = inLib('info.js');

const OPTIONS = /** @type {const} */ ({
  absWorkingDir: ROOT,
  bundle: true,
  format: 'esm',
  target: 'es2022',
  conditions: ['tricrypt-web'],
  logLevel: 'silent',
  outdir: 'prebuilds/browser',
});

/**
 * @param {string[]} files The entry points' files.
 * @returns {Promise<Set<string>>} The binding, and the files that reach it other than through info.js.
 */
async function findBound(files) {
  const options = { entryPoints: files, external: [BINDING], metafile: true, write: false };
  const { inputs } = (await esbuild.build({ ...OPTIONS, ...options })).metafile;
  const bound = new Set([BINDING]);
  for (let known = 0; known < bound.size;) {
    known = bound.size;
    for (const [name, { imports }] of Object.entries(inputs)) {
      const file = path.join(ROOT, name);
      const isBound = imports.some((used) => used.external || bound.has(path.join(ROOT, used.path)));
      if (isBound && file !== INFO) bound.add(file);
    }
  }
  return bound;
}

/**
 * @param {object} plan
 * @param {Record<string, string>} plan.sources The text of each ES module, by its name.
 * @param {Map<string, string | undefined>} plan.moduleOf For each entry point's file, its WebAssembly module if any.
 * @param {Record<string, Buffer>} plan.code Of each module.
 */
async function bundle({ sources, moduleOf, code }) {
  const bound = await findBound([...moduleOf.keys()]);
  const embedded = "require('./wasm/embedded')";
  const { version } = require('../../package.json');

  /** @param {import('esbuild').PluginBuild} build */
  function setup(build) {
    build.onResolve({ filter: /^entry:/ }, ({ path: name }) => ({ path: name.slice(6), namespace: 'entry' }));
    build.onLoad({ filter: /./, namespace: 'entry' }, ({ path: name }) => ({
      contents: sources[name],
      resolveDir: ROOT,
    }));

    // esbuild keeps files apart whose suffixes differ. `pluginData` passes the module down the imports.
    build.onResolve({ filter: /^\./ }, ({ path: request, resolveDir, importer, pluginData }) => {
      const file = require.resolve(path.resolve(resolveDir, request));
      if (!bound.has(file)) return { path: file };
      const module = importer.startsWith(INFO) ? 'all' : (moduleOf.get(file) ?? pluginData);
      if (file === BINDING && !module) throw new Error(`${importer} belongs to no module of modules.js`);
      return { path: file, suffix: `?${module ?? ''}`, pluginData: module };
    });
    build.onLoad({ filter: /\.js(on)?$/ }, async ({ path: file, pluginData: module }) => {
      if (file.endsWith('package.json')) return { contents: JSON.stringify({ version }), loader: 'json' };
      if (file !== BINDING) return { contents: await readFile(file), pluginData: module };
      const value =
        module === 'all' ? 'allLoaded' : `loadEmbedded(${JSON.stringify(codeToText(code[module]))})`;
      return { contents: `module.exports = ${embedded}.${value};` };
    });
  }

  await esbuild.build({
    ...OPTIONS,
    entryPoints: Object.keys(sources).map((name) => ({ in: `entry:${name}`, out: name })),
    splitting: true,
    chunkNames: 'shared/[hash]',
    minify: true,
    plugins: [{ name: 'modules', setup }],
  });
}

module.exports = { bundle, OUTPUT: path.join(ROOT, OPTIONS.outdir) };
