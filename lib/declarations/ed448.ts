// The declarations of tricrypt/ed448.

export * from '../ed448';
export * from './edwards';
