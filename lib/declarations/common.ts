// The types that every entry point exports.
//
// This folder has a file for each entry point, which adds the names of its types to its values. A user's compiler
// can name a type only through a true re-export, and JSDoc cannot write one.

export type { Info } from '../info';
export type { ErrorCode } from '../errors';
export type { AsyncOptions } from '../internal/jobs';
export type { Backend } from '../internal/levels';
export type { Bytes, Signal } from '../platform/types';
