'use strict';

/** The numbers of the calls whose results lie anywhere in an encoded argument. */
function* resultsIn(value) {
  if (Object(value) !== value) return;
  if (typeof value.$reference?.[0] === 'number') yield value.$reference[0];
  else for (const part of Object.values(value)) yield* resultsIn(part);
}

/**
 * Deals recorded calls out into hands that can each be replayed alone. Every hand gets the whole catalogue.
 * @param {(object | undefined)[]} calls By number.
 * @param {number} count
 */
function deal(calls, count) {
  // An object may have state, so the calls of its methods stay with the call that made it.
  const makerOf = ({ number, callee: [root] }) => (typeof root === 'number' ? makerOf(calls[root]) : number);
  const threads = new Map();
  for (const call of calls.filter(Boolean)) {
    if (!threads.has(makerOf(call))) threads.set(makerOf(call), []);
    threads.get(makerOf(call)).push(call);
  }

  return Array.from({ length: count }, (_, hand) => {
    const dealt = [...threads.values()].filter(
      ([{ group }], i) => group === 'catalogue' || i % count === hand,
    );
    const chosen = new Set(dealt);
    for (const thread of chosen) {
      for (const number of resultsIn(thread.map(({ args }) => args)))
        chosen.add(threads.get(makerOf(calls[number])));
    }
    return [...chosen].flat().sort((a, b) => a.number - b.number);
  });
}

module.exports = { deal };
