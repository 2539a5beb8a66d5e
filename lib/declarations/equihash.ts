// The declarations of tricrypt/equihash.

export * from '../equihash';
export * from './common';
export type { BlockOptions } from '../equihash/block';
export type { Chain } from '../equihash/chains';
export type { BlockHeader, HeaderFields } from '../equihash/header';
export type { Mined } from '../equihash/mine';
export type { BlockFault, Fault, PuzzleOptions } from '../equihash/puzzle';
export type { MineOptions, Progress, SearchOptions } from '../equihash/search';
export type { ShareOptions, ShareVerdict } from '../equihash/share';
export type { SolveOptions, SolveSyncOptions } from '../equihash/solve';
