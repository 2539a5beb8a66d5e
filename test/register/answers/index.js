'use strict';

// Each version answers the same calls in a process with the flag and in one without.

const path = require('node:path');
const test = require('tape');
const { isAtLeast } = require('../../../lib/register/copies');
const { PACKAGES } = require('../../../lib/register/packages');
const { aliasOf, runJson, temporaryFolder, writeFiles } = require('../support');
const { collectVectors } = require('./vectors');

const MOST_USED = { tweetnacl: ['1.0.3'], blakejs: ['1.2.1'], '@noble/curves': ['1.2.0', '1.9.1', '2.5.2'] };

/** A routine run takes one in this many vectors. So does the second build of a version, from the same source. */
const SHARE = 8;

function expectedNames(name, version) {
  const from = (least, ...names) => (isAtLeast(version, least) ? names : []);
  if (name === 'blakejs') return ['blake2b', 'blake2bHex', 'blake2s', 'blake2sHex'];
  if (name === 'tweetnacl') {
    return [
      ...['box.keyPair', 'box.keyPair.fromSecretKey', 'hash', 'scalarMult', 'scalarMult.base'],
      ...from('1.0.3', 'sign'),
      ...['sign.detached.verify', 'sign.keyPair', 'sign.keyPair.fromSeed', 'sign.open'],
    ];
  }
  const shared = ['getPublicKey', 'sign', 'verify', ...from('1.9.3', 'keygen')];
  const recovery = from('2.2.0', 'recoverPublicKey')[0] ?? 'Signature.prototype.recoverPublicKey';
  return [
    ...shared.map((call) => `ed25519.${call}`),
    ...[...shared, recovery].map((call) => `secp256k1.${call}`),
  ];
}

function compare(t, { name, version }, plain, flagged) {
  const differing = plain.calls.flatMap(({ label, outcome }, i) =>
    outcome === flagged.calls[i]?.outcome
      ? []
      : [{ label, without: outcome, with: flagged.calls[i]?.outcome }],
  );
  t.deepEqual(differing.slice(0, 5), [], `the same outcomes (${plain.calls.length} calls)`);
  t.deepEqual(flagged.shape, plain.shape, 'the same exports');
  const ordinary = flagged.calls.filter(({ mustBeFast }) => mustBeFast);
  t.deepEqual(
    ordinary.length > 0 ? ordinary.filter(({ wasFast }) => !wasFast).map(({ label }) => label) : 'none',
    [],
    `tricrypt answers the ordinary calls (${ordinary.length}), and ${flagged.calls.filter((c) => c.wasFast).length} in all`,
  );
  t.deepEqual(
    flagged.report.map((copy) => [copy.name, copy.version, copy.accelerated]),
    [[name, version, expectedNames(name, version).sort()]],
    'the report',
  );
}

module.exports = ({ full, only, node }) => {
  const folder = temporaryFolder();
  const vectorsFile = path.join(folder, 'vectors.json');
  writeFiles(folder, { 'vectors.json': collectVectors() });

  for (const [name, { versions }] of Object.entries(PACKAGES)) {
    const matching = versions.filter((version) => new RegExp(only).test(aliasOf(name, version)));
    for (const version of full || only ? matching : MOST_USED[name]) {
      const hasTwoBuilds = name === '@noble/curves' && !isAtLeast(version, '2.0.0');
      const loaders = hasTwoBuilds && full ? ['require', 'import'] : [hasTwoBuilds ? 'require' : 'import'];
      loaders.forEach((loader, index) =>
        test(`register: ${name} ${version} answers as before, by ${loader}`, async (t) => {
          const share = full && index === 0 ? 1 : SHARE;
          const job = { name, version, alias: aliasOf(name, version), loader, share, vectorsFile };
          const args = [path.join(__dirname, 'record.js'), JSON.stringify(job)];
          const flags = [[], ['-r', 'tricrypt/register']];
          compare(t, job, ...(await Promise.all(flags.map((flag) => runJson(node, [...flag, ...args])))));
        }),
      );
    }
  }
};
