'use strict';

const { createHash } = require('node:crypto');
const { getEventListeners } = require('node:events');
const { PassThrough, Readable } = require('node:stream');
const { pipeline } = require('node:stream/promises');
const test = require('tape');
const tricrypt = require('tricrypt');
const { hex, rejects, seededBytes } = require('../support');
const { detach } = require('../support/views');
const { NAMES, basicOptions, model } = require('./models');

const { blake2b, sha256 } = tricrypt;

const CHUNKS = [0, 1, 63, 700, 0, 5].map((size) => seededBytes('chunk', size));
const expectedOf = (chunks) => createHash('sha256').update(Buffer.concat(chunks)).digest('hex');

test('stream: every hash gives the digest of the joined chunks', async (t) => {
  for (const name of NAMES) {
    const options = basicOptions(name);
    t.equal(
      hex(await tricrypt[name].stream(CHUNKS, options)),
      hex(model(name, Buffer.concat(CHUNKS), options)),
      name,
    );
  }
});

test('stream: takes every kind of source', async (t) => {
  const web = new Blob(CHUNKS).stream();
  const sources = {
    'a set': new Set(CHUNKS),
    'a Node stream': Readable.from(CHUNKS),
    'a web stream': web,
    'an async generator that reuses its memory': (async function* () {
      const memory = Buffer.alloc(700);
      for (const chunk of CHUNKS) yield memory.subarray(0, chunk.copy(memory));
    })(),
  };
  const { signal } = new AbortController();
  for (const [kind, source] of Object.entries(sources))
    t.equal(hex(await sha256.stream(source, { signal })), expectedOf(CHUNKS), kind);
  t.deepEqual([web.locked, getEventListeners(signal, 'abort')], [false, []], 'and keeps no hold');
  t.equal(
    hex(await pipeline(Readable.from(CHUNKS), new PassThrough(), sha256.stream)),
    expectedOf(CHUNKS),
    'a pipeline',
  );
  t.equal(hex(await sha256.stream([])), expectedOf([]), 'no chunks');
  const long = [2 ** 21 + 5, 2 ** 20].map((size) => seededBytes('long', size));
  t.equal(hex(await sha256.stream(long)), expectedOf(long), 'chunks that take several turns');
});

test('stream: copies its key at once', async (t) => {
  const options = { key: seededBytes('key', 32), length: 20 };
  const expected = model('blake2b', Buffer.concat(CHUNKS), options);
  const pending = blake2b.stream(Readable.from(CHUNKS), options);
  options.key.fill(0);
  t.equal(hex(await pending), hex(expected));
});

test('stream: rejects what is no source of bytes, and closes the source', async (t) => {
  for (const source of [undefined, 5, {}, '', 'file.bin', Buffer.alloc(0), Buffer.alloc(3), ['text']])
    await rejects(t, sha256.stream(source), 'ERR_TC_TYPE', JSON.stringify(source));
  const text = Readable.from(['one', 'two']);
  await rejects(t, sha256.stream(text), 'ERR_TC_TYPE', 'a stream of text');
  t.ok(text.destroyed);
  await rejects(t, pipeline(Readable.from(['one', 'two']), sha256.stream), 'ERR_TC_TYPE', 'in a pipeline');
  await rejects(t, sha256.stream([], { signal: {} }), 'ERR_TC_OPTION', 'a false signal');

  const failure = new Error('the source failed');
  const failing = new Readable({ read: () => failing.destroy(failure) });
  await rejects(t, sha256.stream(failing), failure, "a Node stream's error");
  const web = new ReadableStream({ pull: (controller) => controller.error(failure) });
  await rejects(t, sha256.stream(web), failure, "a web stream's error");

  const long = new Uint8Array(2 ** 21);
  const pending = sha256.stream([long]);
  detach(long);
  await rejects(t, pending, 'ERR_TC_TYPE', 'a chunk that is transferred half way');
});

test('stream: an abort stops a silent source and an endless one', async (t) => {
  const closed = [];
  function* endless(name) {
    try {
      for (;;) yield CHUNKS[0];
    } finally {
      closed.push(name);
    }
  }
  const reason = new Error('enough');
  const sources = {
    node: new Readable({ read() {}, destroy: (error, done) => closed.push('node') && done(error) }),
    web: new ReadableStream({ cancel: () => void closed.push('web') }),
    endless: endless('endless'),
    promises: (async function* () {
      yield* endless('promises');
    })(),
  };
  for (const [kind, source] of Object.entries(sources)) {
    const controller = new AbortController();
    setTimeout(() => controller.abort(reason), 2);
    await rejects(t, sha256.stream(source, { signal: controller.signal }), reason, kind);
  }
  await new Promise(setImmediate);
  t.deepEqual(closed, Object.keys(sources), 'each is closed');
  await rejects(t, sha256.stream([], { signal: AbortSignal.abort(reason) }), reason, 'before it starts');
});
