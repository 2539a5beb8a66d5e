'use strict';

const { testAgainstNoble, testAgainstNode, testAgainstReference } = require('./peers');
const { OTHER_SETS, STANDARD_SETS, VECTORISED, signsFast } = require('./support');

const signsSlowly = (set) => !signsFast(set);

for (const set of STANDARD_SETS) testAgainstNoble(set, { nobleSigns: VECTORISED });
for (const set of STANDARD_SETS.filter(signsSlowly)) testAgainstNode(set);
for (const set of ['SLH-DSA-SHAKE-128s', ...OTHER_SETS.filter(signsSlowly)]) testAgainstReference(set);
