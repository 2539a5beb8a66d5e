import { TricryptError, bls, ed25519, equihash, merkle, ristretto255, slhDsa, x25519 } from 'tricrypt';

const { publicKey, secretKey } = x25519.keyPair();
export const shared: Buffer = x25519.sharedSecret(secretKey, publicKey);
export const invalid: number[] = await ed25519.findInvalidAsync([], { threads: 2, rules: 'strict' });
export const solutions: Buffer[] = await equihash.solve(shared, { ...equihash.chains.zcashRegtest });
export const paths: Buffer[][] = merkle.proveAll([shared]).map((proof) => proof.path);
export const isBlock: boolean = equihash.checkShare(shared, shared, { target: 1n }).isBlock;
export const path: Buffer[] = merkle.prove([shared], 0).path;
export const point: Buffer = ristretto255.Point.BASE.multiply(2n).toBytes();
export const signature: Buffer = slhDsa('SLH-DSA-SHA2-128f').sign(shared, shared);
export const counted: boolean = bls().verifyBatch([
  { signature, message: shared, publicKeys: bls().parsePublicKeys([]) },
]);
export const codeOf = (error: TricryptError): string => error.code;

for await (const { nonce } of equihash.mine(shared, { zeroBits: 1 })) nonce satisfies bigint;

// @ts-expect-error The option is misspelt.
await equihash.solve(shared, { thread: 2 });
// @ts-expect-error Only the scheme pop has committees.
bls({ scheme: 'basic' }).verifyAggregate(shared, shared, []);
// @ts-expect-error A verdict is not a promise.
ed25519.verify(shared, shared, shared).then();

export * as avon from 'tricrypt/compat/avon';
export * as blst from 'tricrypt/compat/blst';
export * as equihashverify from 'tricrypt/compat/equihashverify';
export * as supercop from 'tricrypt/compat/supercop';
export * as dummy from 'tricrypt/insecure-dummy';
export { default as reference } from 'tricrypt/compat/equihash';
