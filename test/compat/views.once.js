'use strict';

const test = require('tape');
const blakejs = require('tricrypt/compat/blakejs');
const engine = require('tricrypt/compat/equihash')('khovratovich');
const equihashverify = require('tricrypt/compat/equihashverify');
const { promisify } = require('node:util');
const { equihash } = require('tricrypt');
const { rejects, seededBytes } = require('../support');
const { VIEWS, detach } = require('../support/views');

const PUZZLE = { n: 48, k: 5 };

test('compat: reads every kind of view alike', async (t) => {
  const input = seededBytes('input', 32);
  const proof = await promisify(engine.solve)(input, PUZZLE);
  const { header, solution } = (await equihash.mine(Buffer.alloc(140), PUZZLE).next()).value;
  const salt = input.subarray(0, 16);
  const digest = require('blakejs').blake2bHex(input, input, 32, salt);
  for (const [kind, view] of Object.entries(VIEWS)) {
    t.ok(engine.verify(view(input), { ...proof, value: view(proof.value) }), `equihash: ${kind}`);
    t.ok(equihashverify.verify(view(header), view(solution), 48, 5), 'equihashverify');
    t.equal(blakejs.blake2bHex(view(input), view(input), 32, view(salt)), digest, 'blakejs');
  }
});

test('compat/equihash: an input that has lost its memory is not read as zeros', async (t) => {
  const proof = await promisify(engine.solve)(Buffer.alloc(32), PUZZLE);
  const shrunk = new Uint8Array(new ArrayBuffer(32, { maxByteLength: 32 }), 0, 32).fill(1);
  shrunk.buffer.resize(8);
  for (const input of [shrunk, detach(new Uint8Array(32))]) {
    t.throws(() => engine.verify(input, proof), { code: 'ERR_TC_TYPE' });
    await rejects(t, promisify(engine.solve)(input, PUZZLE), 'ERR_TC_TYPE');
  }
});
