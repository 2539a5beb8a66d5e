'use strict';

// How much memory the process may still take.

/** Where a container sees its own figures, under versions 2 and 1 of Linux's control groups. */
const CGROUP_STATS = ['/sys/fs/cgroup/memory.stat', '/sys/fs/cgroup/memory/memory.stat'];

let resident = 0;

/**
 * The runtime counts a container's file cache as used, and a node's database fills the container with it.
 * @returns {number} The part that the kernel would drop first.
 */
function inactiveFileCache() {
  for (const path of CGROUP_STATS) {
    try {
      return Number(/^inactive_file (\d+)$/m.exec(require('node:fs').readFileSync(path, 'latin1'))?.[1] ?? 0);
    } catch {
      // At most one of the files exists.
    }
  }
  return 0;
}

/** @returns {number} In bytes, read afresh. Memory that is mapped but not yet touched counts as available. */
function availableMemory() {
  const os = require('node:os');
  try {
    resident = process.memoryUsage.rss();
  } catch {
    // Linux reads it from a file, and a busy node may have no descriptor free. The last reading will do.
  }
  // The runtime's figure for macOS leaves out the file cache.
  if (process.platform === 'darwin') return os.totalmem() - resident;
  const limit = process.constrainedMemory() || Infinity;
  const cache = limit < os.totalmem() ? inactiveFileCache() : 0;
  const reported = process.availableMemory?.() ?? Infinity; // From Node 20.13
  return Math.max(0, Math.min(reported + cache, os.freemem(), limit - resident));
}

module.exports = { availableMemory };
