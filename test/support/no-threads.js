'use strict';

// Leaves itself no address space for a thread's stack, starts a solve, and prints what came of it. Linux only.

const { equihash } = require('tricrypt');
const { idleWorkspaceBytes } = require('../../lib/internal/jobs');
const { capAddressSpace } = require('./address-space');

const header = Buffer.alloc(140);
const puzzle = equihash.chains.zcashRegtest;
equihash.solveSync(header, puzzle);
const idleBefore = idleWorkspaceBytes();

capAddressSpace(2 ** 25);

equihash
  .solve(header, puzzle)
  .catch(({ code }) => console.log(JSON.stringify({ code, idleBefore, idleAfter: idleWorkspaceBytes() })));
