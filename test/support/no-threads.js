'use strict';

// Leaves itself no address space for a thread's stack, starts a solve, and prints what came of it. Linux only.

const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const { equihash } = require('tricrypt');
const { idleWorkspaceBytes } = require('../../lib/internal/jobs');

const header = Buffer.alloc(140);
const puzzle = equihash.chains.zcashRegtest;
equihash.solveSync(header, puzzle);
const idleBefore = idleWorkspaceBytes();

const mapped = 1024 * Number(/VmSize:\s*(\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1]);
execFileSync('prlimit', [`--pid=${process.pid}`, `--as=${mapped + 2 ** 25}`]);

equihash
  .solve(header, puzzle)
  .catch(({ code }) => console.log(JSON.stringify({ code, idleBefore, idleAfter: idleWorkspaceBytes() })));
