'use strict';

// Each powLimit is `consensus.powLimit` in the chain's src/chainparams.cpp. TrustNote's is in c/miner.h of
// trustnote-pow-miner.

/** @typedef {Readonly<Required<import('./puzzle').PuzzleOptions> & { personalization: string }>} Chain */

/**
 * @param {number} n
 * @param {number} k
 * @param {string} personalization
 * @param {bigint} powLimit
 * @param {Pick<import('./puzzle').PuzzleOptions, 'format' | 'powHash'>} [differences]
 * @returns {Chain}
 */
const chain = (n, k, personalization, powLimit, { format = 'zcash', powHash = 'sha256d' } = {}) =>
  Object.freeze({ n, k, personalization, format, powLimit, powHash });

/**
 * @param {string} start A limit's first hex digits.
 * @param {string} [fill] What repeats after them.
 */
const limit = (start, fill = 'f') => BigInt(`0x${start.padEnd(64, fill)}`);

/** The options of each chain. A bare name is its latest era. */
const chains = Object.freeze({
  zcash: chain(200, 9, 'ZcashPoW', limit('0007')),
  zcashTestnet: chain(200, 9, 'ZcashPoW', limit('07')),
  zcashRegtest: chain(48, 5, 'ZcashPoW', limit('', '0f')),
  bitcoinGold: chain(144, 5, 'BgoldPoW', limit('0007')),
  bitcoinGold200_9: chain(200, 9, 'ZcashPoW', limit('0007')),
  bitcoinGoldTestnet: chain(144, 5, 'BgoldPoW', limit('0007')),
  bitcoinGoldTestnet200_9: chain(200, 9, 'ZcashPoW', limit('0007')),
  bitcoinGoldRegtest: chain(96, 5, 'BgoldPoW', limit('7')),
  bitcoinGoldRegtest48_5: chain(48, 5, 'ZcashPoW', limit('7')),
  bitcoinZ: chain(144, 5, 'BitcoinZ', limit('0007')),
  /** The genesis block has an empty solution, so it fails: compare its hash with the known one. */
  bitcoinZ200_9: chain(200, 9, 'ZcashPoW', limit('0007')),
  /** Flux left Equihash at height 2,020,000. Later blocks have no work to check. */
  flux: chain(125, 4, 'ZelProof', limit('0007'), { format: 'summed' }),
  flux144_5: chain(144, 5, 'ZelProof', limit('0007')),
  flux200_9: chain(200, 9, 'ZcashPoW', limit('0007')),
  horizen: chain(200, 9, 'ZcashPoW', limit('0007')),
  horizenTestnet: chain(200, 9, 'ZcashPoW', limit('07')),
  /**
   * A block that a notary mined is judged against the easiest target, not its `bits`. For such a block, also pass
   * `target: 0x0f0f0fn << 232n` (KOMODO_MINDIFF_NBITS). Only the chain's state tells which blocks those are.
   */
  komodo: chain(200, 9, 'ZcashPoW', limit('', '0f')),
  minexCoin: chain(96, 5, 'ZcashPoW', limit('7')),
  trustNote: chain(200, 9, 'ZcashPoW', limit('007'), { powHash: 'trustnote' }),
  zclassic: chain(192, 7, 'ZcashPoW', limit('0007')),
  zclassic200_9: chain(200, 9, 'ZcashPoW', limit('0007')),
  zero: chain(192, 7, 'ZERO_PoW', limit('0ab1e')),
  zeroTestnet: chain(192, 7, 'ZERO_PoW', limit('0e')),
});

module.exports = { chains };
