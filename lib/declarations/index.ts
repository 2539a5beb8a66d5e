// The declarations of tricrypt itself, which has all that the entry points of its families have.

export * from './ecdsa';
export * from './ed25519';
export * from './ed448';
export * from './equihash';
export * from './hashes';
export * from './pairing';
export * from './slh-dsa';
export * from './slip10';
