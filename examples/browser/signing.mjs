// With a bundler, this would be `from 'tricrypt/ed25519'`.
import { ed25519 } from '/tricrypt/ed25519.js';
import { byId, toHex } from './page.mjs';

let keys;

const readMessage = () => new TextEncoder().encode(byId('message').value);

function showVerdict() {
  const digits = byId('signature').value.replace(/\s/g, '');
  const wellFormed = /^[0-9a-f]{128}$/i.test(digits);
  const signature = wellFormed && Uint8Array.from(digits.match(/../g), (pair) => parseInt(pair, 16));
  const valid = wellFormed && ed25519.verify(signature, readMessage(), keys.publicKey);
  const fault = wellFormed ? 'Not valid for this message and key' : 'Not valid: it must be 128 hex digits';
  byId('verdict').textContent = valid ? 'Valid signature' : fault;
  byId('verdict').classList.toggle('valid', valid);
}

function sign() {
  byId('signature').value = toHex(ed25519.sign(readMessage(), keys.secretKey));
  showVerdict();
}

function makeKeys() {
  keys?.secretKey.fill(0);
  keys = ed25519.keyPair();
  byId('public-key').textContent = toHex(keys.publicKey);
  showVerdict();
}

byId('sign').onclick = sign;
byId('new-key').onclick = makeKeys;
byId('message').oninput = byId('signature').oninput = showVerdict;
makeKeys();
sign();
