'use strict';

// The rules of docs/reference/api.md, held against every public function.

const fc = require('fast-check');
const test = require('tape');
const tricrypt = require('tricrypt');
const { seededBytes } = require('../support');
const { catalogue } = require('../support/catalogue');
const { bytesIn, mapBytes, mapLeaves, replaceAt, show } = require('../support/trees');
const { VIEWS, detach } = require('../support/views');

const ENTRIES = catalogue();

/** The result as text, or the code of the error. Anything outside the rules gives a description of that. */
async function outcome({ call, isAsync }, args, afterCall = () => {}) {
  let returned = false;
  try {
    const result = call(...args);
    returned = true;
    afterCall();
    return show(await result);
  } catch (error) {
    if (isAsync && !returned) return `threw instead of rejecting: ${error.stack}`;
    return error instanceof tricrypt.TricryptError ? error.code : `foreign error: ${error.stack}`;
  }
}

/** A test that passes if `findFaults(entry, report)` reports nothing for any entry. */
function rule(name, findFaults) {
  test(`every function: ${name}`, async (t) => {
    const faults = [];
    for (const entry of ENTRIES) await findFaults(entry, (fault) => faults.push(`${entry.name}: ${fault}`));
    t.deepEqual(faults, []);
  });
}

const fresh = (args) => mapBytes(args, (bytes) => new Uint8Array(bytes));

test('the catalogue leaves out no function that takes an argument', (t) => {
  const names = new Set(ENTRIES.map(({ name }) => name));
  const members = (owner, prefix) =>
    Object.entries(owner).flatMap(([key, value]) => {
      const name = `${prefix}${key}`;
      const nested = Object(value) === value && !Array.isArray(value) ? members(value, `${name}.`) : [];
      return typeof value === 'function' ? [name, ...nested] : nested;
    });
  const exempt =
    /^(info|TricryptError|slhDsa|groth16\.VerifyingKey|ristretto255\.scalar\..*)$|\.(Point|random|fromKeyObject|withHash)$/;
  t.deepEqual(
    members(tricrypt, '').filter((name) => !names.has(name) && !exempt.test(name)),
    [],
  );
  t.end();
});

test('named imports give the same objects as require', async (t) => {
  const imported = await import('tricrypt');
  t.deepEqual(
    Object.keys(tricrypt).filter((name) => imported[name] !== tricrypt[name]),
    [],
  );
});

rule('reads every kind of view alike', async (entry, report) => {
  const expected = await outcome(entry, entry.args);
  if (/^(ERR_|foreign|threw)|^"false"$/.test(expected) && !entry.name.endsWith('equals')) report(expected);
  for (const [kind, viewOf] of Object.entries(VIEWS)) {
    if ((await outcome(entry, mapBytes(entry.args, viewOf))) !== expected) report(kind);
  }
});

rule('gives Buffers that own their memory', async ({ name, call, args }, report) => {
  const given = fresh(args);
  const inputs = new Set(bytesIn(given).map(([, bytes]) => bytes.buffer));
  for (const [path, bytes] of name.endsWith('.into') ? [] : bytesIn(await call(...given))) {
    const owns =
      bytes.byteOffset === 0 && bytes.buffer.byteLength === bytes.length && !inputs.has(bytes.buffer);
    if (!owns || !Buffer.isBuffer(bytes)) report(path);
  }
});

rule('has copied its inputs by the time it returns', async (entry, report) => {
  if (entry.name.endsWith('.into')) return;
  const given = fresh(entry.args);
  const spoil = () => bytesIn(given).forEach(([, bytes]) => detach(bytes.fill(1)));
  if ((await outcome(entry, given, spoil)) !== (await outcome(entry, entry.args))) report('saw the change');
});

rule('refuses other types in the place of bytes', async (entry, report) => {
  for (const [path, bytes] of bytesIn(entry.args)) {
    const isLabel =
      /(context|dst|info)$/.test(path) || (/deriveKeyPair|hashToGroup/.test(entry.name) && path === '/1');
    const wrong = {
      text: isLabel ? null : bytes.toString('hex'),
      null: null,
      number: bytes.length,
      array: [...bytes],
      buffer: new Uint8Array(bytes).buffer,
      'signed bytes': new Int8Array(bytes),
      impostor: Object.create(Uint8Array.prototype),
      detached: detach(new Uint8Array(bytes)),
    };
    for (const [kind, value] of Object.entries(wrong)) {
      const code = await outcome(entry, replaceAt(entry.args, path, value));
      // A stranger may send any JSON in the place of a proof.
      const isClaim = /^groth16\.[vf]/.test(entry.name) && /text|null|number|array|impostor/.test(kind);
      if (isClaim ? !/^"false"$|^\["[01]"\]$/.test(code) : code !== 'ERR_TC_TYPE')
        report(`${kind} at ${path}: ${code}`);
    }
  }
});

rule('never overlooks a byte too many or too few', async (entry, report) => {
  // A block's header is followed by its transactions, and a proof leaves out its own leaf.
  if (/(?<!serialize)BlockHeader|prove$/.test(entry.name)) return;
  const expected = await outcome(entry, entry.args);
  for (const [path, bytes] of bytesIn(entry.args)) {
    for (const resized of [Buffer.concat([bytes, Buffer.of(1)]), bytes.subarray(0, -1)]) {
      if ((await outcome(entry, replaceAt(entry.args, path, resized))) === expected)
        report(`${resized.length} at ${path}`);
    }
  }
});

rule('refuses misspelt and misplaced options', async (entry, report) => {
  if (!entry.takesOptions) return;
  const withOptions = (options) => outcome(entry, [...entry.args.slice(0, -1), options]);
  const misspelt = await withOptions({ ...entry.args.at(-1), sighnal: undefined });
  if (misspelt !== 'ERR_TC_OPTION') report(`misspelt: ${misspelt}`);
  for (const misplaced of [32, 'hex', null, [], Buffer.alloc(32), new AbortController().signal, () => {}]) {
    const code = await withOptions(misplaced);
    if (code !== 'ERR_TC_TYPE') report(`${show(misplaced)}: ${code}`);
  }
});

rule('is unharmed by getters that call the library', async (entry, report) => {
  const meddle = () => tricrypt.ed25519.sign(tricrypt.blake2b.many([seededBytes(1, 99)]), seededBytes(2, 32));
  const spy = (tree) => {
    if (!Array.isArray(tree) && tree?.constructor !== Object) return tree;
    return new Proxy(tree, { get: (target, key) => meddle() && spy(target[key]) });
  };
  if ((await outcome(entry, entry.args.map(spy))) !== (await outcome(entry, entry.args))) report('differs');
});

const anyValue = fc.oneof(
  fc.anything({
    withBigInt: true,
    withTypedArray: true,
    withMap: true,
    withNullPrototype: true,
    maxDepth: 1,
  }),
  fc.uint8Array({ maxLength: 130, size: 'max' }),
  fc.constantFrom(Symbol('any'), () => {}, 2 ** 32, 2 ** 53, -0, 2n ** 256n),
);
const SAMPLES = fc.sample(fc.tuple(fc.nat(), fc.boolean(), anyValue), {
  seed: Number(process.env.TRICRYPT_SEED ?? 1),
  numRuns: 12 * ENTRIES.length,
});

rule('meets arbitrary values with a result or a TricryptError', async (entry, report) => {
  for (const [choice, whole, value] of SAMPLES.splice(0, 12)) {
    const paths = [];
    mapLeaves(entry.args, (_, path) => paths.push(path));
    const index = choice % entry.args.length;
    const args = whole
      ? entry.args.with(index, value)
      : replaceAt(entry.args, paths[choice % paths.length], value);
    // A missing file is Node's to report, and without its options a puzzle is a long one.
    if (entry.name.endsWith('.file') && args[0] !== entry.args[0]) continue;
    if (/solve|mine/.test(entry.name) && args.at(-1)?.n !== 48) continue;
    const result = await outcome(entry, args);
    if (/^(foreign|threw)/.test(result)) report(`${fc.stringify(value)}: ${result}`);
  }
});
