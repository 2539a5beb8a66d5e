'use strict';

// The binding is private, but must hold even if lib/ passes it nonsense.

const fc = require('fast-check');
const test = require('tape');
const { binding } = require('../../lib/internal/binding');
const { measureJob } = require('../../lib/internal/jobs');
const { property, seededBytes } = require('../support');

const SIZES = [
  0,
  1,
  8,
  32,
  56,
  57,
  64,
  114,
  ...Object.values(binding.constants).filter((size) => size < 2 ** 20),
];

const anyArgument = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.tuple(fc.nat(), fc.constantFrom(...SIZES)).map(([seed, size]) => seededBytes(seed, size)),
  },
  { weight: 4, arbitrary: fc.nat(16) },
  fc.constantFrom(undefined, null, 'text', -1, 0.5, NaN, 2 ** 32, 2 ** 53, 1n, {}, new Uint32Array(8)),
);
const anyArguments = fc.array(anyArgument, { minLength: 12, maxLength: 12 });

test('every call answers arbitrary arguments with a number', (t) => {
  const calls = Object.keys(binding).filter(
    (name) => typeof binding[name] === 'function' && !/Level|Kernels/.test(name),
  );
  t.ok(calls.length > 20, 'there are calls');
  const answers = (args) => calls.every((name) => Number.isInteger(binding[name](...args)));
  property(t, 'calls', [anyArguments], answers, 1000);
  const measures = (args) =>
    Object.keys(binding.host.jobs).every((name) => Number.isInteger(measureJob(name, args)));
  property(t, 'jobs', [anyArguments], measures, 1000);
  binding.scratch.fill(0);
  t.end();
});
