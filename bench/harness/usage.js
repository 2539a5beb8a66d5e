'use strict';
// What Linux's /proc tells about a process. getrusage would not do for memory: its peak survives exec.

const fs = require('node:fs');

const HAS_PROC = process.platform === 'linux';
const TICKS_PER_SECOND = 100;

function statusBytes(pid, field) {
  return 1024 * Number(fs.readFileSync(`/proc/${pid}/status`, 'utf8').match(`${field}:\\s*(\\d+)`)[1]);
}

/** Returns a function that gives how far the process's resident memory has since risen, at its peak. */
function watchMemory(pid) {
  if (!HAS_PROC) return () => undefined;
  fs.writeFileSync(`/proc/${pid}/clear_refs`, '5'); // Forgets the peak so far: proc(5).
  const before = statusBytes(pid, 'VmRSS');
  return () => Math.max(0, statusBytes(pid, 'VmHWM') - before);
}

/** The CPU time of this process's finished children. */
function childrenCpuSeconds() {
  if (!HAS_PROC) return 0;
  const [user, system] = fs
    .readFileSync('/proc/self/stat', 'utf8')
    .split(') ')
    .at(-1)
    .split(' ')
    .slice(13, 15);
  return (Number(user) + Number(system)) / TICKS_PER_SECOND;
}

module.exports = { watchMemory, childrenCpuSeconds };
