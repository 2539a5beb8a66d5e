'use strict';

const test = require('tape');
const key = require('../../examples/check-proof/verification_key.json');
const proof = require('../../examples/check-proof/proof.json');
const { CURVES, Circuit } = require('../support/groth16');
const { strayPoint } = require('../groth16/support');
const { folderWith, tricrypt } = require('./run');

const NAMES = ['key', 'inputs', 'proof'];
const [BN254, BLS12_381] = CURVES;

/** Runs the command on the example's files, with some replaced. Text and bytes are saved as they are. */
function check(t, changes, args = NAMES, input) {
  const files = Object.entries({ key, inputs: ['35'], proof, ...changes }).map(([name, content]) => [
    name,
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  ]);
  return tricrypt(['proof', ...args], { cwd: folderWith(t, Object.fromEntries(files)), input });
}

test('proof: passes valid files on both curves, however they were saved', (t) => {
  const passed = { status: 0, stdout: 'OK\n', stderr: '' };
  const fromWindows = `\ufeff${JSON.stringify(key, null, 1).replaceAll('\n', '\r\n')}\r\n\r\n`;
  t.deepEqual(check(t, { key: fromWindows }, ['key', '-', 'proof'], '["35"]'), passed);
  const circuit = new Circuit(BLS12_381, 2);
  const { object, inputs } = circuit.prove('proof');
  const files = { key: circuit.toSnarkjs(), inputs: inputs.map(String), proof: object };
  t.deepEqual(check(t, files, ['--json', ...NAMES]), { ...passed, stdout: '{"valid":true}\n' });
  t.end();
});

test('proof: names each fault, and exits with 1', (t) => {
  const cases = [
    [{ inputs: ['36'] }, 'equation', /does not hold/],
    [{ inputs: [String(35n + BN254.order)] }, 'range', /not below/],
    [{ inputs: [35] }, 'malformed', /^inputs\[0\] must be a string/],
    [{ inputs: ['35', '0'] }, 'malformed', /^inputs must be an array of 1/],
    [{ proof: { ...proof, pi_c: ['1', '1', '1'] } }, 'curve', /not on the curve/],
    [{ proof: { ...proof, pi_b: BN254.toSnarkjs(strayPoint(BN254.noble.G2)) } }, 'subgroup', /subgroup/],
    [{ key: { ...key, vk_gamma_2: [] } }, 'key', /^vk_gamma_2/, 'key'],
    [{ inputs: proof }, 'file', /holds a proof, but the list of public inputs/, 'inputs'],
    [{ inputs: Buffer.from('\ufeff["35"]', 'utf16le') }, 'file', /UTF-16/, 'inputs'],
    [{ proof: Buffer.alloc(2 ** 25 + 1, ' ') }, 'file', /over 32 MiB/, 'proof'],
  ];
  for (const [changes, fault, pattern, file] of cases) {
    const { status, stdout } = check(t, changes, [...NAMES, '--json']);
    const verdict = JSON.parse(stdout);
    t.deepEqual([status, verdict.valid, verdict.fault, verdict.file], [1, false, fault, file], fault);
    t.match(verdict.reason, pattern);
  }
  t.end();
});

test('proof: a verdict goes to standard output, and trouble with a file to standard error', (t) => {
  t.match(check(t, { inputs: ['36'] }).stdout, /^FAILED \(equation\) .*\n$/);
  const missing = { status: 1, stdout: '', stderr: 'tricrypt: absent: No such file or directory\n' };
  t.deepEqual(check(t, {}, ['key', 'inputs', 'absent']), missing);
  t.match(check(t, { proof: '\x1b[2J\nOK' }).stderr, /^tricrypt: proof: is not JSON: [ -~]+\n$/);
  for (const args of [
    ['key', 'inputs'],
    ['key', '-', '-'],
  ])
    t.equal(check(t, {}, args).status, 2, args.join(' '));
  t.end();
});
