'use strict';

const test = require('tape');
const { pairingCheck } = require('tricrypt/pairing');
const { codeOf } = require('../support');
const { CURVES } = require('../support/groth16');
const { strayPoint } = require('./support');

for (const curve of CURVES) {
  const { G, H, noble } = curve;
  const check = (pairs) => pairingCheck(Buffer.concat(pairs), { curve: curve.name });
  const refuses = (t, pairs, message) =>
    t.equal(
      codeOf(() => check(pairs)),
      'ERR_TC_ENCODING',
      message,
    );
  const pair = (p, q) => Buffer.concat([p, q].map(curve.toEvm));

  test(`${curve.name}: pairingCheck takes every pair of a long list into account`, (t) => {
    const pairs = [...new Array(66).fill(pair(G, curve.g2(3n))), pair(curve.g1(-198n), H)];
    t.equal(check(pairs), true);
    t.equal(check(pairs.with(1, pair(G, H))), false);
    const stray = pair(curve.g1(0n), strayPoint(noble.G2));
    for (const index of [9, 66]) refuses(t, pairs.with(index, stray), `outside G2, at ${index}`);
    t.end();
  });

  test(`${curve.name}: pairingCheck throws where the precompile fails`, (t) => {
    const good = pair(G, H);
    const changedAt = (index) => good.map((byte, i) => byte ^ (i === index));
    refuses(t, [good, Buffer.of(0)], 'a byte too many');
    refuses(t, [changedAt(2 * curve.evmSize - 1)], 'off the first curve');
    refuses(t, [changedAt(good.length - 1)], 'off the second curve');
    if (curve.name === 'bn254') {
      t.equal(check([]), true, 'no pairs');
    } else {
      refuses(t, [], 'no pairs');
      refuses(t, [pair(strayPoint(noble.G1), curve.g2(0n))], 'outside G1');
    }
    t.end();
  });
}
