'use strict';

const { fromHex, holdsForAll, vectorTest } = require('../support');
const { signsAsExpected, testGenerationVectors, verifyCase } = require('./support');

testGenerationVectors(false);

vectorTest('slhDsa: gives the verdicts of NIST', 'slh-dsa/sigver.json.gz', (t, { cases }) => {
  holdsForAll(
    t,
    cases,
    (entry) => verifyCase(entry, fromHex(entry.signature)) === entry.valid,
    'same verdicts',
  );
});

vectorTest('slhDsa: signs over Gimli and Xoodyak', 'slh-dsa/other-xof.json', (t, { cases }) => {
  const names = { gimli: 'Gimli', xoodyak: 'Xoodyak' };
  const named = cases.map((entry) => ({ ...entry, set: `SPHINCS-${names[entry.xof]}-${entry.params}` }));
  holdsForAll(t, named, signsAsExpected, 'same signatures, which verify');
});
