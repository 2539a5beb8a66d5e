'use strict';

const { spawn } = require('node:child_process');
const { createHash } = require('node:crypto');
const { once } = require('node:events');
const fs = require('node:fs');
const { text } = require('node:stream/consumers');
const test = require('tape');
const { model } = require('../hashes/models');
const { ALGORITHMS } = require('../../lib/cli/algorithms');
const { seededBytes, holdsForAll } = require('../support');
const { MAIN, runProgram, tricrypt, folderWith } = require('./run');

const hasB2sum = /GNU/.test(runProgram('b2sum', ['--version']).stdout ?? '') && process.platform !== 'win32';
const digestOf = (data, name = 'blake2b512') => createHash(name).update(data).digest('hex');

test('tricrypt hash: matches GNU b2sum line for line', { skip: !hasB2sum }, (t) => {
  const names = ['plain', 'empty', 'big', 'a b ', ' lead', '*star', 'back\\slash', 'new\nline', 'é(x) = y'];
  const contents = { empty: '', big: seededBytes('big', 2_500_000) };
  const cwd = folderWith(t, Object.fromEntries(names.map((name) => [name, contents[name] ?? name])));
  const b2sum = (args, input) =>
    runProgram('b2sum', args, { cwd, input, env: { ...process.env, LC_ALL: 'C' } });
  const compare = (args, input = '') => {
    const expected = b2sum(args, input);
    const stderr = expected.stderr.replace(/^b2sum:/gm, 'tricrypt:');
    t.deepEqual(
      tricrypt(['hash', ...args], { cwd, input }),
      { ...expected, stderr },
      JSON.stringify(args.slice(0, 4)),
    );
    return expected.stdout;
  };

  const good =
    compare([...names, 'no such', '.']) +
    compare(['--tag', '-l', '256', ...names]) +
    compare(['-bl8', ...names]);
  compare([], contents.big);
  compare(['-z', '--length=0', '-', '-', ...names], 'input');

  const sum = digestOf('plain');
  fs.writeFileSync(Buffer.from(`${cwd}/\xff`, 'latin1'), 'plain');
  const odd = `# note\n\n \t${sum.toUpperCase()}  plain\r\nBLAKE2b(plain)= ${sum}\n${sum}  \xff\n`;
  const malformed = `${sum} plain\n${sum}00  plain\n${sum.slice(1)}  plain\nBLAKE2b-8 (plain) = 0000\n\\${sum}  a\\q\n${sum}  -\n`;
  const failing = `${sum}  empty\n${sum}  absent\n${sum}  .`;
  const everything = good + odd + malformed + failing;
  fs.writeFileSync(`${cwd}/sums`, good + odd, 'latin1');
  compare(['-c', 'sums']);
  for (const flag of ['-w', '--quiet', '--status', '--ignore-missing']) compare(['-c', flag], everything);
  compare(['-c'], `${sum}  plain\nnonsense`);
  compare(['-c', '--strict'], `${sum}  plain\nnonsense`);
  compare(['-c'], `${sum} plain\n${sum}  lead\n`);
  compare(['-c', '--ignore-missing', '-', 'absent', 'plain'], `${sum}  absent\n`);
  t.end();
});

test('tricrypt hash: the hashes of Ethereum and Bitcoin write tagged lines, and check them', (t) => {
  const cwd = folderWith(t, { file: 'content' });
  for (const name of ['keccak256', 'ripemd160', 'hash160']) {
    const { stdout: input } = tricrypt(['hash', '-a', name, '--tag', 'file'], { cwd });
    t.equal(input.split(' = ')[1], `${model(name, Buffer.from('content')).toString('hex')}\n`, name);
    t.equal(tricrypt(['hash', '-a', name, '-c'], { cwd, input }).stdout, 'file: OK\n', name);
  }
  t.end();
});

test('tricrypt hash: other algorithms, JSON, and lists as editors save them', (t) => {
  const sum = digestOf('content', 'sha256');
  const list = `\ufeff0x${sum}  file  \r\n \r\nSHA256 (file) = ${sum} \r\n${sum}  list\r\nnonsense\r\n`;
  const cwd = folderWith(t, { file: 'content', list, wide: Buffer.from(list, 'utf16le') });
  t.deepEqual(JSON.parse(tricrypt(['hash', '-a', 'SHA3-256', '--json', 'file', 'absent'], { cwd }).stdout), [
    { file: 'file', digest: digestOf('content', 'sha3-256') },
    { file: 'absent', error: 'No such file or directory' },
  ]);
  const { status, stdout, stderr } = tricrypt(['hash', '-a', 'sha256', '-c', '--json', 'list', 'wide'], {
    cwd,
  });
  t.equal(
    JSON.parse(stdout)
      .map((entry) => `${entry.line ?? entry.list} ${entry.status}`)
      .join(),
    '1 ok,3 ok,4 mismatch,5 malformed,wide failed',
  );
  t.match(stderr, /wide: is UTF-16/);
  t.equal(status, 1);
  const input = `SHA256D (file) = ${sum}\n`;
  t.match(tricrypt(['hash', '-a', 'sha256', '-c'], { cwd, input }).stderr, /call for -a sha256d\n$/);
  const hasLength = ({ hash, length, maxLength }) =>
    hash.create(maxLength && { length: maxLength }).digest().length === (maxLength ?? length);
  holdsForAll(t, Object.values(ALGORITHMS), hasLength, 'each hash has the length that is offered');
  t.end();
});

test(
  'tricrypt hash: a folder as standard input is not taken for an empty file',
  { skip: process.platform === 'win32' },
  (t) => {
    const folder = fs.openSync(__dirname);
    t.teardown(() => fs.closeSync(folder));
    t.deepEqual(tricrypt(['hash'], { stdio: [folder] }), {
      status: 1,
      stdout: '',
      stderr: 'tricrypt: -: Is a directory\n',
    });
    t.end();
  },
);

test('tricrypt: a closed pipe ends it quietly', async (t) => {
  const child = spawn(process.execPath, [MAIN, 'hash']);
  child.stdout.destroy();
  child.stdin.end('input');
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  t.deepEqual({ stderr, status }, { stderr: '', status: 141 });
});
