'use strict';

/**
 * As `util.callbackify`, which calls back through `process.nextTick` and so never does under fake timers.
 * @param {(...args: any[]) => Promise<unknown>} work
 * @returns {(...args: any[]) => void}
 */
function withCallback(work) {
  return (...args) => {
    const callback = args.pop();
    if (typeof callback !== 'function') {
      const error = new TypeError('The last argument must be a function.');
      throw Object.assign(error, { code: 'ERR_INVALID_ARG_TYPE' });
    }
    work(...args).then((result) => callback(null, result), callback);
  };
}

module.exports = { withCallback };
