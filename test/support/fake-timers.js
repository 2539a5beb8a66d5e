'use strict';

// fake-timers.js before|after: runs every promise function with fake timers installed before or after tricrypt
// is loaded, and prints what came of it.

const { writeSync } = require('node:fs');
const { setTimeout: realTimeout } = require('node:timers');
const { promisify } = require('node:util');
const FakeTimers = require('@sinonjs/fake-timers');

let clock = process.argv[2] === 'before' ? FakeTimers.install() : undefined;
const { ed25519, equihash } = require('tricrypt');
const { idleWorkspaceBytes } = require('../../lib/internal/jobs');
const { catalogue } = require('./catalogue');
clock ??= FakeTimers.install();

async function main() {
  const entries = catalogue().filter(({ isAsync, name }) => isAsync || name === 'equihash.mine');
  for (const { call, args } of entries) await call(...args);
  await Promise.all(Array.from({ length: 40 }, () => ed25519.verifyBatchAsync([])));
  await promisify(require('tricrypt/compat/avon').sumFile)(__filename);
  await promisify(require('tricrypt/compat/equihash')('khovratovich').solve)(Buffer.alloc(4), {
    n: 48,
    k: 5,
  });

  // On a clock that stands still, a slice would never end and the abort would come too late.
  const controller = new AbortController();
  realTimeout(() => controller.abort('aborted'), 1);
  const long = await equihash.solve(Buffer.alloc(140), { signal: controller.signal }).catch(String);

  for (let i = 0; i < 100 && idleWorkspaceBytes() > 0; i++)
    await new Promise((done) => realTimeout(done, 100));
  const outcome = {
    calls: entries.length,
    long,
    idle: idleWorkspaceBytes(),
    fakeTimers: clock.countTimers(),
  };
  writeSync(1, JSON.stringify(outcome));
}

main();
