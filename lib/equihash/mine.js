'use strict';

const { binding } = require('../internal/binding');
const { copyOf } = require('../internal/bytes');
const { checkStatus } = require('../errors');
const { onAbort, throwIfAborted } = require('../internal/signals');
const { toLittleEndian } = require('./numbers');
const { powHashOf } = require('./puzzle');
const { planSearch } = require('./search');
const { solveEach } = require('./solve');

/** @import { Bytes, Signal } from '../platform/types' */

/**
 * @typedef {import('./search').Search} Search
 *
 * @typedef {object} Mined
 * @property {bigint} nonce The counter's value.
 * @property {Bytes} header With that nonce in place.
 * @property {Bytes} solution
 * @property {Bytes} hash In wire order.
 */

/**
 * Solves up to one batch of nonces from `first`.
 * @param {Search} search
 * @param {bigint} first
 * @param {Signal} signal
 */
async function mineBatch(
  { puzzle, template, target, nonces, batchSize, threadsEach, maxMemory },
  first,
  signal,
) {
  const headers = Array.from({ length: Math.min(batchSize, Number(nonces.end - first)) }, (_, i) => {
    const header = copyOf(template);
    header.set(toLittleEndian(first + BigInt(i), nonces.length), nonces.offset);
    return header;
  });
  const found = await solveEach(puzzle, headers, { threads: threadsEach, signal, maxMemory });

  /** @type {Mined[]} */
  const hits = [];
  for (const [i, header] of headers.entries()) {
    for (const solution of found[i]) {
      const hash = powHashOf(puzzle, header, solution);
      if (!checkStatus(binding.equihashMeetsTarget(puzzle.chain, hash, target))) continue;
      hits.push({ nonce: first + BigInt(i), header: copyOf(header), solution, hash });
    }
  }
  return { hits, nonces: headers.length, solutions: found.flat().length };
}

/**
 * Keeps one batch under way for each solver, and no more, however slowly the results are taken.
 * @param {Search} search
 * @param {AbortController} stop Aborted when the caller leaves.
 * @returns {AsyncGenerator<Mined, void, void>}
 */
async function* run(search, stop) {
  const { nonces, signal, onProgress } = search;
  /** @type {ReturnType<typeof mineBatch>[]} */
  const batches = [];
  const progress = { nonces: 0, solutions: 0 };
  let next = nonces.start;
  const refill = () => {
    for (; batches.length < search.solvers && next < nonces.end; next += BigInt(search.batchSize)) {
      const batch = mineBatch(search, next, stop.signal);
      batch.catch(() => {}); // A failure is met when its turn comes.
      batches.push(batch);
    }
  };
  const abort = () => stop.abort();

  throwIfAborted(signal);
  const unwatch = onAbort(signal, abort);
  try {
    for (refill(); batches.length > 0;) {
      const batch = await batches[0];
      batches.shift();
      refill();
      progress.nonces += batch.nonces;
      progress.solutions += batch.solutions;
      onProgress?.({ ...progress });
      for (const hit of batch.hits) {
        throwIfAborted(stop.signal);
        yield hit;
      }
      throwIfAborted(stop.signal);
    }
  } catch (error) {
    if (!stop.signal.aborted || error !== stop.signal.reason) throw error;
    throwIfAborted(signal);
  } finally {
    unwatch();
    abort();
    await Promise.allSettled(batches);
  }
}

/**
 * Tries nonces in turn, and yields the solutions whose hash meets the target, in order of nonce.
 * Leaving the loop stops the work.
 * @param {Uint8Array} header It is copied, and only the counter in it changes.
 * @param {import('./search').MineOptions} [options]
 * @returns {AsyncGenerator<Mined, void, void>}
 */
function mine(header, options) {
  const search = planSearch(header, options);
  const stop = new AbortController();
  const results = run(search, stop);
  // A generator's own `return` and `throw` wait behind a pending `next`, which with a hard target might never settle.
  for (const method of /** @type {const} */ (['return', 'throw'])) {
    const leave = results[method].bind(results);
    results[method] = (/** @type {any} */ value) => {
      stop.abort();
      return leave(value);
    };
  }
  return results;
}

module.exports = { mine };
