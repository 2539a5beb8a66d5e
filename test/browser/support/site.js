'use strict';

// A page and a worker that import every entry point, built in each of the ways that users have.

const path = require('node:path');
const { BUNDLERS, MODULE_PATHS } = require('./project');

const PLAIN = 'plain modules';
const WAYS = [...Object.keys(BUNDLERS), PLAIN];
const PLACES = ['page', 'worker'];

const HTML = '<!doctype html><link rel="icon" href="data:,"><script type="module" src="./main.js"></script>';

function importAll(specifierOf) {
  const names = Object.keys(MODULE_PATHS);
  const imports = names.map((name, i) => `import * as entry${i} from '${specifierOf(name)}';\n`);
  return `${imports.join('')}globalThis.entries = { ${names.map((name, i) => `'${name}': entry${i}`)} };\n`;
}

const START_WORKER = `globalThis.worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
globalThis.workerStarted = new Promise((resolve, reject) => Object.assign(worker, { onmessage: resolve, onerror: reject }));`;

// Hidden from the bundlers, which are to see nothing but the package.
const ANSWER = `onmessage = ({ data }) =>
  new Function('return import(location.origin + "/page/checks.mjs")')()
    .then((checks) => checks[data.check](entries, data.argument))
    .then(postMessage, (error) => postMessage(String(error)));
postMessage('started');`;

/** @returns {Promise<{ address: string, warnings: string[] }>} The page's address, from the project's folder. */
async function buildSite(project, way) {
  const name = way.replace(' ', '-');
  const imports = importAll((entry) => (way === PLAIN ? MODULE_PATHS[entry] : entry));
  project.write(`${name}/index.html`, HTML);
  project.write(`${name}/main.js`, imports + START_WORKER);
  project.write(`${name}/worker.js`, imports + ANSWER);
  if (way === PLAIN) return { address: `/${name}/`, warnings: [] };
  const warnings = await BUNDLERS[way](path.join(project.folder, name));
  return { address: `/${name}/dist/`, warnings };
}

/** Runs a function of page/checks.mjs. */
function runCheck(page, place, check, argument) {
  return page.evaluate(
    async (request) => {
      const { entries, worker, workerStarted } = globalThis;
      await workerStarted;
      if (request.place === 'page') {
        return (await import(`${globalThis.origin}/page/checks.mjs`))[request.check](
          entries,
          request.argument,
        );
      }
      worker.postMessage(request);
      return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
    },
    { place, check, argument },
  );
}

module.exports = { WAYS, PLACES, buildSite, runCheck };
