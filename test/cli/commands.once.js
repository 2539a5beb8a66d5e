'use strict';

const { createHash } = require('node:crypto');
const test = require('tape');
const { equihash, info } = require('tricrypt');
const { hex, fromHex, seededBytes, vectorTest } = require('../support');
const { tricrypt, folderWith } = require('./run');

const sha256 = (bytes) => createHash('sha256').update(bytes).digest();

test('tricrypt: help, info and wrong usage', (t) => {
  t.deepEqual(JSON.parse(tricrypt(['info', '--json']).stdout), info());
  t.match(tricrypt(['solve', '--help']).stdout, /^Usage: tricrypt solve.*zcashRegtest/s);
  t.deepEqual(tricrypt([]), { status: 2, stdout: '', stderr: tricrypt(['--help']).stdout }, 'no command');
  const mistakes = [
    [['constructor'], /unknown command/],
    [['hash', '--lenght', '8'], /--lenght/],
    [['hash', '-l', '520'], /up to 512/],
    [['hash', '--quiet'], /without --check/],
    [['solve', '-n', '48', '-k', '5'], /either/],
    [['solve', '-n', '49', '-k', '5', '--header', '00000000'], /49/],
    [['solve', '-n', '88', '-k', '10', '--header', '00000000'], /has no solution: it needs 1024/],
    [['solve', '--header', '0x00zz'], /'z' at column 5/],
    [['verify', '--chain', 'bitcoin'], /one of zcash/],
    [['verify', '-p', 'Zcash'], /8 bytes, not 'Zcash'/],
  ];
  for (const [args, cause] of mistakes) {
    const { status, stdout, stderr } = tricrypt(args);
    t.deepEqual([status, stdout, stderr.split('\n').length], [2, '', 3], args.join(' '));
    t.match(stderr, cause);
  }
  t.end();
});

test('tricrypt solve: prints solutions that verify', (t) => {
  const seeded = tricrypt(['solve', '-n', '40', '-k', '3', '-s', '1']);
  const [, nonce, indices] =
    /^nonce: (\d+)\nheader: \w+\nindices: ([\d ]+)\n.*^time: .* s\nmemory: .* MiB\n$/ms.exec(seeded.stdout);
  const puzzle = { n: 40, k: 3, format: 'reference' };
  const header = Buffer.from(Uint32Array.of(1, 1, 1, 1, nonce).buffer);
  t.ok(equihash.verify(header, equihash.fromIndices(indices.split(' ').map(Number), puzzle), puzzle));
  t.deepEqual([seeded.status, seeded.stderr, nonce >= 2], [0, '', true], 'no progress outside a terminal');

  const small = { n: 48, k: 5 };
  const barren = Array.from({ length: 50 }, (_, i) => seededBytes(i, 140)).find(
    (bytes) => !equihash.solveSync(bytes, small).length,
  );
  const args = ['solve', '--chain', 'zcashRegtest', '--header', `0x${hex(barren)}`];
  t.equal(tricrypt([...args, '--nonces', '1']).status, 1);
  t.match(JSON.parse(tricrypt([...args, '--nonces', '1', '--json']).stdout).error, /^no solution/);
  const report = JSON.parse(tricrypt([...args, '--json']).stdout);
  t.equal(report.nonce, barren.readUInt32LE(136) + report.tried - 1);
  t.ok(equihash.verify(fromHex(report.header), fromHex(report.solutions[0].solution), small));
  t.end();
});

test('tricrypt verify: names the line and the fault', async (t) => {
  const template = seededBytes('block', 140);
  template.writeUInt32LE(0x200f0f0f, 104);
  const blocks = {};
  for await (const { header, solution } of equihash.mine(template, equihash.chains.zcashRegtest)) {
    const block = Buffer.concat([header, Buffer.of(solution.length), solution]);
    const hash = hex(sha256(sha256(block)).reverse());
    blocks[hash < '0f' ? 'good' : hash > '10' ? 'weak' : 'other'] = { line: hex(block), hash };
    if (blocks.good && blocks.weak) break;
  }
  const { line, hash } = blocks.good;
  const good = `\ufeff${line}\r\n\r\n  0x${line.toUpperCase()}\t \r\n"${line}${'ab'.repeat(1_000_000)}"`;
  const bad = [line, blocks.weak.line, line.slice(0, -2), line.slice(1), '', ` ${line.slice(0, 9)}g`].join(
    '\n',
  );
  const cwd = folderWith(t, { good, empty: '\n', mac: `${line}\r${line}\r` });
  const verify = (args, input) => tricrypt(['verify', '--chain', 'zcashRegtest', ...args], { cwd, input });

  t.deepEqual(verify(['good']), {
    status: 0,
    stdout: [1, 3, 4].map((n) => `good: line ${n}: OK ${hash}\n`).join(''),
    stderr: '',
  });
  const { status, stdout, stderr } = verify(['--quiet', '-', 'mac', 'empty', 'absent'], bad);
  t.deepEqual(stdout.match(/line \d+: \w+ \(\w+\)/g), [
    'line 2: FAILED (hash)',
    'line 3: FAILED (truncated)',
    'line 4: FAILED (hex)',
    'line 6: FAILED (hex)',
  ]);
  t.match(stdout, /'g' at column 11/);
  t.match(
    stderr,
    /4 of 5 headers failed\n.*mac: ends its lines with CR.*\n.*empty: no block headers found\n.*absent: No such file or directory\n$/,
  );
  t.equal(status, 1);
});

test('tricrypt: JSON names a file that could not be used, and why', (t) => {
  const binary = (filler) => Buffer.concat([fromHex('04000000'), Buffer.alloc(173, filler)]);
  const files = { empty: '', block: binary('a\n'), oneLine: binary('a\r'), wide: fromHex('fffe30003400') };
  const cwd = folderWith(t, files);
  const entriesOf = (...args) => {
    const { status, stdout } = tricrypt([...args, '--json'], { cwd });
    t.equal(status, 1);
    return JSON.parse(stdout);
  };
  const reasons = {
    absent: /^No such file/,
    empty: /^no block headers/,
    block: /hex is wanted/,
    oneLine: /hex is wanted/,
    wide: /UTF-16/,
  };
  const entries = entriesOf('verify', '--quiet', ...Object.keys(reasons));
  for (const [i, [name, cause]] of Object.entries(reasons).entries()) {
    const { reason, ...rest } = entries[i];
    t.deepEqual(rest, { file: name, valid: false, fault: 'file' });
    t.match(reason, cause);
  }
  t.deepEqual(entriesOf('hash', '--check', 'absent', 'empty'), [
    { list: 'absent', status: 'failed', error: 'No such file or directory' },
    { list: 'empty', status: 'failed', error: 'no properly formatted checksum lines found' },
  ]);
  t.end();
});

vectorTest('tricrypt verify: Zcash by default', 'equihash/blocks.json', (t, { vectors }) => {
  const blocks = vectors.filter(({ chain, network }) => chain === 'zcash' && network === 'mainnet');
  const input = blocks.map(({ header, solution }) => `${header}fd4005${solution}\n`).join('');
  t.deepEqual(
    JSON.parse(tricrypt(['verify', '--json'], { input }).stdout),
    blocks.map(({ hash }, i) => ({ file: '-', line: i + 1, valid: true, hash })),
  );
});
