'use strict';

// Turns snarkjs's objects into bytes, with points as the EVM writes them. A stranger may have made the objects, so
// each member is read once, and no work is done on an array or a string until its length is known to be right.

const { allocate, dataViewOf } = require('../internal/bytes');
const { checkLimit } = require('../internal/check');
const { TricryptError } = require('../errors');
const { CURVES } = require('./curves');

/**
 * @import { Curve } from './curves'
 *
 * @typedef {readonly (string | bigint)[]} SnarkjsG1 `[x, y, 1]`
 * @typedef {readonly (readonly (string | bigint)[])[]} SnarkjsG2 `[[x0, x1], [y0, y1], [1, 0]]`
 *
 * @typedef {object} SnarkjsProof What snarkjs saves as proof.json.
 * @property {SnarkjsG1} pi_a
 * @property {SnarkjsG2} pi_b
 * @property {SnarkjsG1} pi_c
 * @property {string} [protocol]
 * @property {string} [curve]
 *
 * @typedef {object} SnarkjsKey What snarkjs saves as verification_key.json.
 * @property {string} [protocol]
 * @property {string} curve
 * @property {number} nPublic
 * @property {SnarkjsG1} vk_alpha_1
 * @property {SnarkjsG2} vk_beta_2
 * @property {SnarkjsG2} vk_gamma_2
 * @property {SnarkjsG2} vk_delta_2
 * @property {unknown} [vk_alphabeta_12] It is ignored.
 * @property {readonly SnarkjsG1[]} IC
 */

/** The degree of each group's field. A point has twice as many coordinates. */
const [G1, G2] = [1, 2];
const PROOF_COORDINATES = 2 * (G1 + G2 + G1);

/** Each number has one spelling, or a service that remembers nullifiers as text could be made to pay twice. */
const DECIMAL = /^(?:0|[1-9][0-9]*)$/;
/** Those of BLS12-381's prime. */
const MAX_DIGITS = 115;

/** @type {(name: string, problem: string) => TricryptError} */
const malformed = (name, problem) => new TricryptError('ERR_TC_ENCODING', `${name} ${problem}`);

/**
 * @param {any} object
 * @param {string | number} name
 * @returns {any} Null, which no member may be, if its getter throws.
 */
function memberOf(object, name) {
  try {
    return object[name];
  } catch {
    return null;
  }
}

/** @type {(value: unknown, length: number) => boolean} False for a proxy that throws. */
function isArrayOf(value, length) {
  try {
    return Array.isArray(value) && value.length === length;
  } catch {
    return false;
  }
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {bigint} bound
 * @returns {bigint} It is below the bound, and not negative.
 */
function readNumber(value, name, bound) {
  const isDecimal = typeof value === 'string' && value.length <= MAX_DIGITS && DECIMAL.test(value);
  const number = isDecimal ? BigInt(value) : value;
  if (typeof number !== 'bigint') {
    throw malformed(name, 'must be a string of decimal digits, with no sign, space or leading zero');
  }
  if (number < 0n || number >= bound) throw malformed(name, 'is outside its field');
  return number;
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {number} length
 */
function checkArray(value, name, length) {
  if (!isArrayOf(value, length)) throw malformed(name, `must be an array of ${length}`);
}

class PointWriter {
  #curve;
  #view;
  #end = 0;

  /**
   * @param {Curve} curve
   * @param {Uint8Array} bytes Room for all the points.
   */
  constructor(curve, bytes) {
    this.#curve = curve;
    this.#view = dataViewOf(bytes);
  }

  /**
   * @param {unknown} point
   * @param {string} name
   * @param {number} degree
   */
  write(point, name, degree) {
    checkArray(point, name, 3);
    const [x, y, z] = [0, 1, 2].map((i) => this.#readElement(memberOf(point, i), `${name}[${i}]`, degree));
    if (z[0] > 1n || z[1]) throw malformed(`${name}[2]`, 'must be 1, or 0 for the point at infinity');
    const isFinite = z[0] === 1n;
    const coordinates = this.#curve.evmImaginaryFirst ? [...x.reverse(), ...y.reverse()] : [...x, ...y];
    // These bytes would stand for infinity.
    if (isFinite && !coordinates.some(Boolean)) throw malformed(name, 'is not on the curve');
    for (const coordinate of coordinates) this.#writeCoordinate(isFinite ? coordinate : 0n);
  }

  /** @type {(value: unknown, name: string, degree: number) => bigint[]} */
  #readElement(value, name, degree) {
    if (degree === G1) return [readNumber(value, name, this.#curve.prime)];
    checkArray(value, name, 2);
    return [0, 1].map((i) => readNumber(memberOf(value, i), `${name}[${i}]`, this.#curve.prime));
  }

  /** @param {bigint} value */
  #writeCoordinate(value) {
    const start = this.#end;
    this.#end += this.#curve.evmCoordinateSize;
    for (let at = this.#end - 8; at >= start; at -= 8, value >>= 64n) this.#view.setBigUint64(at, value);
  }
}

/**
 * @param {any} object
 * @param {string} name
 */
function checkProtocol(object, name) {
  if (typeof object !== 'object' || object === null) throw malformed(name, 'must be an object');
  const protocol = memberOf(object, 'protocol');
  if (protocol !== undefined && protocol !== 'groth16') throw malformed('protocol', 'must be groth16');
}

/**
 * Throws `ERR_TC_ENCODING` for a malformed proof.
 * @param {Uint8Array} bytes For A, B and C.
 * @param {any} proof
 * @param {Curve} curve
 */
function writeProof(bytes, proof, curve) {
  checkProtocol(proof, 'the proof');
  const name = memberOf(proof, 'curve');
  if (name !== undefined && !curve.snarkjsNames.includes(name)) {
    throw malformed('curve', `must be the key's, ${curve.snarkjsNames[0]}`);
  }
  const writer = new PointWriter(curve, bytes);
  writer.write(memberOf(proof, 'pi_a'), 'pi_a', G1);
  writer.write(memberOf(proof, 'pi_b'), 'pi_b', G2);
  writer.write(memberOf(proof, 'pi_c'), 'pi_c', G1);
}

/**
 * @param {any} key
 * @param {number} maxInputs
 * @returns {{ curve: Curve, bytes: Uint8Array }} The bytes are alpha, beta, gamma, delta and IC.
 */
function readKey(key, maxInputs) {
  checkProtocol(key, 'the key');
  const { curve: name, nPublic, IC } = key;
  const curve = CURVES.find(({ snarkjsNames }) => snarkjsNames.includes(name));
  if (!curve) throw malformed('curve', 'must be bn128 or bls12381');
  const count = Array.isArray(IC) ? IC.length : 0;
  if (!Number.isInteger(count) || count < 1) throw malformed('IC', 'must be an array of one or more points');
  checkLimit(count - 1, 'the number of inputs', maxInputs);
  if (nPublic !== count - 1) throw malformed('nPublic', `must be ${count - 1}, as IC has ${count} points`);

  const bytes = allocate(2 * (G1 + 3 * G2 + count * G1) * curve.evmCoordinateSize);
  const writer = new PointWriter(curve, bytes);
  writer.write(key.vk_alpha_1, 'vk_alpha_1', G1);
  for (const member of ['vk_beta_2', 'vk_gamma_2', 'vk_delta_2']) writer.write(key[member], member, G2);
  for (let i = 0; i < count; i++) writer.write(IC[i], `IC[${i}]`, G1);
  return { curve, bytes };
}

module.exports = { PROOF_COORDINATES, malformed, memberOf, isArrayOf, readNumber, writeProof, readKey };
