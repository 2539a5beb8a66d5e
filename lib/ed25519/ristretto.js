'use strict';

const { binding } = require('../internal/binding');
const { checkBytes, toLongLabel } = require('../internal/check');
const { freezeData } = require('../internal/modules');
const { Point, BASE_WORDS, ZERO_WORDS, decode, defineGroup, msmVartime, takePoint } = require('./point');
const { load } = require('./slots');

const MAX_DST_SIZE = 65535;

/** @type {import('./point').Group<RistrettoPoint>} */
let group;

/** An immutable element of ristretto255 (RFC 9496), a group of prime order. */
class RistrettoPoint extends Point {
  static {
    const { ristrettoDecode, ristrettoEncode, ristrettoEqual } = binding;
    group = defineGroup({
      name: 'ristretto255',
      Point: this,
      decode: ristrettoDecode,
      encode: ristrettoEncode,
      equal: ristrettoEqual,
    });
  }

  /** @readonly */
  static BASE = new RistrettoPoint(group, BASE_WORDS);

  /** @readonly */
  static ZERO = new RistrettoPoint(group, ZERO_WORDS);

  /**
   * @param {Uint8Array} bytes 32 bytes.
   * @returns {RistrettoPoint}
   * @throws {TricryptError} `ERR_TC_ENCODING` unless they are the encoding of an element.
   */
  static fromBytes(bytes) {
    return decode(group, bytes);
  }

  /**
   * Maps uniform bytes to a uniform element, whose logarithm nobody knows.
   * @param {Uint8Array} bytes 64 bytes.
   * @returns {RistrettoPoint}
   */
  static fromUniformBytes(bytes) {
    checkBytes(bytes, 'bytes', 64);
    load(undefined, bytes);
    return takePoint(group, binding.ristrettoFromUniform());
  }

  /**
   * Hashes by the suite `ristretto255_XMD:SHA-512_R255MAP_RO_` of RFC 9380.
   * @param {Uint8Array} message
   * @param {Uint8Array | string} dst The domain separation tag, of 1 to 65,535 bytes.
   * @returns {RistrettoPoint}
   */
  static hashToGroup(message, dst) {
    const tag = toLongLabel(dst, 'dst', 1, MAX_DST_SIZE);
    checkBytes(message, 'message');
    return takePoint(group, binding.ristrettoHashToGroup(message, tag));
  }

  /**
   * The sum of each point times its scalar. Its timing reveals the scalars.
   * @param {readonly RistrettoPoint[]} points
   * @param {readonly import('./scalar').Scalar[]} scalars
   * @returns {RistrettoPoint}
   */
  static msmVartime(points, scalars) {
    return msmVartime(group, points, scalars);
  }
}

freezeData(RistrettoPoint);

module.exports = { RistrettoPoint };
