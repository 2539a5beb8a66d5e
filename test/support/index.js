'use strict';

// What the JavaScript tests share.

const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');
const { gunzipSync } = require('node:zlib');
const fc = require('fast-check');
const test = require('tape');
const { ROOT } = require('../../scripts/root');
const { VECTORS } = require('./vectors-folder');

/** Whether this runtime's node:crypto can be the oracle for X448 and Ed448. */
const HOST_HAS_CURVE448 = !process.versions.bun && !process.versions.deno;

const hex = (bytes) => Buffer.from(bytes).toString('hex');
const fromHex = (text) => Buffer.from(text, 'hex');

/** `length` bytes that depend only on `seed`. */
function seededBytes(seed, length) {
  if (length === 0) return Buffer.alloc(0);
  return createHash('shake256', { outputLength: length }).update(String(seed)).digest();
}

/** A test over one file of the outside vectors, such as 'curves/rfc8032.json'. It is skipped without them. */
function vectorTest(name, file, body) {
  test(`${name} [${file}]`, { skip: VECTORS === undefined }, async (t) => {
    const stored = fs.readFileSync(path.join(VECTORS, file));
    await body(t, JSON.parse(file.endsWith('.gz') ? gunzipSync(stored) : stored));
    t.comment(`ran vectors ${file}`);
  });
}

/** A promise would pass for true, whatever it settles to. */
function settled(outcome) {
  if (typeof outcome?.then === 'function') throw new TypeError('the predicate must not be asynchronous');
  return outcome;
}

/** One assertion: that `holds` is true of every one of `cases`, of which there must be some. */
function holdsForAll(t, cases, holds, message) {
  const failing = cases.flatMap((entry, index) => (settled(holds(entry, index)) ? [] : [index]));
  t.deepEqual(cases.length > 0 ? failing : 'no cases', [], `${message} (${cases.length} cases)`);
}

/** One assertion: a seeded fast-check property, whose predicate fails by returning false or throwing. */
function property(t, message, arbitraries, predicate, numRuns = 100) {
  const seed = Number(process.env.TRICRYPT_SEED ?? 1);
  const outcome = fc.check(
    fc.property(...arbitraries, (...values) => settled(predicate(...values))),
    { seed, numRuns },
  );
  t.equal(
    outcome.failed ? `${fc.defaultReportMessage(outcome)}\n${outcome.errorInstance}` : 'holds',
    'holds',
    message,
  );
}

/** The code of the error that a call throws, or else the error itself, or 'no error'. */
function codeOf(call) {
  try {
    call();
    return 'no error';
  } catch (error) {
    return error.name === 'TricryptError' ? error.code : error;
  }
}

/** Asserts that a promise rejects with an error of this `code`, or else with this very reason. */
async function rejects(t, promise, expected, message) {
  const reason = await promise.then(
    () => 'no rejection',
    (error) => error,
  );
  t.equal(typeof expected === 'string' ? (reason.code ?? reason) : reason, expected, message);
}

module.exports = {
  ROOT,
  VECTORS,
  HOST_HAS_CURVE448,
  hex,
  fromHex,
  seededBytes,
  vectorTest,
  holdsForAll,
  property,
  codeOf,
  rejects,
};
