'use strict';

// The EVM's pairing precompiles: EIP-197 on BN254, and EIP-2537 on BLS12-381.

const { binding } = require('../internal/binding');
const { checkBytes, checkLimit } = require('../internal/check');
const { TricryptError, Status, checkStatus } = require('../errors');
const { readCurve } = require('./curves');

const MAX_PAIRS = 2 ** 16;
const COORDINATES_IN_PAIR = 6;

/**
 * Whether the product of some pairings is 1.
 * @param {Uint8Array} bytes The precompile's input: a point of G1 and then one of G2, for each pair.
 * @param {import('./curves').CurveOptions} options
 * @returns {boolean}
 * @throws {TricryptError} `ERR_TC_ENCODING` where the precompile fails.
 */
function pairingCheck(bytes, options) {
  const curve = readCurve(options);
  const pairSize = COORDINATES_IN_PAIR * curve.evmCoordinateSize;
  const length = checkBytes(bytes, 'bytes');
  checkLimit(Math.ceil(length / pairSize), 'the number of pairs', MAX_PAIRS);
  const result = binding.pairingCheck(curve.id, bytes);
  if (result !== Status.ENCODING) return checkStatus(result) === 1;
  throw new TricryptError(
    'ERR_TC_ENCODING',
    length > 0 && length % pairSize === 0
      ? 'bytes has a coordinate that is not reduced, or a point outside its curve or its subgroup'
      : `bytes must be one or more pairs of ${pairSize} bytes, not ${length} bytes`,
  );
}

module.exports = { pairingCheck };
