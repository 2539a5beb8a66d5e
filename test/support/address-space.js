'use strict';

const { execFileSync } = require('node:child_process');
const fs = require('node:fs');

/** Lets this process map only `room` more bytes. Linux only. */
function capAddressSpace(room) {
  const mapped = 1024 * /^VmSize:\s*(\d+)/m.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1];
  execFileSync('prlimit', [`--pid=${process.pid}`, `--as=${mapped + room}`]);
}

module.exports = { capAddressSpace };
