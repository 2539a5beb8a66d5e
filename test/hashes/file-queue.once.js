'use strict';

// Many files at once, and pipes. Each case has a process of its own, which must also be able to end.

const { execFileSync, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const test = require('tape');
const { ROOT } = require('../support');

const skip = process.platform !== 'linux';

const HASHERS = `{
  sha256: { file: require('tricrypt').sha256.file, of: require('tricrypt').sha256 },
  dummy: { file: require('tricrypt/insecure-dummy').hash.file, of: require('tricrypt/insecure-dummy').hash },
  avon: { file: require('tricrypt/compat/avon').blake2File, of: require('tricrypt/compat/avon').blake2 },
}`;

/** Gives what `main(hashers, folder)` resolves to in a process that may hold 200 descriptors. */
function resultOf(t, main, pipes = 0) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tricrypt-'));
  t.teardown(() => fs.rmSync(folder, { recursive: true }));
  fs.writeFileSync(path.join(folder, 'data'), Buffer.alloc(150_000, 'data'));
  if (pipes) execFileSync('mkfifo', [...Array(pipes).keys()].map(String), { cwd: folder });
  const script = `(${main})(${HASHERS}, process.argv[1]).then((result) => console.log(JSON.stringify(result)))`;
  const args = ['-c', 'ulimit -n 200 && exec "$@"', 'sh', process.execPath, '-e', script, folder];
  const child = spawnSync('sh', args, {
    cwd: ROOT,
    encoding: 'utf8',
    timeout: 120_000,
    killSignal: 'SIGKILL',
  });
  t.equal(child.status, 0, `the process ends by itself ${child.stderr}`);
  return JSON.parse(child.stdout);
}

test('file: 1,000 calls at once queue, in little memory and few descriptors', { skip }, (t) => {
  const { wrong, peakMiB } = resultOf(t, async (hashers, folder) => {
    let wrong = 0;
    for (const { file, of } of Object.values(hashers)) {
      const expected = of(fs.readFileSync(`${folder}/data`));
      const digests = await Promise.all(Array.from({ length: 1000 }, () => file(`${folder}/data`)));
      wrong += digests.filter((digest) => !digest.equals(expected)).length;
    }
    return { wrong, peakMiB: process.resourceUsage().maxRSS / 1024 };
  });
  t.equal(wrong, 0);
  t.ok(peakMiB < 128, `the process peaks at ${peakMiB.toFixed()} MiB`);
  t.end();
});

test('file: quiet pipes hold up no ordinary file, and aborts reach them all', { skip }, (t) => {
  const main = async ({ sha256, dummy }, folder) => {
    // The first few have a writer that says nothing. The rest have none yet, and the last of them queue.
    for (let i = 0; i < 6; i++) fs.openSync(`${folder}/${i}`, 'r+');
    const controller = new AbortController();
    const { signal } = controller;
    const outcomes = Array.from({ length: 300 }, (_, i) =>
      (i % 2 ? sha256 : dummy).file(`${folder}/${i}`, { signal }).catch((error) => error === signal.reason),
    );
    const digest = await sha256.file(`${folder}/data`);
    const right = digest.equals(sha256.of(await fs.promises.readFile(`${folder}/data`)));
    await new Promise((resolve) => setTimeout(resolve, 100));
    controller.abort();
    return { right, aborted: (await Promise.all(outcomes)).filter((outcome) => outcome === true).length };
  };
  t.deepEqual(resultOf(t, main, 300), { right: true, aborted: 300 });
  t.end();
});

test('file: a pipe gives the digest of all that a late, halting writer sends', { skip }, (t) => {
  const main = async (hashers, folder) => {
    const pause = () => new Promise((resolve) => setTimeout(resolve, 30));
    const verdicts = [];
    for (const { file, of } of Object.values(hashers)) {
      for (const parts of [[], [Buffer.from('first'), require('node:crypto').randomBytes(300_000)]]) {
        const pending = file(`${folder}/0`);
        await pause();
        const writer = await fs.promises.open(`${folder}/0`, 'w');
        for (const part of parts) await writer.writeFile(part).then(pause);
        await writer.close();
        verdicts.push((await pending).equals(of(Buffer.concat(parts))));
      }
    }
    return verdicts;
  };
  t.deepEqual(resultOf(t, main, 1), Array(6).fill(true));
  t.end();
});

test('file: a pipe ends under fake timers', { skip }, (t) => {
  const main = async ({ sha256 }, folder) => {
    const clock = require('@sinonjs/fake-timers').install();
    const pending = sha256.file(`${folder}/0`);
    await fs.promises.writeFile(`${folder}/0`, 'sent');
    const digest = await pending;
    clock.uninstall();
    return digest.equals(sha256.of(Buffer.from('sent')));
  };
  t.equal(resultOf(t, main, 1), true);
  t.end();
});

test('file: devices without end hold up no ordinary file, and a queued path is copied', { skip }, (t) => {
  const main = async ({ sha256 }, folder) => {
    const controller = new AbortController();
    const { signal } = controller;
    const endless = Array.from({ length: 10 }, () => sha256.file('/dev/zero', { signal }).catch(() => true));
    const [name, url] = [Buffer.from(`${folder}/data`), new URL(`file://${folder}/data`)];
    const pending = [sha256.file(name), sha256.file(url)];
    name.fill('x');
    url.pathname = '/missing';
    const expected = sha256.of(fs.readFileSync(`${folder}/data`));
    const verdicts = (await Promise.all(pending)).map((digest) => digest.equals(expected));
    controller.abort();
    return [...verdicts, ...(await Promise.all(endless))];
  };
  t.deepEqual(resultOf(t, main), Array(12).fill(true));
  t.end();
});
