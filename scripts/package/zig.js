'use strict';

// Compiles and links with zig, which cross-compiles to every target from one download.

const { execFile, execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { promisify } = require('node:util');
const { ROOT } = require('../root');

const ZIG_VERSION = '0.17.1';

/** @returns {string} The compiler that ZIG names, or else PyPI's, installed under out/ on first use. */
function findZig() {
  if (process.env.ZIG) return process.env.ZIG;
  const folder = path.join(ROOT, 'out', `zig-${ZIG_VERSION}`);
  const install = ['-m', 'pip', 'install', '--quiet', '--target', folder, `ziglang==${ZIG_VERSION}`];
  if (!fs.existsSync(folder)) execFileSync('python3', install, { stdio: 'inherit' });
  return path.join(folder, 'ziglang', 'zig');
}

/** @param {string[]} args */
const zig = (args) => promisify(execFile)(findZig(), args, { cwd: ROOT, maxBuffer: 2 ** 26 });

/**
 * @typedef {object} Build
 * @property {string} target A zig target triple.
 * @property {string} output From the root.
 * @property {string[]} sources From the root.
 * @property {string[]} compileFlags
 * @property {string[]} linkFlags
 */

/**
 * @param {Omit<Build, 'output' | 'linkFlags'>} build
 * @param {string} folder For the objects, from the root.
 * @returns {Promise<string[]>} The object made from each source.
 */
async function compile({ target, sources, compileFlags }, folder) {
  fs.mkdirSync(path.join(ROOT, folder), { recursive: true });
  /** @param {string} source */
  const objectOf = (source) => path.join(folder, `${path.basename(source)}.o`);
  const common = ['-target', target, '-O2', '-g0', '-fvisibility=hidden', '-Wall', '-Wextra', '-Werror'];
  const includes = ['-Isrc', '-Ideps/tricrypt/include', '-Ideps/tricrypt/src'];

  const queue = [...sources];
  const work = async () => {
    for (let source; (source = queue.pop());) {
      const language = source.endsWith('.cc') ? ['c++', '-std=c++17'] : ['cc', '-std=c11'];
      await zig([...language, ...common, ...includes, ...compileFlags, '-c', source, '-o', objectOf(source)]);
    }
  };
  await Promise.all(Array.from({ length: os.availableParallelism() }, work));
  return sources.map(objectOf);
}

/**
 * @param {Omit<Build, 'sources' | 'compileFlags'>} build
 * @param {string[]} objects
 */
async function link({ target, output, linkFlags }, objects) {
  fs.mkdirSync(path.join(ROOT, path.dirname(output)), { recursive: true });
  await zig(['cc', '-target', target, '-O2', ...objects, ...linkFlags, '-o', output]);
}

module.exports = { zig, compile, link };
