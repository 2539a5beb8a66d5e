'use strict';

const { execFile } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { ROOT } = require('../../scripts/root');

const INSTALLED = path.join(__dirname, 'packages', 'node_modules');

/** The name under which a version is installed. */
const aliasOf = (name, version) => `${name.replace('@noble/', 'noble-')}-${version}`;

/** Resolves to a command's exit status and output. */
function run(command, args, { env, ...options } = {}) {
  return new Promise((resolve) => {
    const settings = { cwd: ROOT, maxBuffer: 2 ** 28, env: { ...process.env, ...env }, ...options };
    execFile(command, args, settings, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
}

/** Resolves to the JSON that a program prints. It must succeed, and print nothing else. */
async function runJson(...args) {
  const { status, stdout, stderr } = await run(...args);
  if (status !== 0 || stderr) throw new Error(`${args[1].join(' ')} ended with ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

/** A folder that lasts as long as this process. Its name has characters that a URL must escape. */
function temporaryFolder(name = 'tricrypt #register% ') {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), name)));
  process.once('exit', () => fs.rmSync(folder, { recursive: true }));
  return folder;
}

/** `files` maps paths to text, or to a value for JSON. */
function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
  }
}

const readPage = (name) => {
  const found = fs.readdirSync(path.join(ROOT, 'docs'), { recursive: true });
  return fs.readFileSync(
    path.join(
      ROOT,
      'docs',
      found.find((file) => path.basename(file) === name),
    ),
    'utf8',
  );
};

/** The code blocks of one language in a page. */
const blocksOf = (page, language) =>
  [...page.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'))].map(([, code]) => code);

module.exports = { ROOT, INSTALLED, aliasOf, run, runJson, temporaryFolder, writeFiles, readPage, blocksOf };
