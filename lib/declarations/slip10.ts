// The declarations of tricrypt/slip10.

export * from '../slip10';
export * from './common';
