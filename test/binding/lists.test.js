'use strict';

// Lists that are packed straight into the host's memory.

const test = require('tape');
const { toPuzzle } = require('../../lib/equihash/puzzle');
const { binding } = require('../../lib/internal/binding');
const { Status } = require('../../lib/errors');
const { runJob, runJobSync } = require('../../lib/internal/jobs');
const { packJobList, packList } = require('../../lib/internal/list');
const { REGTEST, minedBlock } = require('../equihash/cases');

const { host } = binding;
const { chain } = toPuzzle({ ...REGTEST, powLimit: 2n ** 256n - 1n });
const good = minedBlock(0x207fffff, (work) => work < 2n ** 254n).bytes;
const blocks = (count) =>
  Array.from({ length: count }, (_, i) => (i % 7 === 3 ? good.subarray(0, i % 140) : good));

function judge(run, list, count) {
  const faults = new Uint8Array(count);
  const status = run('equihashFindBlockFaults', [faults, chain, new Uint8Array(0), list]);
  return { status, faults };
}

test('a job reads a list in the host as it reads one in bytes', async (t) => {
  for (const count of [0, 1, 500]) {
    const expected = blocks(count).map((block) => block !== good);
    for (const pack of [packList, packJobList]) {
      for (const run of [runJob, runJobSync]) {
        const { status, faults } = judge(run, pack(blocks(count), String), count);
        t.deepEqual([await status, Array.from(faults, Boolean)], [Status.OK, expected]);
      }
    }
  }
});

test('a list in the host serves one job, and is freed by a job that is refused', (t) => {
  const [used, released, refused] = [1, 2, 3].map(() => packJobList(blocks(500), String));
  t.equal(judge(runJobSync, used, 500).status, Status.OK);
  released.release();
  released.release();
  t.equal(runJobSync('equihashFindBlockFaults', [0, chain, 0, refused]), Status.ARGUMENT);
  for (const list of [used, released, refused]) t.equal(judge(runJobSync, list, 500).status, Status.ARGUMENT);
  t.end();
});

test("the next list takes a finished one's memory", async (t) => {
  const held = () => binding.memory?.buffer.byteLength ?? host.idleBytes();
  const large = [Buffer.alloc(2 ** 22)];
  await judge(runJob, packJobList(large, String), 1).status;
  const before = held();
  for (let i = 0; i < 20; i++) await judge(runJob, packJobList(large, String), 1).status;
  t.ok(held() >= 2 ** 22 && held() <= before);
});

test("JavaScript keeps no view of the addon's memory", { skip: Boolean(binding.memory) }, (t) => {
  const lent = [];
  host.releaseList(host.packList(100, (list) => lent.push(list.length, list)));
  t.deepEqual([lent[0], lent[1].length], [100, 0]);
  t.end();
});
