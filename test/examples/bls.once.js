'use strict';

const { execFileSync } = require('node:child_process');
const test = require('tape');
const { admit, certify, isFinal } = require('../../examples/committee-votes');
const { BEACON, randomnessOf } = require('../../examples/drand-beacon');
const { signersOf } = require('../bls/support');

const outputOf = (name) =>
  execFileSync(process.execPath, [require.resolve(`../../examples/${name}`)], { encoding: 'utf8' });

test("the drand example gives the round's published randomness, and none for another round", (t) => {
  t.equal(
    outputOf('drand-beacon'),
    'round 1000: fe290beca10872ef2fb164d2aa4442de4566183ec51c56ff3cd603d930e54fdd\n',
  );
  t.equal(randomnessOf({ ...BEACON, round: 1001 }), undefined);
  t.end();
});

test('the committee example counts each valid vote once', async (t) => {
  t.equal(outputOf('committee-votes'), '99 votes in 96 bytes\nfinal: true\n');

  const { scheme, pairs, itemOf } = signersOf({});
  const applicants = pairs.map(({ publicKey, secretKey }) => ({
    publicKey,
    proof: scheme.provePossession(secretKey),
  }));
  const committee = await admit(applicants);
  const block = Buffer.from('block');
  const certificateOf = (voters) =>
    certify(committee, block, new Map(voters.map((i) => [i, itemOf(i, block).signature])));
  t.ok(await isFinal(committee, block, await certificateOf([0, 1, 3])));
  t.notOk(await isFinal(committee, block, await certificateOf([0, 1])), 'too few');
  const thrice = scheme.aggregate(Array(3).fill(itemOf(0, block).signature));
  t.notOk(await isFinal(committee, block, { voters: [0, 0, 0], signature: thrice }), 'one vote, three times');
  const borrowed = applicants.with(1, { ...applicants[1], proof: applicants[0].proof });
  t.match(await admit(borrowed).catch(String), /applicant 1/);
});
