'use strict';

// A signal gets one listener, however many calls share it: adding a listener takes time linear in those that it
// has, and Node warns of a leak at the eleventh.

const { listenForAbort, nextMicrotask } = require('../platform');
const { describe } = require('./check');
const { TricryptError } = require('../errors');

/** @import { Signal } from '../platform/types' */

/** @type {WeakMap<Signal, { handlers: Set<() => void>, unlisten: () => void }>} */
const watched = new WeakMap();

/**
 * @param {unknown} signal
 * @returns {Signal | undefined}
 */
function checkSignal(signal) {
  if (signal === undefined) return signal;
  // A test environment may have a class of its own, beside the platform's.
  const given = /** @type {Signal} */ (signal);
  if (describe(given) === 'an AbortSignal' && typeof given.addEventListener === 'function') return given;
  throw new TricryptError('ERR_TC_OPTION', `signal must be an AbortSignal, not ${describe(signal)}`);
}

/** @param {Signal} signal */
function startWatching(signal) {
  /** @type {Set<() => void>} */
  const handlers = new Set();
  const watch = { handlers, unlisten: listenForAbort(signal, hear) };
  function hear() {
    if (signal.aborted) return handlers.forEach((handler) => handler());
    // Someone dispatched the event by hand, which used up the listener.
    nextMicrotask(() => {
      if (signal.aborted) hear();
      else if (handlers.size > 0) watch.unlisten = listenForAbort(signal, hear);
    });
  }
  watched.set(signal, watch);
  return watch;
}

/**
 * Calls `handler` if the signal is aborted from now on.
 * @param {Signal | undefined} signal
 * @param {() => void} handler
 * @returns {() => void} Stops watching.
 */
function onAbort(signal, handler) {
  if (!signal) return () => {};
  const watch = watched.get(signal) ?? startWatching(signal);
  const { handlers } = watch;
  handlers.add(handler);
  return () => {
    if (!handlers.delete(handler) || handlers.size > 0) return;
    watched.delete(signal);
    watch.unlisten();
  };
}

/**
 * The signals of jsdom 20, which Jest 29 uses, have no such method.
 * @param {Signal | undefined} signal
 */
function throwIfAborted(signal) {
  if (signal?.aborted) throw signal.reason;
}

module.exports = { checkSignal, onAbort, throwIfAborted };
