'use strict';

const { binding } = require('../internal/binding');
const { allocate, copyOf } = require('../internal/bytes');
const { checkBytes, checkLimit, readOptions } = require('../internal/check');
const { Status, checkStatus } = require('../errors');
const { checkAsyncOptions, checkThreads, runJob, runJobSync } = require('../internal/jobs');
const { packList } = require('../internal/list');
const {
  checkMemory,
  ifMemoryAllows,
  refusalFor,
  tooLarge,
  whenMemoryAllows,
  workspaceSize,
} = require('./memory');
const { PUZZLE_OPTIONS, toPuzzle } = require('./puzzle');

/** @import { Bytes, Signal } from '../platform/types' */

/**
 * @typedef {import('./puzzle').Puzzle} Puzzle
 * @typedef {import('./puzzle').PuzzleOptions & { maxMemory?: number }} SolveSyncOptions `maxMemory` is in bytes;
 *   by default it is what the process may still use.
 * @typedef {SolveSyncOptions & import('../internal/jobs').AsyncOptions} SolveOptions
 */

const SYNC_OPTIONS = [...PUZZLE_OPTIONS, 'maxMemory'];
const SOLVE_OPTIONS = [...SYNC_OPTIONS, 'signal', 'threads'];
const MEMORY_OPTIONS = [...PUZZLE_OPTIONS, 'threads'];
const JOB = 'equihashSolve';

/**
 * @param {unknown} header
 * @returns {number} Its length.
 */
function checkHeader(header) {
  const length = checkBytes(header, 'header');
  checkLimit(length, 'the length of header', binding.constants.EQUIHASH_MAX_HEADER);
  return length;
}

/**
 * Copies headers into the arguments of one job.
 * @param {Puzzle} puzzle
 * @param {Uint8Array[]} headers
 * @param {number} needed The size of its workspace.
 */
function prepare(puzzle, headers, needed) {
  const { chain, solutionSize } = puzzle;
  const counts = allocate(headers.length);
  // Room for the most that one header can have, and for twice the mean of each other.
  const solutions = allocate(
    (binding.constants.EQUIHASH_MAX_SOLUTIONS + 4 * (headers.length - 1)) * solutionSize,
  );
  return {
    args: [counts, solutions, chain, packList(headers, () => 'header')],
    /**
     * @param {number} status
     * @returns {Bytes[][]} The solutions of each header.
     */
    finish(status) {
      if (status === Status.LIMIT)
        throw tooLarge(puzzle, needed, 'the system refused that memory, or a thread');
      checkStatus(status);
      let end = 0;
      const next = () => copyOf(solutions.subarray(end, (end += solutionSize)));
      return Array.from(counts, (length) => Array.from({ length }, next));
    },
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {Uint8Array[]} headers Checked.
 * @param {{ threads: number, signal?: Signal, maxMemory?: number }} options Checked.
 * @returns {Promise<Bytes[][]>} The solutions of each.
 */
async function solveEach(puzzle, headers, { threads, signal, maxMemory }) {
  const needed = workspaceSize(puzzle, threads);
  const { args, finish } = prepare(puzzle, headers, needed);
  const run = () => runJob(JOB, args, { signal, threads });
  return finish(await whenMemoryAllows(needed, signal, run, refusalFor(puzzle, needed, maxMemory)));
}

/**
 * Solves the puzzle for one header, off the main thread.
 * @param {Uint8Array} header All the bytes hashed before an index, nonce included.
 * @param {SolveOptions} [options]
 * @returns {Promise<Bytes[]>} Valid solutions, sorted bytewise; often none.
 */
async function solve(header, options) {
  const given = readOptions(options, SOLVE_OPTIONS);
  const puzzle = toPuzzle(given);
  const { signal, threads } = checkAsyncOptions(given);
  checkMemory(puzzle, workspaceSize(puzzle, threads), given.maxMemory);
  checkHeader(header);
  const [solutions] = await solveEach(puzzle, [header], { threads, signal, maxMemory: given.maxMemory });
  return solutions;
}

/**
 * Solves the puzzle for one header, on this thread.
 * @param {Uint8Array} header All the bytes hashed before an index, nonce included.
 * @param {SolveSyncOptions} [options]
 * @returns {Bytes[]} Valid solutions, sorted bytewise; often none.
 */
function solveSync(header, options) {
  const given = readOptions(options, SYNC_OPTIONS);
  const puzzle = toPuzzle(given);
  const needed = workspaceSize(puzzle, 1);
  checkMemory(puzzle, needed, given.maxMemory);
  checkHeader(header);
  const { args, finish } = prepare(puzzle, [header], needed);
  const refuse = refusalFor(puzzle, needed, given.maxMemory);
  return finish(ifMemoryAllows(needed, () => runJobSync(JOB, args), refuse))[0];
}

/**
 * @param {import('./puzzle').PuzzleOptions & { threads?: number }} [options]
 * @returns {number} The bytes that one solve needs.
 */
function memoryFor(options) {
  const given = readOptions(options, MEMORY_OPTIONS);
  return workspaceSize(toPuzzle(given), checkThreads(given.threads));
}

module.exports = { SOLVE_OPTIONS, checkHeader, solveEach, solve, solveSync, memoryFor };
