'use strict';

// The two curves of `groth16` and `pairingCheck`.

const { checkChoice, readOptions } = require('../internal/check');

/**
 * @typedef {'bn254' | 'bls12-381'} PairingCurve
 *
 * @typedef {object} CurveOptions
 * @property {PairingCurve} curve
 *
 * @typedef {object} Curve
 * @property {number} id Its `tc_pairing_curve`.
 * @property {PairingCurve} name
 * @property {readonly string[]} snarkjsNames
 * @property {bigint} prime The field's.
 * @property {number} coordinateSize In a compressed point.
 * @property {number} evmCoordinateSize
 * @property {boolean} evmImaginaryFirst Whether the EVM writes c0 + c1 i as c1, then c0.
 */

// Each curve's parameter.
const BN_Z = 4965661367192848881n;
const BLS_Z = -0xd201000000010000n;

/** @type {Curve} */
const BLS12_381 = {
  id: 0,
  name: 'bls12-381',
  snarkjsNames: ['bls12381', 'bls12-381'],
  prime: ((BLS_Z - 1n) ** 2n * (BLS_Z ** 4n - BLS_Z ** 2n + 1n)) / 3n + BLS_Z,
  coordinateSize: 48,
  evmCoordinateSize: 64,
  evmImaginaryFirst: false,
};

/** @type {Curve} */
const BN254 = {
  id: 1,
  name: 'bn254',
  snarkjsNames: ['bn128', 'bn254'],
  prime: 36n * BN_Z ** 4n + 36n * BN_Z ** 3n + 24n * BN_Z ** 2n + 6n * BN_Z + 1n,
  coordinateSize: 32,
  evmCoordinateSize: 32,
  evmImaginaryFirst: true,
};

const CURVES = [BN254, BLS12_381];
const NAMES = CURVES.map(({ name }) => name);

/** @type {(options: CurveOptions) => Curve} There is no default. */
const readCurve = (options) => CURVES[checkChoice(readOptions(options, ['curve']).curve, 'curve', NAMES)];

module.exports = { BLS12_381, CURVES, readCurve };
