'use strict';

// A signal gets one listener, however many calls share it: adding a listener takes time linear in those that it
// has, and Node warns of a leak at the eleventh.

/** @type {WeakMap<AbortSignal, { handlers: Set<() => void>, listener: () => void }>} */
const watched = new WeakMap();

/** @param {AbortSignal} signal */
function startWatching(signal) {
  /** @type {Set<() => void>} */
  const handlers = new Set();
  const watch = { handlers, listener: () => handlers.forEach((handler) => handler()) };
  signal.addEventListener('abort', watch.listener, { once: true });
  watched.set(signal, watch);
  return watch;
}

/**
 * Calls `handler` if the signal is aborted from now on.
 * @param {AbortSignal | undefined} signal
 * @param {() => void} handler
 * @returns {() => void} Stops watching.
 */
function onAbort(signal, handler) {
  if (!signal) return () => {};
  const { handlers, listener } = watched.get(signal) ?? startWatching(signal);
  handlers.add(handler);
  return () => {
    if (!handlers.delete(handler) || handlers.size > 0) return;
    watched.delete(signal);
    signal.removeEventListener('abort', listener);
  };
}

module.exports = { onAbort };
