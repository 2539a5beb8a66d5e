'use strict';

// Puts fast paths in front of a package's functions.

/**
 * Gives the call's result, or `undefined` to leave the call to the original. Up to that point it must have done
 * nothing that the caller could notice.
 * @typedef {(this: any, ...args: any[]) => unknown} FastPath
 */

/**
 * A proxy keeps the function's name, length and members.
 * @param {Function} original
 * @param {FastPath} fastPath
 * @returns {Function}
 */
function wrap(original, fastPath) {
  return new Proxy(original, {
    apply: (_, self, args) => Reflect.apply(fastPath, self, args) ?? Reflect.apply(original, self, args),
  });
}

/**
 * Where tricrypt refuses a call, the original gives its own error or its own answer.
 * @template {any[]} Args
 * @template Result
 * @param {(...args: Args) => Result} call
 * @returns {(...args: Args) => Result | undefined}
 */
function unlessRefused(call) {
  return (...args) => {
    try {
      return call(...args);
    } catch {
      return undefined;
    }
  };
}

/**
 * @param {any} owner
 * @param {Record<string, FastPath>} fastPaths By a path from `owner`, such as `sign.detached.verify`.
 * @returns {object} `owner` itself, or a frozen copy if it is frozen.
 */
function wrapAll(owner, fastPaths) {
  const isFrozen = Object.isFrozen(owner);
  const result = isFrozen ? { ...owner } : owner;
  // Every function is found before any is replaced, so that a failure leaves the package whole.
  const replacements = Object.entries(fastPaths).map(([path, fastPath]) => {
    const steps = path.split('.');
    const name = /** @type {string} */ (steps.pop());
    const holder = steps.reduce((object, step) => object[step], result);
    return { holder, name, wrapped: wrap(holder[name], fastPath) };
  });
  for (const { holder, name, wrapped } of replacements) holder[name] = wrapped;
  return isFrozen ? Object.freeze(result) : result;
}

module.exports = { wrap, wrapAll, unlessRefused };
