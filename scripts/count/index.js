'use strict';

// node scripts/count [PROGRAM]: prints how many instructions each case of cases.c runs on arm64, as a Markdown
// table, and fails if neon runs more than portable. It needs qemu-user. PROGRAM is cases.c linked statically by
// another compiler; by default the release's compiler builds it.

const { spawn } = require('node:child_process');
const { once } = require('node:events');
const readline = require('node:readline');
const { text } = require('node:stream/consumers');
const { ARM64_STATIC } = require('../package/targets');
const { compile, link } = require('../package/zig');
const { ROOT } = require('../root');
const { library } = require('../sources');

const COLUMNS = ['`portable`', '`neon`', '`neon` with SHA-256'];

async function build() {
  const { target, compileFlags } = ARM64_STATIC();
  const used = library.filter((file) => /\/(core|hash|slhdsa|equihash)\//.test(file));
  const sources = [...used, 'scripts/count/cases.c'];
  const flags = [...compileFlags, '-Ideps/tricrypt/test'];
  const output = 'out/count/cases';
  const objects = await compile({ target, sources, compileFlags: flags }, 'out/count');
  await link({ target, output, linkFlags: [] }, objects);
  return output;
}

/**
 * qemu lists a block's instructions when it translates the block, and names the block each time that it runs.
 * @param {import('node:stream').Readable} log
 * @returns {Promise<number[]>} The instructions between each pair of marks.
 */
async function countBetweenMarks(log) {
  const sizes = new Map();
  const counts = [];
  let listed = 0;
  let count = 0;
  let counting = false;
  for await (const line of readline.createInterface({ input: log })) {
    if (line.startsWith('0x')) listed++;
    if (!line.startsWith('Trace')) continue;
    const block = line.split(' ', 3)[2];
    if (listed > 0) sizes.set(block, listed);
    listed = 0;
    count += sizes.get(block);
    if (!line.endsWith(' mark')) continue;
    if (counting) counts.push(count);
    counting = !counting;
    count = 0;
  }
  return counts;
}

async function main() {
  const program = process.argv[2] ?? (await build());
  const qemu = spawn('qemu-aarch64', ['-d', 'in_asm,exec,nochain', program], { cwd: ROOT });
  const [output, counts, [status]] = await Promise.all([
    text(qemu.stdout),
    countBetweenMarks(qemu.stderr),
    once(qemu, 'close'),
  ]);
  const names = output.trim().split('\n');
  if (
    status !== 0 ||
    counts.length !== names.length * COLUMNS.length ||
    !counts.every((count) => count > 0)
  ) {
    throw new Error(`${program} failed, or qemu's log could not be read`);
  }

  console.log(`| Case | ${COLUMNS.join(' | ')} |\n| --- |${' ---: |'.repeat(COLUMNS.length)}`);
  for (const name of names) {
    const [portable, ...others] = counts.splice(0, COLUMNS.length);
    const shares = others.map((count) => `${Math.round((100 * count) / portable)}%`);
    console.log(`| ${name} | ${portable.toLocaleString('en')} | ${shares.join(' | ')} |`);
    // Where both levels pick one kernel, their counts differ by the few steps of dispatch.
    if (others.some((count) => count > portable * 1.001)) process.exitCode = 1;
  }
}

main().catch((error) => {
  console.error(error.stderr || error.message);
  process.exitCode = 1;
});
