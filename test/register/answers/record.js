'use strict';

// Makes every call on one installed version, and prints all that a caller could see of each as JSON.

const crypto = require('node:crypto');
const fs = require('node:fs');
const { createRequire } = require('node:module');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { isProxy, isTypedArray } = require('node:util').types;
const { isAtLeast } = require('../../../lib/register/copies');
const { INSTALLED } = require('../support');
const { bytesOf, chooser, log, oddValues, toHex } = require('./odd-values');

const { name, version, alias, loader, share, vectorsFile } = JSON.parse(process.argv[2]);
const CALLS = { tweetnacl: './tweetnacl', blakejs: './blakejs', '@noble/curves': './noble' };
const SEEDED_CALLS = 40;

const isFlagged = process.execArgv.includes('tricrypt/register');
let wasFast = false;

/** Notes each call that tricrypt answers. */
function watchTricrypt() {
  const { ed25519, x25519, secp256k1 } = require('tricrypt');
  const hashes = require('tricrypt/hashes');
  const watch = (owner, ...names) => {
    for (const member of names) {
      const call = owner[member];
      owner[member] = (...args) => {
        const result = call(...args);
        wasFast ||= Boolean(result);
        return result;
      };
    }
  };
  watch(ed25519, 'keyPair', 'sign', 'verify');
  watch(secp256k1, 'keyPair', 'sign', 'verify', 'recover');
  watch(x25519, 'keyPair', 'sharedSecret');
  watch(hashes, 'sha512', 'blake2b', 'blake2s');
}

/** Random keys then repeat only if they come from the package's usual generator. */
function fixRandomness() {
  crypto.randomBytes = (length) => Buffer.from(bytesOf('random', length));
  crypto.webcrypto.getRandomValues = (bytes) => (bytes.set(bytesOf('random', bytes.length)), bytes);
}

/** Each class gets a number when it is first seen, so a look-alike of the same name differs. */
const prototypes = [];

function describe(value) {
  if (Object(value) !== value) return `${typeof value} ${String(value)}`;
  const prototype = Object.getPrototypeOf(value);
  if (!prototypes.includes(prototype)) prototypes.push(prototype);
  const type = `${value.constructor.name}#${prototypes.indexOf(prototype)}`;
  if (value instanceof Error) return `${type} ${value.code} ${value.message}`;
  if (isTypedArray(value)) return `${type} ${value.byteOffset} ${value.buffer.byteLength} ${toHex(value)}`;
  // A point has many projective forms.
  const members = Object.entries(value.toAffine?.() ?? value).map(
    ([key, member]) => `${key}: ${describe(member)}`,
  );
  return `${type} ${Object.isFrozen(value)} ${Object.keys(value)} { ${members.join(', ')} }`;
}

/** The names, attributes and arities of all that `value` holds. */
function shapeOf(value, depth = 5) {
  if (Object(value) !== value || isTypedArray(value) || depth === 0) return typeof value;
  const members = Object.entries(Object.getOwnPropertyDescriptors(value)).map(
    ([key, { value: member, writable, enumerable, configurable }]) =>
      `${key} ${[writable, enumerable, configurable].map(Number).join('')} ` +
      (typeof value === 'function' && /^(name|length)$/.test(key) ? member : shapeOf(member, depth - 1)),
  );
  return crypto
    .createHash('sha256')
    .update(`${typeof value} ${Object.isExtensible(value)} ${members}`)
    .digest('hex');
}

const calls = [];

function record(label, call, args, mustBeFast) {
  let outcome;
  [wasFast, log.length] = [false, 0];
  try {
    outcome = describe(call(...args));
  } catch (error) {
    outcome = `throws ${describe(error)}`;
  }
  const bytesAfter = args.map((arg) => (!isProxy(arg) && isTypedArray(arg) ? Object.values(arg) : []));
  calls.push({
    label,
    outcome: `${outcome}; ran ${log}; left ${bytesAfter.map(toHex)}`,
    mustBeFast,
    wasFast,
  });
}

const suite = {
  isAtLeast: (least) => isAtLeast(version, least),
  vectors: JSON.parse(fs.readFileSync(vectorsFile)),
  sample: (list) => list.filter((_, i) => i % share === 0),
  edge: (label, call, ...args) => record(label, call, args, false),
  fast: (label, call, ...args) => record(label, call, args, true),

  /** The call with each argument, and one more, replaced by each odd value; then with several replaced at once. */
  misuse(label, call, ...usual) {
    const slots = [...usual, undefined];
    const choose = chooser(label);
    slots.forEach((arg, position) => {
      record(`${label} with ${position} arguments`, call, usual.slice(0, position));
      for (const [odd, make] of oddValues(arg)) {
        if (share > 1 && choose([0, 1])) continue;
        record(
          `${label} with ${odd} at ${position}`,
          call,
          Object.assign([...usual], { [position]: make() }),
        );
      }
    });
    for (let round = 0; round < SEEDED_CALLS / share; round++) {
      const chosen = slots.map((arg) => choose([['usual', () => arg], choose(oddValues(arg))]));
      record(
        `${label} with ${chosen.map(([odd]) => odd)}`,
        call,
        chosen.map(([, make]) => make()),
      );
    }
  },
};

async function load(file) {
  const folder = path.join(INSTALLED, alias);
  if (loader === 'require') return createRequire(__filename)(path.join(folder, file));
  const build = fs.existsSync(path.join(folder, 'esm')) ? 'esm' : '';
  return import(pathToFileURL(path.join(folder, build, file)));
}

async function main() {
  if (isFlagged) watchTricrypt();
  fixRandomness();
  const { files, makeCalls } = require(CALLS[name]);
  const modules = await Promise.all(files.map(load));
  const shape = modules.map((loaded) => Object.entries(loaded).map(([key, value]) => [key, shapeOf(value)]));
  makeCalls(suite, ...modules);
  console.log(JSON.stringify({ shape, calls, report: isFlagged && require('tricrypt/register').report() }));
}

main();
