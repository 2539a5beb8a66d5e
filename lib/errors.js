'use strict';

/**
 * @typedef {'ERR_TC_TYPE' | 'ERR_TC_LENGTH' | 'ERR_TC_OPTION' | 'ERR_TC_ENCODING' | 'ERR_TC_LOW_ORDER'
 *   | 'ERR_TC_PROOF' | 'ERR_TC_LIMIT' | 'ERR_TC_STATE' | 'ERR_TC_BACKEND'} ErrorCode
 */

/** What every tricrypt function throws. The `code` is API; the message is not, and never holds key bytes. */
class TricryptError extends Error {
  /**
   * @param {ErrorCode} code
   * @param {string} message
   * @param {{ cause?: unknown }} [options]
   */
  constructor(code, message, options) {
    super(message, options);
    this.code = code;
  }
}
TricryptError.prototype.name = 'TricryptError';

/** The C library's `tc_status`. */
const Status = Object.freeze({
  OK: 0,
  ARGUMENT: -1,
  ENCODING: -2,
  LOW_ORDER: -3,
  LIMIT: -4,
  STATE: -5,
  BACKEND: -6,
});

/** A job's status while it has pieces left: `kUnfinished` in src/stepper.h. */
const UNFINISHED = 1;

/** @type {Record<number, [ErrorCode, string]>} */
const FAILURES = {
  [Status.ARGUMENT]: ['ERR_TC_LENGTH', 'an argument has the wrong length, or changed during the call'],
  [Status.ENCODING]: ['ERR_TC_ENCODING', 'an argument is not a valid encoding'],
  [Status.LOW_ORDER]: ['ERR_TC_LOW_ORDER', 'the result would be all zero'],
  [Status.LIMIT]: ['ERR_TC_LIMIT', 'the system refused the memory or the threads that this call needs'],
  [Status.STATE]: ['ERR_TC_STATE', 'the object is finished or destroyed'],
  [Status.BACKEND]: ['ERR_TC_BACKEND', 'the back end cannot run here'],
};

/**
 * Passes on a result of the binding, or throws for a negative one. Callers that can name the argument at
 * fault look for their own statuses first.
 * @param {number} result
 * @returns {number}
 */
function checkStatus(result) {
  if (result < 0) throw new TricryptError(...FAILURES[result]);
  return result;
}

module.exports = { TricryptError, Status, UNFINISHED, checkStatus };
