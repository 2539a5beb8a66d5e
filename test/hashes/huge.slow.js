'use strict';

const { createHash } = require('node:crypto');
const test = require('tape');
const tricrypt = require('tricrypt');
const { hex, seededBytes } = require('../support');

const PIECE = seededBytes('piece', 2 ** 20 + 1);

for (const [name, theirs] of Object.entries({
  blake2b: 'blake2b512',
  blake2s: 'blake2s256',
  sha256: 'sha256',
})) {
  test(`${name}: counts past 4 GiB`, (t) => {
    const hashers = [tricrypt[name].create(), createHash(theirs)];
    for (let i = 0; i < 2 ** 12; i++) hashers.forEach((hasher) => hasher.update(PIECE));
    t.equal(hex(hashers[0].digest()), hex(hashers[1].digest()));
    t.end();
  });
}

test('sha256: takes one view of 4 GiB', (t) => {
  const data = new Uint8Array(2 ** 32);
  data.set(PIECE, data.length - PIECE.length);
  const theirs = createHash('sha256');
  for (let at = 0; at < data.length; at += 2 ** 30) theirs.update(data.subarray(at, at + 2 ** 30));
  const expected = hex(theirs.digest());
  t.equal(hex(tricrypt.sha256(data)), expected, 'in one call');
  t.equal(hex(tricrypt.sha256.many([PIECE, data]).subarray(32)), expected, 'in a list');
  t.throws(() => tricrypt.merkle.root([data]), { code: 'ERR_TC_LIMIT' }, 'but not as a leaf');
  t.end();
});
