'use strict';

// A signal gets one listener, however many calls share it: adding a listener takes time linear in those that it
// has, and Node warns of a leak at the eleventh.

const { listenForAbort } = require('#platform');

/** @import { Signal } from '../platform/types' */

/** @type {WeakMap<Signal, { handlers: Set<() => void>, unlisten: () => void }>} */
const watched = new WeakMap();

/** @param {Signal} signal */
function startWatching(signal) {
  /** @type {Set<() => void>} */
  const handlers = new Set();
  const watch = {
    handlers,
    unlisten: listenForAbort(signal, () => handlers.forEach((handler) => handler())),
  };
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
  const { handlers, unlisten } = watched.get(signal) ?? startWatching(signal);
  handlers.add(handler);
  return () => {
    if (!handlers.delete(handler) || handlers.size > 0) return;
    watched.delete(signal);
    unlisten();
  };
}

module.exports = { onAbort };
