'use strict';

// A copy of the project under out/, in which every check has a switch. One build then serves all the mutants.

const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { ROOT, library, calls, cxxIn } = require('../sources');

const TREE = path.join(ROOT, 'out', 'mutate');
const ADDON = path.join(TREE, 'tricrypt.node');
const GYP_OBJECTS = path.join(ROOT, 'build', 'Release', 'obj.target', 'tricrypt');
const INCLUDES = ['src', 'deps/tricrypt/include', 'deps/tricrypt/src', 'deps/tricrypt/test'];
const FLAGS = [
  '-O1',
  '-fPIC',
  '-pthread',
  `-I${TREE}/src`,
  ...INCLUDES.map((folder) => `-I${path.join(ROOT, folder)}`),
];

const run = (command, args) => execFileSync(command, args, { cwd: TREE, stdio: 'inherit' });
const objectOf = (file) => file.replace(/\.cc?$/, '.o');

/** Wraps each check, which is still evaluated for its effects, in a call of `mutable_check`. */
function addSwitches(source, checks) {
  const insertions = checks.flatMap(({ id, start, end, lenient }) => [
    { at: start, reach: end, text: `mutable_check(${id}, ${lenient}, ` },
    { at: end, reach: Infinity, text: ')' },
  ]);
  return insertions
    .sort((a, b) => b.at - a.at || a.reach - b.reach)
    .reduce((text, { at, text: added }) => text.slice(0, at) + added + text.slice(at), source);
}

/** Returns the sources to compile: the mutated ones, and every call if a header of the binding is mutated. */
function writeTree(checks) {
  fs.rmSync(TREE, { recursive: true, force: true });
  const filter = (file) => path.basename(file) !== 'node_modules';
  for (const name of ['package.json', 'lib', 'test', 'scripts/root.js']) {
    fs.cpSync(path.join(ROOT, name), path.join(TREE, name), { recursive: true, filter });
  }
  const files = [...new Set(checks.map(({ file }) => file))];
  for (const file of files) {
    const source = fs.readFileSync(path.join(ROOT, file), 'utf8');
    const own = checks.filter((check) => check.file === file);
    fs.mkdirSync(path.dirname(path.join(TREE, file)), { recursive: true });
    fs.writeFileSync(path.join(TREE, file), addSwitches(source, own));
  }
  const users = files.some((file) => file.endsWith('.h'))
    ? calls.filter((file) => !files.includes(file))
    : [];
  for (const file of users) fs.cpSync(path.join(ROOT, file), path.join(TREE, file));
  return [...files.filter((file) => /\.cc?$/.test(file)), ...users];
}

/**
 * Builds the mutated files, and takes every other object from the ordinary build.
 * @returns {(test: string) => string[]} The command that runs a C or JavaScript test in the tree.
 */
function buildTree(checks) {
  execFileSync(process.execPath, [path.join(ROOT, 'scripts', 'build.js')], { stdio: 'inherit' });
  const mutated = writeTree(checks);
  const switches = [`-DCHECK_COUNT=${checks.length}`, '-include', path.join(__dirname, 'switch.h')];
  for (const file of mutated) {
    const [compiler, standard] = file.endsWith('.c') ? ['cc', '-std=c11'] : ['c++', '-std=c++17'];
    run(compiler, [standard, ...FLAGS, ...switches, '-c', file, '-o', objectOf(file)]);
  }
  const objectsOf = (files) =>
    files.map((file) => path.join(mutated.includes(file) ? TREE : GYP_OBJECTS, objectOf(file)));
  run('c++', [
    '-shared',
    '-pthread',
    '-o',
    ADDON,
    ...objectsOf([...library, ...calls, ...cxxIn('src/node')]),
  ]);

  return (test) => {
    if (test.endsWith('.js')) return [process.execPath, '--require', path.join(__dirname, 'switch.js'), test];
    const program = path.join(TREE, path.basename(test, '.c'));
    if (!fs.existsSync(program)) {
      run('cc', ['-std=c11', ...FLAGS, '-o', program, path.join(ROOT, test), ...objectsOf(library)]);
    }
    return [program];
  };
}

module.exports = { TREE, ADDON, buildTree };
