'use strict';

const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const timing = (seconds, fields) => ({ seconds, spread: 0.02, turns: 16, cores: 1, ...fields });

/** Results with one case, in which we take `ours` seconds and sodium-native takes `rival`. */
function resultsWith({
  ours = 30e-6,
  rival = 60e-6,
  level = 'avx2',
  name = 'ed25519.verify/32B',
  our,
  ...fields
} = {}) {
  const timings = [timing(ours, { level, ...our })];
  if (rival) timings.push(timing(rival, { rival: 'sodium-native' }));
  return {
    commit: '0123456789ab',
    date: '2026-01-02T03:04:05.000Z',
    cpu: 'A CPU',
    compiler: 'cc 1.0',
    node: 'v20.0.0',
    levels: [level],
    skipped: [],
    cases: [{ name, timings }],
    c: [],
    ...fields,
  };
}

function temporaryFolder(t) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tricrypt bench '));
  t.teardown(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

module.exports = { timing, resultsWith, temporaryFolder };
