// What the three parts of the page share.

export const byId = (id) => document.getElementById(id);

export const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

/** @returns {() => string} Gives the time since this call. */
export function startClock() {
  const started = performance.now();
  return () => {
    const elapsed = performance.now() - started;
    return elapsed < 1000 ? `${Math.ceil(elapsed)} ms` : `${(elapsed / 1000).toFixed(1)} s`;
  };
}
