'use strict';

// Watches Node's two module loaders.

const Module = /** @type {any} */ (require('node:module'));
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const threads = require('node:worker_threads');
const { isAtLeast } = require('./copies');
const { facadeOf, withFacade } = require('./packages');

/**
 * @import { Copies } from './copies'
 * @typedef {(module: NodeJS.Module, source: string, file: string, format: unknown) => void} BeforeRun
 */

const LIBRARY = path.join(__dirname, '..', path.sep);

/**
 * In earlier releases of these lines, any hook of `registerHooks` changes unrelated modules: CommonJS that is
 * imported loses `require.cache`, or fails beside another tool's loader.
 * @type {Record<string, string | undefined>}
 */
const SOUND_FROM = { 22: '22.22.3', 23: '24.0.0', 24: '24.11.1', 25: '25.1.0' };

function hasSoundHooks() {
  const { node } = process.versions;
  return Module.registerHooks && isAtLeast(node, SOUND_FROM[parseInt(node)] ?? node);
}

/**
 * Node has no hook for the moment after a CommonJS file has run, but every such file passes through here, whether
 * it was required or imported. So does an ES module that is required, which the hooks' thread never sees.
 * @param {Copies} copies
 * @param {BeforeRun} [beforeRun]
 */
function watchRequire(copies, beforeRun) {
  const { _compile: compile } = Module.prototype;
  /** @type {(this: NodeJS.Module, source: string, file: string, ...rest: unknown[]) => unknown} */
  Module.prototype._compile = function (source, file, ...rest) {
    if (typeof file !== 'string') return compile.call(this, source, file, ...rest);
    beforeRun?.(this, source, file, rest[0]);
    if (rest[0] === 'module') {
      copies.note(file);
      return compile.call(this, facadeOf(file) ?? source, file, ...rest);
    }
    const result = compile.call(this, source, file, ...rest);
    copies.adopt(file, this.exports);
    return result;
  };
}

/** @param {Copies} copies */
function watchImport(copies) {
  Module.registerHooks({
    /** @type {(url: string, context: object, next: Function) => object} */
    load: (url, context, next) => withFacade(url, next(url, context), (file) => copies.note(file)),
  });
}

/** @param {Copies} copies */
function watchImportFromThread(copies) {
  const { port1, port2 } = new threads.MessageChannel();
  const hooks = pathToFileURL(path.join(__dirname, 'thread-hooks.js'));
  Module.register(hooks.href, { data: port2, transferList: [port2] });
  copies.catchUp = () => {
    for (let received; (received = threads.receiveMessageOnPort(port1));) copies.note(received.message);
  };
}

/**
 * The hooks' thread takes as long to start as Node itself, so a CommonJS program gets it only before the first file
 * that might import. A guess that is wrong costs time, and changes no answer.
 * @param {() => void} start Is called at most once.
 * @returns {BeforeRun}
 */
function beforeFirstImport(start) {
  let [hasStarted, hasCommonJsEntry] = [false, false];
  const startOnce = () => {
    if (hasStarted) return;
    hasStarted = true;
    start();
  };
  // This runs after a CommonJS entry file, but before any other has loaded its imports.
  Promise.resolve().then(() => hasCommonJsEntry || startOnce());
  return (module, source, file, format) => {
    if (hasStarted || file.startsWith(LIBRARY)) return;
    const isEntry = module.id === '.';
    hasCommonJsEntry ||= isEntry;
    // Node may yet find that an entry file is an ES module.
    const mightImport = isEntry ? /\b(import|export)\b/ : /\bimport\s*\(/;
    if (format === 'module' || mightImport.test(source)) startOnce();
  };
}

/** @param {() => void} install */
function wherePossible(install) {
  try {
    install();
  } catch {
    // This runtime lacks the hook, or forbids threads. What that loader loads stays as it is.
  }
}

/** @param {Copies} copies */
function installHooks(copies) {
  // The hooks' thread, ours or another tool's, also runs what -r names.
  if (!threads.isMainThread && !threads.parentPort) return;
  if (hasSoundHooks()) {
    wherePossible(() => watchRequire(copies));
    wherePossible(() => watchImport(copies));
  } else {
    const startThread = () => wherePossible(() => watchImportFromThread(copies));
    wherePossible(() => watchRequire(copies, beforeFirstImport(startThread)));
  }
}

module.exports = { installHooks };
