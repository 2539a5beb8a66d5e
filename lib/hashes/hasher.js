'use strict';

const { allocate } = require('../internal/bytes');
const { checkBytes } = require('../internal/check');
const { TricryptError } = require('../errors');
const { duplicate, update, finish } = require('./request');

/** @import { Bytes } from '../platform/types' */

/** Only this module holds it, so only a hash's `create` can make a Hasher. */
const PERMIT = Symbol('Hasher');

/** A hash in progress. */
class Hasher {
  /** @type {Uint8Array | undefined} */
  #state;
  #length;

  /**
   * @param {symbol} permit
   * @param {Uint8Array} state
   * @param {number} length
   */
  constructor(permit, state, length) {
    if (permit !== PERMIT) throw new TricryptError('ERR_TC_TYPE', "a hasher comes from a hash's create()");
    this.#state = state;
    this.#length = length;
  }

  #unfinished() {
    if (this.#state) return this.#state;
    throw new TricryptError('ERR_TC_STATE', 'the hasher is finished: copy() it before digest() to go on');
  }

  /**
   * Adds bytes to the message.
   * @param {Uint8Array} data
   * @returns {this}
   */
  update(data) {
    update(this.#unfinished(), data, checkBytes(data, 'data'));
    return this;
  }

  /**
   * Finishes the hasher and wipes its state.
   * @overload
   * @returns {Bytes}
   */
  /** @param {unknown} [mistake] Such as node:crypto's `'hex'`, which must not be ignored. */
  digest(mistake) {
    if (mistake !== undefined) {
      throw new TricryptError('ERR_TC_TYPE', "digest() takes no argument: for text, add .toString('hex')");
    }
    const state = this.#unfinished();
    const digest = allocate(this.#length);
    this.#state = undefined;
    finish(state, digest, this.#length);
    return digest;
  }

  /** @returns {Hasher} An independent hasher that has seen the same bytes. */
  copy() {
    return new Hasher(PERMIT, duplicate(this.#unfinished()), this.#length);
  }
}

/**
 * @param {Uint8Array} state
 * @param {number} length
 */
const wrapState = (state, length) => new Hasher(PERMIT, state, length);

module.exports = { Hasher, wrapState };
