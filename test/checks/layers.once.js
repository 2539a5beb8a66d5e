'use strict';

const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const test = require('tape');
const { temporaryFolder } = require('../bench/fixtures');
const { ROOT } = require('../support');

const includes = (header) => `#include "${header}"\n`;

const SOUND = {
  'core/cpu.h': includes('tricrypt/core.h'),
  'hash/common/scheme.h': includes('core/cpu.h'),
  'hash/sha2/sha2.h': includes('hash/common/scheme.h'),
  'hash/keccak/keccak.h': includes('hash/sha2/sha2.h'),
  'hash/hasher.h': includes('hash/keccak/keccak.h'),
  'field/power.inc.h': '/* Powers.\r\n *\r\n * Needs: a field.\r\n * Defines: pow. */\r\n',
};

function check(t, files) {
  const folder = temporaryFolder(t);
  for (const [file, text] of Object.entries(files)) {
    fs.mkdirSync(path.join(folder, file, '..'), { recursive: true });
    fs.writeFileSync(path.join(folder, file), text);
  }
  const { status, stderr } = spawnSync(process.execPath, ['scripts/check/layers.js', folder], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  return `${status} ${stderr}`;
}

test('the check of the C folders passes a sound tree, and names each kind of fault', (t) => {
  t.equal(check(t, SOUND), '0 ');
  t.match(check(t, {}), /^1 there are no C sources/);
  for (const [file, text, fault] of [
    ['core/up.c', includes('hash/hasher.h'), /^1 core.up.c includes hash.hasher.h, which is below it/],
    ['core/up.c', includes('../hash/hasher.h'), /^1 core.up.c includes hash.hasher.h, which is below it/],
    ['hash/sha2/sibling.c', includes('hash/keccak/keccak.h'), /^1 folders form a cycle: .*sibling.c/],
    ['hash/common/parent.c', includes('hash/hasher.h'), /^1 folders form a cycle: .*parent.c/],
    ['misc/stray.c', '', /^1 misc.stray.c is in none of the folders/],
    ['mult/comb.inc.h', '/* Needs: a group. */\n/* Defines: a comb. */', /^1 mult.comb.inc.h must open/],
    ['mult/comb.inc.h', '/* Defines: a comb. */', /^1 mult.comb.inc.h must open/],
  ]) {
    t.match(check(t, { ...SOUND, [file]: text }), fault, `${file}: ${text.trim()}`);
  }
  t.end();
});
