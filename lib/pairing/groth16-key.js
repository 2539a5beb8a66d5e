'use strict';

// Groth16's VerifyingKey, from each of the forms that keys are saved in.

const { binding } = require('../internal/binding');
const { allocate, dataViewOf, isBytes } = require('../internal/bytes');
const { checkBytes, checkLimit, describe, refuseOptions } = require('../internal/check');
const { TricryptError, Status, checkStatus } = require('../errors');
const { packList } = require('../internal/list');
const { BLS12_381, readCurve } = require('./curves');
const { malformed, readKey } = require('./groth16-snarkjs');

/**
 * @import { Curve, CurveOptions, PairingCurve } from './curves'
 * @import { SnarkjsKey } from './groth16-snarkjs'
 *
 * @typedef {object} PreparedKey
 * @property {Curve} curve
 * @property {number} inputCount
 * @property {Uint8Array} state The C library's key. It never changes.
 *
 * @typedef {object} SuiPreparedKey
 * @property {Uint8Array} gammaAbc
 * @property {Uint8Array} alphaBeta
 * @property {Uint8Array} gammaNeg
 * @property {Uint8Array} deltaNeg
 *
 * @typedef {object} Form
 * @property {number} id Its `tc_groth16_key_form`.
 * @property {Readonly<Record<string, string>>} names What it calls the members that it has.
 */

const MAX_INPUTS = binding.constants.GROTH16_MAX_INPUTS;
/** No form of the largest key has a longer part. */
const MAX_PART_BYTES = 2 ** 23;

/** `tc_groth16_member` */
const MEMBERS = ['alpha', 'betaG1', 'beta', 'gamma', 'deltaG1', 'delta', 'alphaBeta', 'ic'];
/** `tc_groth16_fault` */
const FAULTS = /** @type {const} */ ([
  undefined,
  'length',
  'count',
  'range',
  'encoding',
  'curve',
  'infinity',
  'subgroup',
  'equation',
]);

/** @type {Record<string, string>} */
const PROBLEMS = {
  length: 'has the wrong length',
  count: 'must have as many points as its count says, and at least one',
  encoding: 'has wrong flags, or a coordinate that is not reduced',
  curve: 'is not on the curve',
  infinity: 'is the point at infinity',
  subgroup: 'is not in its subgroup',
};

const RUST_NAMES = { alpha: 'alpha_g1', beta: 'beta_g2', gamma: 'gamma_g2', delta: 'delta_g2' };

/** @type {Form} */
const SNARKJS = {
  id: 0,
  names: { alpha: 'vk_alpha_1', beta: 'vk_beta_2', gamma: 'vk_gamma_2', delta: 'vk_delta_2', ic: 'IC' },
};
/** @type {Form} */
const ARKWORKS = { id: 1, names: { ...RUST_NAMES, ic: 'gamma_abc_g1 (IC)' } };
/** @type {Form} */
const BELLMAN = { id: 2, names: { ...RUST_NAMES, betaG1: 'beta_g1', deltaG1: 'delta_g1', ic: 'IC' } };
/** @type {Form} The names are in the order of its parts. */
const SUI_PREPARED = {
  id: 3,
  names: { ic: 'gammaAbc', alphaBeta: 'alphaBeta', gamma: 'gammaNeg', delta: 'deltaNeg' },
};
const SUI_PARTS = Object.values(SUI_PREPARED.names);

/**
 * @param {Form} form
 * @param {Uint8Array} report From `groth16KeyInit`.
 */
function explain(form, report) {
  const words = dataViewOf(report);
  const fault = String(FAULTS[words.getUint32(0, true)]);
  const member = MEMBERS[words.getUint32(4, true)];
  const isOnePoint = member === 'ic' && fault !== 'length' && fault !== 'count';
  const name = form.names[member].replace(/^\w+/, isOnePoint ? `$&[${words.getUint32(8, true)}]` : '$&');
  return malformed(name, PROBLEMS[fault]);
}

/**
 * @param {Curve} curve
 * @param {Form} form
 * @param {Uint8Array[]} parts Already checked.
 * @returns {PreparedKey}
 */
function prepare(curve, form, parts) {
  const source = /** @type {const} */ ([curve.id, form.id, packList(parts, String)]);
  const [state, report] = [allocate(checkStatus(binding.groth16KeySize(...source))), allocate(12)];
  const result = binding.groth16KeyInit(state, report, ...source);
  if (result === Status.ENCODING) throw explain(form, report);
  if (result === Status.LIMIT) {
    throw new TricryptError('ERR_TC_LIMIT', `the key has over ${MAX_INPUTS} inputs, or memory ran out`);
  }
  return { curve, inputCount: checkStatus(result), state };
}

/** @type {(bytes: any, name: string) => Uint8Array} */
function checkPart(bytes, name) {
  checkLimit(checkBytes(bytes, name), `the length of ${name}`, MAX_PART_BYTES);
  return bytes;
}

/** @type {(value: unknown, name: string) => void} */
function checkObject(value, name) {
  if (typeof value === 'object' && value !== null && !isBytes(value)) return;
  throw new TricryptError('ERR_TC_TYPE', `${name} must be an object, not ${describe(value)}`);
}

/** Shows that the constructor's caller is this module. */
const OURS = Symbol('VerifyingKey');

/** @type {(key: unknown) => PreparedKey} Throws for anything but a VerifyingKey. */
let preparedOf;

/** The key of one circuit, checked and prepared. Make it once, and keep it. */
class VerifyingKey {
  #prepared;

  /**
   * @private
   * @param {symbol} token
   * @param {PreparedKey} prepared
   */
  constructor(token, prepared) {
    if (token !== OURS) {
      const makers = 'fromSnarkjs, fromArkworks, fromSuiPrepared or fromBellman';
      throw new TricryptError('ERR_TC_TYPE', `a groth16.VerifyingKey is made by ${makers}`);
    }
    this.#prepared = prepared;
  }

  /**
   * @param {SnarkjsKey} object The parsed verification_key.json.
   * @param {unknown} [mistake]
   */
  static fromSnarkjs(object, mistake) {
    refuseOptions(mistake);
    checkObject(object, 'the key');
    const { curve, bytes } = readKey(object, MAX_INPUTS);
    return new VerifyingKey(OURS, prepare(curve, SNARKJS, [bytes]));
  }

  /**
   * @param {Uint8Array} bytes A key that arkworks serialised with compression, as Sui takes it.
   * @param {CurveOptions} options
   */
  static fromArkworks(bytes, options) {
    return new VerifyingKey(OURS, prepare(readCurve(options), ARKWORKS, [checkPart(bytes, 'bytes')]));
  }

  /**
   * @param {SuiPreparedKey | readonly Uint8Array[]} parts By name, or the four in that order.
   * @param {CurveOptions} options
   */
  static fromSuiPrepared(parts, options) {
    const curve = readCurve(options);
    checkObject(parts, 'parts');
    const isList = Array.isArray(parts);
    if (isList && parts.length !== SUI_PARTS.length)
      throw malformed('parts', `must be ${SUI_PARTS.join(', ')}`);
    const read = SUI_PARTS.map((name, i) => Reflect.get(parts, isList ? i : name));
    const checked = read.map((part, i) => checkPart(part, SUI_PARTS[i]));
    return new VerifyingKey(OURS, prepare(curve, SUI_PREPARED, checked));
  }

  /**
   * @param {Uint8Array} bytes A key on BLS12-381, as it stands at the start of Zcash's parameter files.
   * @param {unknown} [mistake]
   */
  static fromBellman(bytes, mistake) {
    refuseOptions(mistake);
    return new VerifyingKey(OURS, prepare(BLS12_381, BELLMAN, [checkPart(bytes, 'bytes')]));
  }

  /** @returns {PairingCurve} */
  get curve() {
    return this.#prepared.curve.name;
  }

  /** How many public inputs a proof has. */
  get inputCount() {
    return this.#prepared.inputCount;
  }

  static {
    preparedOf = (key) => {
      if (typeof key === 'object' && key !== null && #prepared in key) return key.#prepared;
      throw new TricryptError('ERR_TC_TYPE', `key must be a groth16.VerifyingKey, not ${describe(key)}`);
    };
  }
}

module.exports = { FAULTS, VerifyingKey, preparedOf };
