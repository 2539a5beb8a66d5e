import tricrypt = require('tricrypt');
import blakejs = require('tricrypt/compat/blakejs');

const digest: Buffer = tricrypt.blake2b(new Uint8Array(3), { length: 32 });
const key: InstanceType<typeof tricrypt.ed25519.SigningKey> = new tricrypt.ed25519.SigningKey(digest);
const valid: boolean = tricrypt.ed25519.verify(tricrypt.ed25519.sign(digest, key), digest, key.publicKey);
const hex: string = blakejs.blake2bHex('text');

// @ts-expect-error Text is not bytes.
tricrypt.blake2b('text');
// @ts-expect-error There is no such rule set.
tricrypt.ed25519.verify(digest, digest, digest, { rules: 'loose' });

export = { valid, hex };
