'use strict';

const crypto = require('node:crypto');
const { inspect } = require('node:util');
const { ed25519: noble } = require('@noble/curves/ed25519.js');
const { bytesToNumberLE } = require('@noble/curves/utils.js');
const test = require('tape');
const { ed25519, ed25519ph, ed25519Blake2b, ed448 } = require('tricrypt');
const { hex, seededBytes, HOST_HAS_CURVE448 } = require('../support');
const { L } = require('./cases');

const message = Buffer.from('transfer');
const { publicKey, secretKey } = ed25519.keyPair(seededBytes('keys', 32));
const signature = Buffer.from(noble.sign(message, secretKey));
const sodiumKey = Buffer.concat([secretKey, publicKey]);

test('keyPair: is random only with no argument, and copies its secret', (t) => {
  t.notDeepEqual(ed25519.keyPair().secretKey, ed25519.keyPair().secretKey);
  const random = ed448.keyPair();
  t.deepEqual(ed448.keyPair(random.secretKey), random);
  t.notEqual(ed448.keyPair(random.secretKey).secretKey.buffer, random.secretKey.buffer);
  t.throws(() => ed25519.keyPair(undefined), { code: 'ERR_TC_TYPE' });
  t.throws(() => ed448.keyPair(secretKey), { code: 'ERR_TC_LENGTH' });
  t.end();
});

test('SigningKey: never guesses the format of 64 bytes', (t) => {
  const advice = { code: 'ERR_TC_LENGTH', message: /fromSodium.*fromExpanded/ };
  t.throws(() => ed25519.sign(message, sodiumKey), advice);
  t.throws(() => new ed25519.SigningKey(sodiumKey), advice);

  const { fromSodium, fromExpanded } = ed25519.SigningKey;
  const { head, prefix } = noble.utils.getExtendedPublicKey(secretKey);
  const expanded = Buffer.concat([head, prefix]);
  t.deepEqual(ed25519.sign(message, fromSodium(sodiumKey)), signature);
  t.deepEqual(ed25519.sign(message, fromExpanded(expanded)), signature);
  t.ok(fromExpanded(expanded) instanceof ed25519.SigningKey);
  t.throws(() => fromSodium(expanded), { code: 'ERR_TC_ENCODING' }, 'a wrong public half');
  t.throws(() => fromSodium(sodiumKey.map((byte, i) => byte ^ Number(i === 63))), {
    code: 'ERR_TC_ENCODING',
  });
  t.throws(() => fromExpanded(sodiumKey), { code: 'ERR_TC_ENCODING' }, 'nonces would be public');
  t.throws(() => fromExpanded(expanded).toKeyObject(), { code: 'ERR_TC_STATE' });
  for (const read of [fromSodium, fromExpanded]) t.throws(() => read(secretKey), { code: 'ERR_TC_LENGTH' });

  const nanoKey = Buffer.concat([secretKey, ed25519Blake2b.keyPair(secretKey).publicKey]);
  t.deepEqual(ed25519Blake2b.SigningKey.fromSodium(nanoKey).publicKey, nanoKey.subarray(32));
  for (const { SigningKey } of [ed25519, ed25519Blake2b]) {
    for (const bytes of [nanoKey, sodiumKey]) {
      t.throws(() => SigningKey.fromExpanded(bytes), { code: 'ERR_TC_ENCODING' }, 'under either hash');
    }
  }
  t.deepEqual([ed448.SigningKey.fromSodium, ed448.SigningKey.fromExpanded], [undefined, undefined]);
  t.end();
});

test('SigningKey: fromExpanded neither clamps the scalar nor drops a bit', (t) => {
  const key = ed25519.SigningKey.fromExpanded(Buffer.alloc(64, 0xff));
  const expected = noble.Point.BASE.multiply(bytesToNumberLE(Buffer.alloc(32, 0xff)) % L);
  t.equal(hex(key.publicKey), expected.toHex());
  t.ok(noble.verify(ed25519.sign(message, key), message, key.publicKey));
  t.end();
});

for (const [type, scheme] of Object.entries({ ed25519, ed448 })) {
  const skip = type === 'ed448' && !HOST_HAS_CURVE448;
  test(`${type}: converts keys to and from node:crypto`, { skip }, (t) => {
    const pair = crypto.generateKeyPairSync(type);
    const key = scheme.SigningKey.fromKeyObject(pair.privateKey);
    t.deepEqual(scheme.sign(message, key), crypto.sign(null, message, pair.privateKey));
    t.ok(key.toKeyObject().equals(pair.privateKey));
    for (const other of [pair.publicKey, crypto.generateKeyPairSync('x25519').privateKey, secretKey, null]) {
      t.throws(() => scheme.SigningKey.fromKeyObject(other), { code: 'ERR_TC_TYPE' });
    }
    t.end();
  });
}

test('keys: belong to one curve and hash', (t) => {
  const signing = new ed25519.SigningKey(secretKey);
  const verifying = new ed25519.VerifyingKey(publicKey);
  t.ok(ed25519ph.verify(ed25519ph.sign(message, signing), message, verifying), 'variants share them');
  for (const other of [ed25519Blake2b, ed448]) {
    t.throws(() => other.sign(message, signing), { code: 'ERR_TC_TYPE' });
    t.throws(() => other.verify(signature, message, verifying), { code: 'ERR_TC_TYPE' });
    t.throws(() => other.verifyBatch([{ signature, message, publicKey: verifying }]), {
      code: 'ERR_TC_TYPE',
    });
  }
  t.throws(() => ed25519.sign(message, verifying), { code: 'ERR_TC_TYPE' });
  t.throws(() => ed25519.verify(signature, message, signing), { code: 'ERR_TC_TYPE' });
  t.throws(() => ed25519.sign(message, Object.create(signing)), { code: 'ERR_TC_TYPE' });
  t.throws(() => new ed25519.VerifyingKey(sodiumKey), { code: 'ERR_TC_LENGTH' });
  t.equal(ed25519Blake2b.SigningKey.fromKeyObject, undefined);
  t.equal(new ed25519Blake2b.SigningKey(secretKey).toKeyObject, undefined);
  t.end();
});

test('keys: no later change to bytes given or returned reaches them', (t) => {
  const given = [Buffer.from(secretKey), Buffer.from(publicKey)];
  const signing = new ed25519.SigningKey(given[0]);
  const verifying = new ed25519.VerifyingKey(given[1]);
  for (const bytes of [...given, signing.publicKey, verifying.publicKey]) bytes.fill(7);
  t.deepEqual(ed25519.sign(message, signing), signature);
  t.deepEqual(crypto.sign(null, message, signing.toKeyObject()), signature);
  t.ok(ed25519.verifyBatch([{ signature, message, publicKey: verifying }]));
  t.deepEqual([signing.publicKey, verifying.publicKey], [publicKey, publicKey]);
  t.end();
});

test('SigningKey: shows no secret, and is of no use once destroyed', (t) => {
  const key = new ed25519.SigningKey(secretKey);
  const shown = inspect(key, { showHidden: true, getters: true, depth: null }) + JSON.stringify(key);
  t.notOk(shown.replace(/\s/g, '').includes(hex(secretKey).slice(0, 12)));
  t.deepEqual(Reflect.ownKeys(key), []);

  const destroying = {
    get context() {
      key.destroy();
      return 'late';
    },
  };
  t.throws(() => ed25519ph.sign(message, key, destroying), { code: 'ERR_TC_STATE' }, 'even during the call');
  t.throws(() => key.toKeyObject(), { code: 'ERR_TC_STATE' });
  t.doesNotThrow(() => key.destroy(), 'twice');
  t.end();
});
