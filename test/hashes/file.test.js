'use strict';

const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const test = require('tape');
const tricrypt = require('tricrypt');
const { hex, rejects, seededBytes } = require('../support');
const { NAMES, basicOptions } = require('./models');

const { blake2b } = tricrypt;

/** Writes a file that lasts as long as the test. */
function fileOf(t, contents) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tricrypt-'));
  t.teardown(() => fs.rmSync(folder, { recursive: true }));
  fs.writeFileSync(path.join(folder, 'data'), contents);
  return path.join(folder, 'data');
}

test('file: gives the digest of the contents, with all hashes at once', async (t) => {
  for (const size of [0, 5, 2 ** 20, 2 ** 21 + 5]) {
    const contents = seededBytes(size, size);
    const file = fileOf(t, contents);
    const digests = await Promise.all(NAMES.map((name) => tricrypt[name].file(file, basicOptions(name))));
    const expected = NAMES.map((name) => tricrypt[name](contents, basicOptions(name)));
    t.deepEqual(digests.map(hex), expected.map(hex), `${size} bytes`);
  }
});

test('file: takes every kind of path, and copies its key at once', async (t) => {
  const contents = seededBytes('contents', 999);
  const file = fileOf(t, contents);
  for (const where of [file, Buffer.from(file), pathToFileURL(file)]) {
    const options = { key: seededBytes('key', 32), length: 20 };
    const expected = blake2b(contents, options);
    const pending = blake2b.file(where, options);
    options.key.fill(0);
    t.equal(hex(await pending), hex(expected), where.constructor.name);
  }
});

test("file: rejects, with Node's own errors where the file is at fault", async (t) => {
  const file = fileOf(t, 'contents');
  await rejects(t, blake2b.file(`${file}-missing`), 'ENOENT', 'a missing file');
  await rejects(t, blake2b.file(path.dirname(file)), 'EISDIR', 'a folder');
  await rejects(t, blake2b.file(0), 'ERR_TC_TYPE', 'a file descriptor');
  await rejects(t, blake2b.file(file, { length: 65 }), 'ERR_TC_OPTION', 'a bad length');
  await rejects(t, blake2b.file(file, { threads: 2 }), 'ERR_TC_OPTION', 'an unknown option');
  await rejects(t, blake2b.file(file, { signal: {} }), 'ERR_TC_OPTION', 'a false signal');
});

test('file: stops when aborted', async (t) => {
  const reason = new Error('enough');
  const file = fileOf(t, '');
  await rejects(t, blake2b.file(file, { signal: AbortSignal.abort(reason) }), reason, 'before it starts');
  fs.truncateSync(file, 2 ** 30);
  const controller = new AbortController();
  setTimeout(() => controller.abort(reason), 20);
  await rejects(
    t,
    tricrypt.gimli.file(file, { signal: controller.signal }),
    reason,
    'part of the way through',
  );
});
