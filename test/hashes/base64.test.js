'use strict';

const fc = require('fast-check');
const test = require('tape');
const { base64, base64url } = require('tricrypt');
const { codeOf, fromHex, hex, holdsForAll, property, seededBytes, vectorTest } = require('../support');

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
const CODECS = [
  { name: 'base64', codec: base64, alphabet: `${LETTERS}+/`, pad: '=' },
  { name: 'base64url', codec: base64url, alphabet: `${LETTERS}-_`, pad: '' },
];

/** RFC 4648, read literally. */
function encodeByBits(bytes, { alphabet, pad }) {
  const bits = Array.from(bytes, (byte) => byte.toString(2).padStart(8, '0')).join('');
  const digits = (bits.match(/.{1,6}/g) ?? []).map((group) => alphabet[parseInt(group.padEnd(6, '0'), 2)]);
  return digits.join('') + pad.repeat(-digits.length & 3);
}

/** The canonical texts of section 3.5: the bits that a last digit has to spare are zero. */
function grammarOf({ alphabet, pad }) {
  const everyNth = (step) => `[${[...alphabet].filter((_, value) => value % step === 0).join('')}]`;
  const digit = everyNth(1).replace('-', '\\-');
  return new RegExp(`^(${digit}{4})*(${digit}${everyNth(16)}${pad}${pad}|${digit}{2}${everyNth(4)}${pad})?$`);
}

const isRefused = (codec, text) => codeOf(() => codec.decode(text)) === 'ERR_TC_ENCODING';

vectorTest('base64: canonical and other texts', 'ecdsa/base64.json', (t, { base64: cases }) => {
  for (const { name, codec } of CODECS) {
    const holds = ({ text, [name]: bytes }) =>
      bytes === null
        ? isRefused(codec, text)
        : hex(codec.decode(text)) === bytes && codec.encode(fromHex(bytes)) === text;
    holdsForAll(t, cases, holds, name);
  }
});

for (const entry of CODECS) {
  const { name, codec } = entry;

  test(`${name}: writes and reads the standard's text`, (t) => {
    const agrees = (size) => {
      const bytes = seededBytes(size, size);
      const text = encodeByBits(bytes, entry);
      return codec.encode(bytes) === text && codec.decode(text).equals(bytes);
    };
    holdsForAll(t, [...Array(200).keys(), 10000], agrees, 'at every length');
    t.end();
  });

  test(`${name}: takes no text but those`, (t) => {
    const grammar = grammarOf(entry);
    const isJudged = (text) =>
      grammar.test(text) ? encodeByBits(codec.decode(text), entry) === text : isRefused(codec, text);
    // Node reads the last of these by its low byte, as an A.
    const characters = [...'AQEB+/-_= \n\0é\u0141'];
    const longer = (texts) => texts.flatMap((text) => characters.map((character) => text + character));
    const short = [characters, longer(characters), longer(longer(characters))].flat();
    holdsForAll(t, short, isJudged, 'short texts');
    const isJudgedAfterEdit = (bytes, fromEnd, cut, character) => {
      const text = [...encodeByBits(bytes, entry)];
      return isJudged(text.toSpliced(Math.max(0, text.length - fromEnd), cut, character).join(''));
    };
    const edit = [fc.nat(6), fc.nat(1), fc.constantFrom('', ...characters)];
    property(t, 'one edit away', [fc.uint8Array({ maxLength: 70 }), ...edit], isJudgedAfterEdit, 1000);
    t.end();
  });

  test(`${name}: refuses other types, and what is past the limit`, (t) => {
    const others = [undefined, null, 7, Buffer.from('AAAA'), ['AAAA'], Object('AAAA')];
    holdsForAll(t, others, (text) => codeOf(() => codec.decode(text)) === 'ERR_TC_TYPE', 'not strings');
    const oversized = [
      () => codec.decode('A'.repeat(2 ** 27 + 4)),
      () => codec.encode(new Uint8Array(96 * 2 ** 20 + 1)),
    ];
    holdsForAll(t, oversized, (call) => codeOf(call) === 'ERR_TC_LIMIT', 'too long');
    t.end();
  });

  test(`${name}: a key is in neither Node's shared pool nor an error`, (t) => {
    const key = seededBytes(`${name} key`, 32);
    const text = encodeByBits(key, entry);
    const pools = [Buffer.allocUnsafe(1).buffer];
    const secret = codec.decode(text);
    codec.encode(secret.reverse());
    t.throws(
      () => codec.decode(`${text}\n`),
      (error) => !error.message.includes(text),
    );
    pools.push(Buffer.allocUnsafe(1).buffer);
    t.notOk(pools.some((pool) => Buffer.from(pool).includes(secret)));
    t.notOk(pools.includes(secret.buffer));
    t.end();
  });
}
