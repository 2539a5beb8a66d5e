'use strict';

// record.js FOLDER COUNT: runs the catalogue and every test of the outside vectors in Node, and writes each call that they
// make of the public API, with its outcome. The tests hold those outcomes against the vectors, and fail this program
// if one is wrong. page/replay.mjs then makes the same calls in a browser. They are dealt out into COUNT files.

const fs = require('node:fs');
const Module = require('node:module');
const path = require('node:path');
const test = require('tape');
const platform = require('../../../lib/platform');
const { ROOT } = require('../../../scripts/root');
const { summarize, summarizeError, isData } = require('../page/outcomes.mjs');
const { deal } = require('./deal');

/** These draw random bytes, but their outcome does not depend on them. */
const DRAWS_A_SEED = /verify|invalid|recover/i;
const DEPENDS_ON_PLATFORM = /^(file|info|memoryFor)$|KeyObject$/;

/** A reference is an entry point's name or a call's number, followed by property names. */
const behind = new WeakMap();
/** By reference, for the entry points' own members, so that a test can compare them. */
const proxies = new Map();
const calls = [];
let group = 'setup';
let draws = 0;

class Unrecordable extends Error {}

const mapValues = (value, change) =>
  Array.isArray(value)
    ? value.map(change)
    : Object.fromEntries(Object.entries(value).map(([key, member]) => [key, change(member, key)]));

/** JSON for an argument. page/replay.mjs reads it. */
function encode(value) {
  if (behind.has(value)) return { $reference: recorded(behind.get(value).reference) };
  if (value instanceof Uint8Array) return { $bytes: Buffer.from(value).toString('base64') };
  if (value instanceof Uint32Array) return { $words: [...value] };
  if (typeof value === 'bigint') return { $bigint: String(value) };
  if (value === undefined) return { $undefined: true };
  if (typeof value === 'number' && !Number.isFinite(value)) return { $number: String(value) };
  if (Object(value) !== value) return value;
  if (isContainer(value)) return mapValues(value, encode);
  throw new Unrecordable();
}

function recorded(reference) {
  if (typeof reference[0] === 'number' && !calls[reference[0]]) throw new Unrecordable();
  return reference;
}

const isContainer = (value) =>
  Array.isArray(value) || (typeof value === 'object' && value?.constructor === Object);

function unwrap(value) {
  if (behind.has(value)) return behind.get(value).value;
  return isContainer(value) ? mapValues(value, unwrap) : value;
}

function record(reference, isNew, args, run) {
  const number = calls.length;
  const name = String(reference.at(-1));
  try {
    if (DEPENDS_ON_PLATFORM.test(name)) throw new Unrecordable();
    calls.push({ number, group, callee: recorded(reference), isNew, args: args.map(encode) });
  } catch (error) {
    if (!(error instanceof Unrecordable)) throw error;
    calls.push(undefined);
  }
  const settle = (outcome) => Object.assign(calls[number] ?? {}, { outcome });
  const succeed = (result) => (settle(summarize(result)), expose(result, [number]));
  const fail = (error) => {
    settle(summarizeError(error));
    throw error;
  };
  const drawsBefore = draws;
  try {
    const result = run(args.map(unwrap));
    if (draws > drawsBefore && !DRAWS_A_SEED.test(name)) calls[number] = undefined;
    return result instanceof Promise ? result.then(succeed, fail) : succeed(result);
  } catch (error) {
    return fail(error);
  }
}

/** Data passes through. Anything else is wrapped, so that calls on it and uses of it are seen. */
function expose(value, reference, owner) {
  if (Object(value) !== value || ArrayBuffer.isView(value) || reference.at(-1) === 'TricryptError')
    return value;
  if (isData(value)) return mapValues(value, (member, key) => expose(member, [...reference, key]));
  const known = typeof reference[0] === 'string' && proxies.get(reference.join(' '));
  if (known) return known;
  // A stand-in for the target, whose read-only properties a proxy could not replace.
  const proxy = new Proxy(typeof value === 'function' ? function () {}.bind() : {}, {
    get(_, key) {
      if (key === Symbol.asyncIterator) return () => proxy;
      return typeof key === 'symbol' ? value[key] : expose(value[key], [...reference, key], value);
    },
    has: (_, key) => key in value,
    ownKeys: () => Object.keys(value),
    getOwnPropertyDescriptor: (_, key) =>
      Object.hasOwn(value, key) ? { value: proxy[key], enumerable: true, configurable: true } : undefined,
    apply: (_, __, args) => record(reference, false, args, (given) => Reflect.apply(value, owner, given)),
    construct: (_, args) => record(reference, true, args, (given) => new value(...given)),
  });
  behind.set(proxy, { value, reference });
  if (typeof reference[0] === 'string') proxies.set(reference.join(' '), proxy);
  return proxy;
}

const { fillRandom } = platform;
platform.fillRandom = (bytes) => (draws++, fillRandom(bytes));

/** Of the tests, only those that `vectorTest` names after a file. */
function onlyVectors(name, options, body) {
  if (!/\[\S+\.json(\.gz)?\]$/.test(name)) return;
  test(name, options, (t) => ((group = name), body(t)));
}

const { require: load } = Module.prototype;
Module.prototype.require = function (request) {
  if (request === 'tape') return Object.assign(onlyVectors, { onFinish: test.onFinish });
  const exported = load.call(this, request);
  return /^tricrypt(\/[^.]*)?$/.test(request) ? expose(exported, [request]) : exported;
};

test('the catalogue', async (t) => {
  group = 'catalogue';
  const entries = require('../../support/catalogue').catalogue();
  for (const { call, args } of entries) await call(...args);
  t.ok(entries.length > 0);
});

const folder = path.join(ROOT, 'test');
for (const area of fs.readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
  for (const name of fs
    .readdirSync(path.join(folder, area.name))
    .filter((file) => file.endsWith('.test.js'))) {
    const file = path.join(folder, area.name, name);
    if (/vector/i.test(fs.readFileSync(file, 'utf8'))) require(file);
  }
}

test.onFinish(() => {
  const [output, count] = process.argv.slice(2);
  deal(calls, Number(count)).forEach((hand, i) =>
    fs.writeFileSync(path.join(output, `calls${i}.json`), JSON.stringify(hand)),
  );
});
