// The declarations of tricrypt/pairing.

export * from '../pairing';
export * from './signatures';
