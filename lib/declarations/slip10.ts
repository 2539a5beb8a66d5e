// The declarations of tricrypt/slip10.

export * from '../slip10';
export * from './common';
export type { Slip10Options } from '../slip10/derive';
