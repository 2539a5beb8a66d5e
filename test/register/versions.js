'use strict';

const test = require('tape');
const { PACKAGES } = require('../../lib/register/packages');
const { dependencies } = require('./packages/package.json');
const { aliasOf, readPage } = require('./support');

module.exports = () =>
  test('register: the versions that are sped up, tested and documented are the same', (t) => {
    const supported = Object.entries(PACKAGES).flatMap(([name, { versions }]) =>
      versions.map((version) => [aliasOf(name, version), `npm:${name}@${version}`]),
    );
    t.deepEqual(dependencies, Object.fromEntries(supported));
    const page = readPage('register.md');
    for (const [name, { versions }] of Object.entries(PACKAGES)) {
      t.ok(page.includes(`\n| ${name} | ${versions.join(', ')} |\n`), `the manual's row for ${name}`);
    }
    t.end();
  });
