'use strict';

const test = require('tape');
const { mineChain, findProblem } = require('../../examples/regtest-chain');
const { holdsForAll } = require('../support');
const { blockHash, littleEndianValue } = require('../equihash/oracle');

test('the regtest example mines a valid chain, and notices each kind of tampering', async (t) => {
  const chain = await mineChain(5);
  const workOf = ({ bytes }) => littleEndianValue(blockHash(bytes.subarray(0, 140), bytes.subarray(141)));
  holdsForAll(t, chain, (block) => workOf(block) <= 0x0f0f0fn << 232n, 'every hash meets the target');
  t.equal(await findProblem(chain), undefined);

  const retimed = Buffer.from(chain[2].bytes);
  retimed[100] ^= 1;
  t.equal(await findProblem(chain.with(2, { ...chain[2], bytes: retimed })), 'block 2 has no valid work');
  t.equal(await findProblem(chain.toSpliced(1, 1)), 'block 1 does not follow its parent');
  const forged = { ...chain[3], transactions: [Buffer.from('a theft')] };
  t.equal(await findProblem(chain.with(3, forged)), 'block 3 has other transactions');
});
