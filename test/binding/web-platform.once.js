'use strict';

// The parts of the browser build that need no browser. test/browser/ has the rest.

const fs = require('node:fs');
const path = require('node:path');
const fc = require('fast-check');
const test = require('tape');
const { exports: entryPoints } = require('tricrypt/package.json');
const { codeToText, textToCode } = require('../../lib/internal/wasm/text');
const node = require('../../lib/platform/node');
const web = require('../../lib/platform/web');
const { MODULES } = require('../../scripts/browser/modules');
const { ROOT, calls } = require('../../scripts/sources');
const { hex, property, seededBytes } = require('../support');

test('the browser build leaves out only the loader and tricrypt/register', (t) => {
  t.deepEqual(
    Object.keys(node).filter((name) => !(name in web)),
    ['loader'],
  );
  t.deepEqual(
    Object.keys(entryPoints)
      .filter((entry) => !entryPoints[entry].browser)
      .sort(),
    ['./package.json', './register'],
  );
  const linked = Object.values(MODULES).flatMap(({ families }) => families);
  const families = calls.map(
    (file) => /^const Family (\w+)/m.exec(fs.readFileSync(path.join(ROOT, file), 'utf8'))?.[1],
  );
  t.deepEqual(
    families.filter((name) => name && !linked.includes(name)),
    ['kCore'],
    'which every module has',
  );
  t.end();
});

test("the web's text encodings are Node's", (t) => {
  const agrees = (seed, length, encoding) => {
    const bytes = seededBytes(seed, length);
    const [text, read] = [bytes.toString(encoding), new Uint8Array(length)];
    if (encoding === 'hex') web.readHex(read, seed % 2 ? text.toUpperCase() : text);
    else web.readBase64(read, text);
    return web.toText(bytes, encoding) === text && bytes.equals(read);
  };
  property(t, 'both ways', [fc.nat(), fc.nat(20000), fc.constantFrom('hex', 'base64', 'base64url')], agrees);
  t.end();
});

test('any code survives being embedded as text', (t) => {
  const survives = (code) =>
    hex(textToCode(codeToText(code))) === hex(code) && /^[ -~]+$/.test(codeToText(code));
  property(t, 'as printable ASCII', [fc.uint8Array({ maxLength: 3000, size: 'max' })], survives);
  t.end();
});
