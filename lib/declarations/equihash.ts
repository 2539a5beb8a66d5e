// The declarations of tricrypt/equihash.

export * from '../equihash';
export * from './common';
export type { BlockHeader, BlockOptions } from '../equihash/block';
export type { Chain } from '../equihash/chains';
export type { Mined } from '../equihash/mine';
export type { BlockFault, Fault, PuzzleOptions } from '../equihash/puzzle';
export type { MineOptions, Progress, SearchOptions } from '../equihash/search';
export type { SolveOptions, SolveSyncOptions } from '../equihash/solve';
