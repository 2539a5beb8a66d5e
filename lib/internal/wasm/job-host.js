'use strict';

// Jobs in WebAssembly have one worker, and run in slices between turns of the event loop.

const { nextTurn, now } = require('../../platform');
const { Status, UNFINISHED } = require('../../errors');
const { Access, Frame } = require('./frame');

/** @import { Block } from './frame' */

/** `JobTraits` in src/job.h. */
const OWN_THREADS = 1;
const HOLDS_SECRETS = 2;
const STEPPER_BYTES = 64;
const SLICE_MILLISECONDS = 3;

class Task {
  #instance;
  #job;
  #frame;
  /** The stepper's address, with the workspace after it. */
  #stepper = 0;
  /** @type {(Block | undefined)[]} The lists that it has taken over, by argument. */
  #lists = [];
  workspaceSize = 0;
  stopped = false;

  /**
   * @param {import('./module').Instance} instance
   * @param {import('./module').Entry} job
   */
  constructor(instance, job) {
    this.#instance = instance;
    this.#job = job;
    this.#frame = new Frame(instance.heap, job.params);
  }

  /**
   * @param {readonly unknown[]} args
   * @param {Map<unknown, Block>} lists Those that no task has taken.
   * @returns {number} The workspace's size, or a status, in which case the task needs no closing.
   */
  open(args, lists) {
    this.#lists = this.#job.params.map(({ access }, i) => {
      const list = access === Access.LIST ? lists.get(args[i]) : undefined;
      if (list) lists.delete(args[i]);
      return list;
    });
    const status = this.#frame.open(args, this.#lists);
    if (status < 0) {
      this.#freeBlocks();
      return status;
    }
    this.workspaceSize = this.#instance.exports.measureJob(this.#job.address, this.#frame.address);
    if (this.workspaceSize < 0) this.close();
    return this.workspaceSize;
  }

  /**
   * @param {number} deadline On the clock of `now()`.
   * @returns {number} The job's status.
   */
  runUntil(deadline) {
    const { heap, exports } = this.#instance;
    if (this.#stepper === 0) {
      this.#stepper = heap.allocate(STEPPER_BYTES + this.workspaceSize);
      if (this.#stepper === 0) return Status.LIMIT;
      heap.bytes.fill(0, this.#stepper, this.#stepper + STEPPER_BYTES);
    }
    const workspace = this.#stepper + STEPPER_BYTES;
    let status;
    do {
      status = exports.stepJob(
        this.#job.address,
        this.#frame.address,
        this.#stepper,
        workspace,
        this.workspaceSize,
      );
    } while (status === UNFINISHED && (deadline === Infinity || now() < deadline));
    return status;
  }

  /**
   * @param {readonly unknown[]} [args] Where the outputs go.
   * @returns {number} A status.
   */
  close(args) {
    const status = args ? this.#frame.writeBack(args) : Status.OK;
    this.#frame.close();
    this.#freeBlocks();
    return status;
  }

  #freeBlocks() {
    const { heap } = this.#instance;
    const workspace = { address: this.#stepper, size: STEPPER_BYTES + this.workspaceSize };
    for (const block of [...this.#lists, workspace]) {
      if (!block?.address) continue;
      if (this.#job.traits & HOLDS_SECRETS) heap.bytes.fill(0, block.address, block.address + block.size);
      heap.free(block.address, block.size);
    }
  }
}

/**
 * @param {import('./module').Instance} instance
 * @returns {import('../types').JobHost}
 */
function createJobHost(instance) {
  /** @type {Map<number, Task>} */
  const tasks = new Map();
  /** @type {Map<unknown, Block>} */
  const lists = new Map();
  let lastId = 0;
  const { heap } = instance;

  /**
   * @param {number} job
   * @param {readonly unknown[]} args
   * @param {(task: Task, workspaceSize: number) => number} use
   */
  function withTask(job, args, use) {
    const task = new Task(instance, instance.jobs[job]);
    const size = task.open(args, lists);
    return size < 0 ? size : use(task, size);
  }

  /** @param {number} id */
  const find = (id) => /** @type {Task} */ (tasks.get(id));

  return {
    jobs: Object.fromEntries(
      instance.jobs.map(({ name, traits }, id) => [name, { id, ownThreads: (traits & OWN_THREADS) !== 0 }]),
    ),
    measure: (job, args) => withTask(job, args, (task, size) => task.close() || size),
    runSync: (job, args) =>
      withTask(job, args, (task) => {
        const status = task.runUntil(Infinity);
        const closed = task.close(args);
        return status || closed;
      }),
    open: (job, args) =>
      withTask(job, args, (task) => {
        tasks.set(++lastId, task);
        return lastId;
      }),
    advance(id, done) {
      const task = find(id);
      nextTurn(() => done(task.stopped ? Status.STATE : task.runUntil(now() + SLICE_MILLISECONDS)));
      return Status.OK;
    },
    workspaceSize: (id) => find(id).workspaceSize,
    yield: () => Status.OK,
    stop(id) {
      find(id).stopped = true;
      return Status.OK;
    },
    close(id, args) {
      const task = find(id);
      tasks.delete(id);
      return task.close(args);
    },
    packList(size, write) {
      const address = heap.allocate(size);
      if (address === 0) return Status.LIMIT;
      write(heap.bytes.subarray(address, address + size));
      lists.set(++lastId, { address, size });
      return lastId;
    },
    releaseList(id) {
      const list = lists.get(id);
      if (list) heap.free(list.address, list.size);
      lists.delete(id);
      return Status.OK;
    },
    idleBytes: () => 0,
    releaseIdle: () => 0,
  };
}

module.exports = { createJobHost };
