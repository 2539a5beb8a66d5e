'use strict';
// The options that name an Equihash puzzle, for `solve` and `verify`.

const { equihash } = require('../equihash');
const { TEXT, UsageError, choose, parseInteger } = require('./terminal');

const PUZZLE_OPTIONS = /** @type {const} */ ({
  chain: TEXT,
  n: { ...TEXT, short: 'n' },
  k: { ...TEXT, short: 'k' },
  personalization: { ...TEXT, short: 'p' },
});

const TAG_SIZE = 8;

const PUZZLE_HELP = `      --chain NAME           take the puzzle from a chain (default zcash)
  -n N, -k K                 the puzzle's size, if not the chain's
  -p, --personalization TAG  its 8-character tag, if not the chain's`;

const CHAINS_HELP = `Chains:\n${Object.keys(equihash.chains)
  .join(', ')
  .replace(/(.{1,90})(?: |$)/g, '  $1\n')}`;

/** @param {{ chain?: string, n?: string, k?: string, personalization?: string }} values */
function parsePuzzle({ chain = 'zcash', n, k, personalization }) {
  const preset = choose(equihash.chains, chain, '--chain');
  if (personalization !== undefined && Buffer.byteLength(personalization) !== TAG_SIZE) {
    throw new UsageError(`--personalization must be ${TAG_SIZE} bytes, not '${personalization}'`);
  }
  return {
    ...preset,
    n: n === undefined ? preset.n : parseInteger(n, '-n', 1, 512),
    k: k === undefined ? preset.k : parseInteger(k, '-k', 1, 12),
    personalization: personalization ?? preset.personalization,
  };
}

module.exports = { PUZZLE_OPTIONS, PUZZLE_HELP, CHAINS_HELP, parsePuzzle };
