'use strict';

// Real SDKs sign and check as before, and every copy that they load is sped up.

const test = require('tape');
const path = require('node:path');
const { installSdks } = require('../../bench/harness/tools');
const { SDKS } = require('../../bench/sdks/calls');
const { ROOT, blocksOf, readPage, run, runJson } = require('./support');

const cwd = path.join(ROOT, 'bench', 'sdks');
const FLAG = ['-r', require.resolve('tricrypt/register')];

/** Prints a signature, the verdicts on it for its own signer and for another, and the report if there is one. */
const program = (name, loader) => `
  require('./calls').loadSdk('${name}', '${loader}').then(async (prepare) => {
    const [signer, other] = [1, 2].map((byte) => prepare(Buffer.alloc(32, byte), Buffer.alloc(32, 3)));
    const signature = await signer.sign();
    const verdicts = [await signer.check(signature), await other.check(signature)];
    const report = require.cache[${JSON.stringify(FLAG[1])}]?.exports.report();
    console.log(JSON.stringify({ signature: util.inspect(signature.length ? [...signature] : signature, { maxArrayLength: null }), verdicts, report }));
  });`;

module.exports = ({ node }) => {
  installSdks();
  for (const name of Object.keys(SDKS)) {
    test(`register: ${name} answers as before`, async (t) => {
      const start = (flag, loader) =>
        runJson(node, ['--no-deprecation', ...flag, '-e', program(name, loader)], { cwd });
      const { signature } = await start([], 'require');
      for (const loader of ['require', 'import']) {
        const { report, ...answers } = await start(FLAG, loader);
        t.deepEqual(answers, { signature, verdicts: [true, false] }, `by ${loader}`);
        t.ok(report.length > 0, `it loads ${report.map((copy) => `${copy.name} ${copy.version}`)}`);
        t.deepEqual(
          report.filter(({ accelerated }) => accelerated.length === 0),
          [],
          'and each is sped up',
        );
      }
    });
  }

  test("register: the manual's program runs", async (t) => {
    const [code] = blocksOf(readPage('speed-up-an-sdk.md'), 'mjs');
    const { stdout, stderr } = await run(node, [...FLAG, '--input-type=module', '-e', code], { cwd });
    t.match(stdout + stderr, /^1,000 recoveries: \S+\n$/);
  });
};
