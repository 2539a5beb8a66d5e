'use strict';

const test = require('tape');
const { ed25519 } = require('tricrypt');
const supercop = require('tricrypt/compat/supercop');
const { hex, fromHex } = require('../support');

// RFC 8032, section 7.1, test 1.
const SEED = '9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60';
const PUBLIC_KEY = 'd75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a';
const SIGNATURE =
  'e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e065224901555fb8821590a33bacc61e39701cf9b46bd25bf5f0595bbe24655141438e7a100b';

test('compat/supercop: signs as RFC 8032 does, and verifies by the legacy rules', (t) => {
  const { publicKey, secretKey } = supercop.createKeyPair(SEED);
  t.equal(hex(publicKey), PUBLIC_KEY);
  t.equal(hex(supercop.sign('', PUBLIC_KEY, hex(secretKey))), SIGNATURE);
  t.equal(supercop.verify(SIGNATURE, '', publicKey), true);
  t.equal(supercop.verify(SIGNATURE, 'other', publicKey), false);
  const s = BigInt(`0x${hex(fromHex(SIGNATURE).subarray(32).reverse())}`) + ed25519.scalar.ORDER;
  t.equal(
    supercop.verify(SIGNATURE.slice(0, 64) + hex(fromHex(s.toString(16)).reverse()), '', publicKey),
    true,
    'S + L',
  );
  t.end();
});

test('compat/supercop: refuses keys that would leak, and wrong lengths', (t) => {
  const seed = supercop.createSeed();
  const { publicKey, secretKey } = supercop.createKeyPair(seed);
  t.throws(
    () => supercop.sign('m', PUBLIC_KEY, secretKey),
    { code: 'ERR_TC_ENCODING' },
    "another's public key",
  );
  t.throws(
    () => supercop.sign('m', publicKey, Buffer.concat([seed, publicKey])),
    { code: 'ERR_TC_ENCODING' },
    'a sodium key',
  );
  t.ok(
    supercop.verify(supercop.sign('m', publicKey, secretKey), 'm', publicKey),
    "the caller's key is not wiped",
  );
  const trailing = ['0', '00', 'zz'].map((tail) => SIGNATURE + tail);
  const lowByteIsDigit = SIGNATURE.replace('0', '\u0130');
  for (const signature of [
    SIGNATURE.slice(2),
    ...trailing,
    lowByteIsDigit,
    fromHex(`${SIGNATURE}0000`),
    'not hex',
  ]) {
    t.throws(() => supercop.verify(signature, '', PUBLIC_KEY), { code: 'EINVAL' });
  }
  t.throws(() => supercop.sign('m', publicKey, seed), { code: 'EINVAL' }, 'a 32-byte secret key');
  t.throws(() => supercop.createKeyPair(seed.subarray(1)), { code: 'EINVAL' });
  t.throws(() => supercop.createKeyPair(), { code: 'ERR_TC_TYPE' });
  t.throws(() => supercop.sign(5, publicKey, secretKey), { code: 'ERR_TC_TYPE' });
  t.end();
});
