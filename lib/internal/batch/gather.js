'use strict';

// Gathers single verifications, from anywhere in the program, into batches. Calls of one scheme with the same
// options form a group. Groups leave at the end of the event loop's turn; but while a batch is under way they
// wait for it to end, so a busier program gets larger batches. A full group leaves at once.

const { nextTurn } = require('../../platform');
const { allocate, copyOf, lengthOf } = require('../bytes');
const { ListBuilder, packJobList } = require('../list');
const { Semaphore } = require('../semaphore');
const { onAbort } = require('../signals');
const { judge, judgeAsync, costOf, isValid, allValid } = require('./run');

/**
 * @import { Signal } from '../../platform/types'
 * @import { BatchScheme, Mode } from './run'
 *
 * @typedef {object} Call
 * @property {(valid: boolean) => void} resolve
 * @property {(reason: unknown) => void} reject
 * @property {() => void} [unwatch] Stops watching its signal.
 */

// Costs are in Ed25519 signatures.

/** This much work is done sooner than a thread is woken for it and heard from. */
const MAX_IN_PLACE = 8;
/** A larger batch gains little, and its first callers would wait longer. */
const FULL_GROUP = 1024;
/** A longer item would keep the others in its group waiting. */
const MAX_SHARED_BYTES = 2 ** 18;

/** As many as the threads that background work may take. */
const BATCHES_AT_ONCE = 3;

/** @type {Record<string, Semaphore>} By job. Groups that wait here can still be dropped. */
const batchesOf = {};

/** @type {Map<string, Group>} The groups that calls may still join. */
const open = new Map();
/** @type {Group | undefined} The open group that the last call joined, as the next one is likely to. */
let latest;
let underWay = 0;
let scheduled = false;

/** @type {(own: Mode[number], given: Mode[number]) => boolean} */
function isSame(own, given) {
  if (typeof own === 'number' || typeof given === 'number') return own === given;
  if (own.length !== lengthOf(given)) return false;
  for (let i = 0; i < own.length; i++) if (own[i] !== given[i]) return false;
  return true;
}

class Group {
  #scheme;
  #mode;
  #parts = new ListBuilder();
  /** @type {Call[]} */
  #calls = [];
  #aborted = 0;
  cost = 0;

  /**
   * @param {BatchScheme} scheme
   * @param {Mode} mode Our own copy.
   * @param {string} key Names both.
   */
  constructor(scheme, mode, key) {
    this.key = key;
    this.fullCost = scheme.fullGroup ?? FULL_GROUP;
    this.batches = batchesOf[scheme.job] ??= new Semaphore(BATCHES_AT_ONCE);
    this.#scheme = scheme;
    this.#mode = mode;
  }

  /**
   * @param {BatchScheme} scheme
   * @param {Mode} mode
   * @returns {boolean} Whether these are the group's own.
   */
  takes(scheme, mode) {
    if (scheme !== this.#scheme) return false;
    for (let i = 0; i < mode.length; i++) if (!isSame(this.#mode[i], mode[i])) return false;
    return true;
  }

  /**
   * @param {readonly Uint8Array[]} parts
   * @param {readonly number[]} lengths
   * @param {number} cost
   * @param {Call} call
   */
  add(parts, lengths, cost, call) {
    this.#parts.add(parts, lengths);
    this.#calls.push(call);
    this.cost += cost;
  }

  /**
   * @param {Call} call
   * @param {Signal} signal
   */
  watch(call, signal) {
    call.unwatch = onAbort(signal, () => {
      this.#aborted++;
      call.reject(signal.reason);
    });
  }

  /**
   * Settles every call, and never rejects.
   * @param {typeof judge | typeof judgeAsync} run
   */
  async settle(run) {
    const calls = this.#calls;
    try {
      if (this.#aborted === calls.length) return;
      const batch = { scheme: this.#scheme, mode: this.#mode, verdicts: allocate(calls.length), each: true };
      const verdicts = await run({ ...batch, list: this.#parts.toJobList() });
      for (let i = 0; i < calls.length; i++) calls[i].resolve(isValid(verdicts[i]));
    } catch (error) {
      calls.forEach((call) => call.reject(error));
    } finally {
      calls.forEach((call) => call.unwatch?.());
    }
  }
}

/** @param {Group} group */
async function runInBackground(group) {
  underWay++;
  await new Promise((resolve) => group.batches.acquire(() => resolve(undefined)));
  await group.settle(judgeAsync);
  group.batches.release();
  underWay--;
  if (open.size > 0) schedule();
}

function runOpenGroups() {
  const groups = [...open.values()];
  open.clear();
  latest = undefined;
  scheduled = false;
  const inPlace = groups.reduce((cost, group) => cost + group.cost, 0) <= MAX_IN_PLACE;
  for (const group of groups) {
    if (inPlace) group.settle(judge);
    else runInBackground(group);
  }
}

function schedule() {
  if (!scheduled) nextTurn(runOpenGroups);
  scheduled = true;
}

/** @type {(value: Mode[number]) => Mode[number]} */
const ownCopy = (value) => (typeof value === 'number' ? value : copyOf(value));

/**
 * @param {BatchScheme} scheme
 * @param {Mode} mode
 * @returns {Group} An open group with these options, or else a new one.
 */
function groupFor(scheme, mode) {
  if (latest?.takes(scheme, mode)) return latest;
  // The key is made from the copy, since shared memory may change between two readings.
  const ownMode = mode.map(ownCopy);
  const values = ownMode.map((value) => (typeof value === 'number' ? value : value.join()));
  const key = [scheme.job, scheme.fixed?.name, ...values].join(' ');
  return open.get(key) ?? new Group(scheme, ownMode, key);
}

/** @param {Group} group It has just gained a call. */
function openOrRun(group) {
  if (group.cost >= group.fullCost) {
    open.delete(group.key);
    latest = undefined;
    runInBackground(group);
  } else if (group !== latest) {
    open.set(group.key, group);
    latest = group;
    if (underWay === 0) schedule();
  }
}

/**
 * Copies one item, and gives its verdict later.
 * @param {BatchScheme} scheme
 * @param {Mode} mode
 * @param {readonly Uint8Array[]} parts Already checked.
 * @param {Signal | undefined} signal
 * @returns {Promise<boolean>}
 */
function gather(scheme, mode, parts, signal) {
  const lengths = new Array(parts.length);
  let bytes = 0;
  for (let i = 0; i < parts.length; i++) bytes += lengths[i] = lengthOf(parts[i]);
  if (scheme.work) bytes = scheme.work(lengths);
  if (bytes > MAX_SHARED_BYTES) {
    const batch = { scheme, mode, verdicts: allocate(1), list: packJobList(parts, String), each: true };
    return judgeAsync(batch, { signal }).then(allValid);
  }
  return new Promise((resolve, reject) => {
    const group = groupFor(scheme, mode);
    const call = { resolve, reject };
    group.add(parts, lengths, costOf(scheme, bytes), call);
    openOrRun(group);
    // Last, since it may run the caller's code.
    if (signal) group.watch(call, signal);
  });
}

module.exports = { gather };
