'use strict';

const test = require('tape');
const { PAYMENT, idOf, findBadInputs } = require('../../examples/bitcoin-transaction');

test("the Bitcoin example accepts block 170's payment, and not a larger one", async (t) => {
  t.equal(idOf(PAYMENT), 'f4184fc596403b9d638783cf57adfe4c75c605f6356fbc91338530e9831e9e16');
  t.deepEqual(await findBadInputs(PAYMENT, 170), []);
  const outputs = PAYMENT.outputs.with(0, { ...PAYMENT.outputs[0], satoshis: 11_0000_0000n });
  t.deepEqual(await findBadInputs({ ...PAYMENT, outputs }, 170), [0]);
});
