'use strict';

// Which packages are sped up, and how their files are recognised.

const { readFileSync } = require('node:fs');
const path = require('node:path');
const { fileURLToPath, pathToFileURL } = require('node:url');

/**
 * @typedef {object} Release
 * @property {(version: string) => boolean} isAtLeast
 *
 * @typedef {(exported: any, release: Release) => Record<string, import('./wrap').FastPath>} Plan
 *   A fast path for each function, by its path in `exported`.
 *
 * @typedef {object} Target A file that is sped up.
 * @property {() => Plan} plan It throws if tricrypt cannot load.
 * @property {string} [member] The one export that holds its functions, if it is not the module itself.
 *
 * @typedef {object} Found A file of a known package.
 * @property {string} name
 * @property {string} version
 * @property {string} folder
 * @property {Target} [target] Absent if this file, or this version, is left alone.
 */

/** The name of the global symbol under which a facade finds its thread's `Copies`. */
const REGISTRY = 'tricrypt.register';

/**
 * The tests run exactly these versions. A file with no target only shows that its package was loaded.
 * @type {Record<string, { versions: string[], files: Record<string, Target | undefined> }>}
 */
const PACKAGES = {
  tweetnacl: {
    versions: ['0.14.5', '1.0.0', '1.0.1', '1.0.2', '1.0.3'],
    files: {
      'nacl-fast.js': { plan: () => require('./tweetnacl').plan },
      'nacl-fast.min.js': undefined,
      'nacl.js': undefined,
      'nacl.min.js': undefined,
    },
  },
  blakejs: {
    versions: ['1.1.0', '1.1.1', '1.1.2', '1.2.0', '1.2.1'],
    files: {
      'blake2b.js': { plan: () => require('./blakejs').planBlake2b },
      'blake2s.js': { plan: () => require('./blakejs').planBlake2s },
    },
  },
  '@noble/curves': {
    versions: [
      ...['1.0.0', '1.1.0', '1.2.0', '1.3.0', '1.4.0', '1.4.1', '1.4.2', '1.5.0', '1.6.0', '1.7.0'],
      ...['1.8.0', '1.8.1', '1.8.2'],
      ...['1.9.0', '1.9.1', '1.9.2', '1.9.3', '1.9.4', '1.9.5', '1.9.6', '1.9.7', '1.9.8'],
      ...['2.0.0', '2.0.1', '2.2.0', '2.3.0', '2.4.0', '2.5.0', '2.5.1', '2.5.2'],
    ],
    files: {
      'ed25519.js': { member: 'ed25519', plan: () => require('./noble-ed25519').plan },
      'secp256k1.js': { member: 'secp256k1', plan: () => require('./noble-secp256k1').plan },
      'abstract/modular.js': undefined,
    },
  },
};

const FILES = Object.entries(PACKAGES).flatMap(([name, { files }]) =>
  Object.entries(files).map(([file, target]) => ({ name, target, ending: path.normalize(`/${file}`) })),
);

/** @type {(folder: string) => { name?: unknown, version?: unknown } | undefined} */
function readManifest(folder) {
  try {
    return JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
  } catch {
    return undefined;
  }
}

/**
 * The manifest decides, since an alias or a package manager may give the folder any name.
 * @param {string} file
 * @returns {Found | undefined}
 */
function identify(file) {
  const known = FILES.find(({ ending }) => file.endsWith(ending));
  if (!known) return undefined;
  const near = file.slice(0, -known.ending.length);
  // noble 1.x keeps a second build in esm/.
  const folders = path.basename(near) === 'esm' ? [path.dirname(near), near] : [near];
  for (const folder of folders) {
    const { name, version } = readManifest(folder) ?? {};
    if (name !== known.name || typeof version !== 'string') continue;
    const target = PACKAGES[known.name].versions.includes(version) ? known.target : undefined;
    return { name: known.name, version, folder, target };
  }
  return undefined;
}

/**
 * An ES module's exports cannot be replaced, so importers get a facade: it re-exports the untouched file, which it
 * loads under a query, and puts one export through the registry.
 * @param {string} file
 * @returns {string | undefined} The facade's source, if the file needs one.
 */
function facadeOf(file) {
  const member = identify(file)?.target?.member;
  if (!member) return undefined;
  const original = JSON.stringify(`${pathToFileURL(file)}?original`);
  return `import { ${member} as original } from ${original};
export * from ${original};
const holder = { ${member}: original };
globalThis[Symbol.for('${REGISTRY}')]?.adopt(${JSON.stringify(file)}, holder);
export const { ${member} } = holder;
`;
}

/**
 * What a load hook answers.
 * @template {{ format?: string | null }} Loaded
 * @param {string} url
 * @param {Loaded} loaded What the next hook answered.
 * @param {(file: string) => void} note Is told of each ES module of a known package.
 * @returns {Loaded}
 */
function withFacade(url, loaded, note) {
  if (loaded.format !== 'module' || !/^file:[^?#]*$/.test(url)) return loaded;
  const file = fileURLToPath(url);
  if (!identify(file)) return loaded;
  note(file);
  const source = facadeOf(file);
  return source ? { ...loaded, source } : loaded;
}

module.exports = { PACKAGES, REGISTRY, identify, facadeOf, withFacade };
