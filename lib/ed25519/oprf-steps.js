'use strict';
// The steps of RFC 9497 over checked batches, for all three modes.

const { binding } = require('../internal/binding');
const { allocate, copyOf, putBytes, wipe } = require('../internal/bytes');
const { checkBytes, checkLimit, readArray } = require('../internal/check');
const { TricryptError, Status, checkStatus } = require('../errors');
const { runJobSync } = require('../internal/jobs');
const { randomScalar, toNumberBytes } = require('./scalar');
const { load, takeResult } = require('./slots');

/** @import { Bytes } from '../platform/types' */

/** @typedef {import('./scalar').Scalar} Scalar */
/** @typedef {{ mode: number, info: Uint8Array }} Context */

const { OPRF_MAX_BATCH, OPRF_MAX_INPUT } = binding.constants;

/**
 * An argument that is one value or an array of them.
 * @template T
 */
class Batch {
  /**
   * @param {T | readonly T[]} value
   * @param {string} name
   */
  constructor(value, name) {
    this.name = name;
    this.isArray = Array.isArray(value);
    this.items = this.isArray
      ? readArray(/** @type {T[]} */ (value), name, OPRF_MAX_BATCH)
      : [/** @type {T} */ (value)];
    if (this.items.length === 0)
      throw new TricryptError('ERR_TC_LENGTH', `${name} must not be an empty array`);
  }

  /** @param {number} index */
  nameOf(index) {
    return this.isArray ? `${this.name}[${index}]` : this.name;
  }

  /**
   * Reads another argument, which must have the same shape.
   * @template U
   * @param {U | readonly U[]} value
   * @param {string} name
   * @returns {Batch<U>}
   */
  alongside(value, name) {
    const other = new Batch(value, name);
    if (other.isArray !== this.isArray) {
      throw new TricryptError('ERR_TC_TYPE', `${name} must be an array if and only if ${this.name} is`);
    }
    if (other.items.length === this.items.length) return other;
    throw new TricryptError('ERR_TC_LENGTH', `${name} must have as many entries as ${this.name}`);
  }

  /**
   * @param {Bytes[]} results
   * @returns {Bytes | Bytes[]}
   */
  shape(results) {
    return this.isArray ? results : results[0];
  }
}

/**
 * A batch of encoded elements, copied so that the bytes that a proof covers are the bytes that get used.
 * @typedef {{ batch: Batch<Uint8Array>, bytes: Bytes }} Elements
 */

/**
 * @param {Batch<Uint8Array>} batch
 * @returns {Elements}
 */
function packElements(batch) {
  const bytes = allocate(32 * batch.items.length);
  batch.items.forEach((element, i) => {
    checkBytes(element, batch.nameOf(i), 32);
    putBytes(bytes, 32 * i, element, 32);
  });
  return { batch, bytes };
}

/** @type {(bytes: Bytes, index: number) => Bytes} */
const elementAt = (bytes, index) => bytes.subarray(32 * index, 32 * index + 32);

/**
 * After a failure, throws for the first entry that was its cause, if any was.
 * @param {Elements} elements
 */
function blameElements({ batch, bytes }) {
  batch.items.forEach((_, i) => {
    load(undefined, elementAt(bytes, i));
    if (takeResult(binding.ristrettoDecode()) === Status.OK && elementAt(bytes, i).some(Boolean)) return;
    throw new TricryptError(
      'ERR_TC_ENCODING',
      `${batch.nameOf(i)} must encode a ristretto255 point other than zero`,
    );
  });
}

/**
 * Lends `use` a private copy of a secret scalar. A bad encoding that `use` does not blame on something else is
 * the scalar's fault.
 * @param {Scalar} secret
 * @param {string} name
 * @param {(bytes: Bytes) => number} use
 */
function withSecret(secret, name, use) {
  const copy = copyOf(toNumberBytes(secret, name));
  try {
    const status = use(copy);
    if (status === Status.ENCODING)
      throw new TricryptError('ERR_TC_ENCODING', `${name} must be a scalar from 1 to ORDER - 1`);
    checkStatus(status);
  } finally {
    wipe(copy);
  }
}

/**
 * @param {Uint8Array} input
 * @param {string} name
 */
function checkInput(input, name) {
  checkLimit(checkBytes(input, name), `the length of ${name}`, OPRF_MAX_INPUT);
}

/**
 * @param {Context} context
 * @param {Scalar} secretKey
 * @param {Uint8Array | readonly Uint8Array[]} blinded
 * @param {Bytes} [proof] 64 bytes to fill, in the verifiable modes.
 */
function blindEvaluate({ mode, info }, secretKey, blinded, proof) {
  const requests = packElements(new Batch(blinded, 'blinded'));
  const answers = allocate(requests.bytes.length);
  withSecret(secretKey, 'secretKey', (key) => {
    const status = binding.oprfBlindEvaluate(mode, info, answers, key, requests.bytes);
    if (status === Status.ENCODING) blameElements(requests);
    if (status < 0 || !proof) return status;
    const nonce = randomScalar();
    const proved = runJobSync('oprfProve', [mode, info, requests.bytes, answers, proof, key, nonce]);
    wipe(nonce);
    return proved;
  });
  return requests.batch.shape(requests.batch.items.map((_, i) => copyOf(elementAt(answers, i))));
}

/**
 * @param {Context} context
 * @param {Elements} requests
 * @param {Elements} answers
 * @param {Uint8Array} publicKey
 * @param {Uint8Array} proof
 */
function verify({ mode, info }, requests, answers, publicKey, proof) {
  checkBytes(publicKey, 'publicKey', 32);
  checkBytes(proof, 'proof', 64);
  const status = runJobSync('oprfVerify', [mode, info, requests.bytes, answers.bytes, proof, publicKey]);
  if (status === Status.ENCODING) {
    [answers, requests, packElements(new Batch(publicKey, 'publicKey'))].forEach(blameElements);
    throw new TricryptError('ERR_TC_PROOF', 'the proof does not hold for this publicKey and these elements');
  }
  checkStatus(status);
}

/**
 * @param {Context} context
 * @param {Uint8Array | readonly Uint8Array[]} input
 * @param {Scalar | readonly Scalar[]} blind
 * @param {Uint8Array | readonly Uint8Array[]} evaluated
 * @param {{ blinded: Uint8Array | readonly Uint8Array[], publicKey: Uint8Array, proof: Uint8Array }} [claim]
 */
function finalize(context, input, blind, evaluated, claim) {
  const inputs = new Batch(input, 'input');
  const blinds = inputs.alongside(blind, 'blind');
  const answerBatch = inputs.alongside(evaluated, 'evaluated');
  const requests = claim && packElements(inputs.alongside(claim.blinded, 'blinded'));
  const answers = packElements(answerBatch);
  inputs.items.forEach((bytes, i) => checkInput(bytes, inputs.nameOf(i)));
  if (requests) verify(context, requests, answers, claim.publicKey, claim.proof);
  const outputs = inputs.items.map((bytes, i) => {
    const output = allocate(64);
    withSecret(blinds.items[i], blinds.nameOf(i), (factor) => {
      const status = binding.oprfFinalize(
        context.mode,
        context.info,
        output,
        bytes,
        factor,
        elementAt(answers.bytes, i),
      );
      if (status === Status.ENCODING) blameElements(answers);
      return status;
    });
    return output;
  });
  return inputs.shape(outputs);
}

module.exports = { withSecret, checkInput, blindEvaluate, finalize };
