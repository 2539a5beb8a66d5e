'use strict';
// A drop-in for blakejs 1.2.1. docs/reference/migration.md lists the inputs that it refuses on purpose.

const { fromUtf8, toText } = require('../platform');
const hashes = require('../hashes');
const { isBytes, lengthOf } = require('../internal/bytes');
const { TricryptError } = require('../errors');

/** @typedef {ArrayLike<number> | null} Parameter */
/** @typedef {typeof hashes.blake2b | typeof hashes.blake2s} Hash */

/** What `Init` returns, for `Update` and `Final`. */
class Context {
  #hash;
  #hasher;

  /**
   * @param {Hash} hash
   * @param {ReturnType<typeof toOptions>} options
   */
  constructor(hash, options) {
    this.#hash = hash;
    this.#hasher = hash.create(options);
    this.outlen = options.length;
  }

  /**
   * @param {Context} context
   * @param {Hash} hash
   */
  static hasherOf(context, hash) {
    if (context instanceof Context && context.#hash === hash) return context.#hasher;
    throw new TricryptError('ERR_TC_TYPE', 'ctx must come from the Init function of the same hash');
  }
}

/**
 * @param {ArrayLike<number>} numbers
 * @param {string} name
 * @returns {Uint8Array}
 */
function fromNumbers(numbers, name) {
  if (isBytes(numbers)) return numbers;
  const refuse = () => {
    throw new TricryptError('ERR_TC_TYPE', `${name} must be a Uint8Array or an array of numbers`);
  };
  if (typeof numbers !== 'object' || !Number.isInteger(numbers?.length)) refuse();
  return Uint8Array.from(numbers, (number) => (Number.isFinite(number) ? number : refuse()));
}

/** @param {Uint8Array | string} input */
function fromText(input) {
  if (typeof input === 'string') return fromUtf8(input);
  if (isBytes(input)) return input;
  throw new TricryptError('ERR_TC_TYPE', 'Input must be an string, Buffer or Uint8Array');
}

/**
 * @param {Parameter | undefined} parameter
 * @param {string} name
 * @param {number} least
 * @param {number} most
 */
function toParameter(parameter, name, least, most) {
  if (!parameter) return undefined;
  const bytes = fromNumbers(parameter, name);
  if (lengthOf(bytes) >= least && lengthOf(bytes) <= most) return bytes;
  const expected = least === most ? least : `${least} to ${most}`;
  throw new TricryptError('ERR_TC_LENGTH', `Illegal ${name}, expected ${expected} bytes`);
}

/**
 * @param {number} width The most bytes of a digest or a key.
 * @param {number | undefined} outlen
 * @param {Parameter} [key]
 * @param {Parameter} [salt]
 * @param {Parameter} [personal]
 */
function toOptions(width, outlen, key, salt, personal) {
  const length = Number(outlen);
  if (!Number.isInteger(length) || length < 1 || length > width) {
    throw new TricryptError('ERR_TC_OPTION', `Illegal output length, expected 0 < length <= ${width}`);
  }
  return {
    length,
    key: toParameter(key, 'key', 1, width),
    salt: toParameter(salt, 'salt', 16, 16),
    personalization: toParameter(personal, 'personal', 16, 16),
  };
}

/**
 * @param {Uint8Array | string} input
 * @param {Parameter} [key]
 * @param {number | null} [outlen]
 * @param {Uint8Array | string | null} [salt]
 * @param {Uint8Array | string | null} [personal]
 */
function digestB(input, key, outlen, salt, personal) {
  const options = toOptions(
    64,
    outlen || 64,
    key,
    salt ? fromText(salt) : null,
    personal ? fromText(personal) : null,
  );
  return hashes.blake2b(fromText(input), options);
}

/**
 * @param {Uint8Array | string} input
 * @param {Parameter} [key]
 * @param {number | null} [outlen]
 */
function digestS(input, key, outlen) {
  return hashes.blake2s(fromText(input), toOptions(32, outlen || 32, key));
}

/** @typedef {Context & { outlen: number }} HashContext What `Init` gives, by a name that users can import. */

/** @type {(...args: Parameters<typeof digestB>) => Uint8Array<ArrayBuffer>} */
const blake2b = (...args) => new Uint8Array(digestB(...args));

/** @type {(...args: Parameters<typeof digestB>) => string} */
const blake2bHex = (...args) => toText(digestB(...args), 'hex');

/** @type {(outlen: number, key?: Parameter, salt?: Parameter, personal?: Parameter) => HashContext} */
const blake2bInit = (outlen, key, salt, personal) =>
  new Context(hashes.blake2b, toOptions(64, outlen, key, salt, personal));

/** @type {(ctx: HashContext, input: ArrayLike<number>) => void} */
const blake2bUpdate = (ctx, input) => {
  Context.hasherOf(ctx, hashes.blake2b).update(fromNumbers(input, 'input'));
};

/** @type {(ctx: HashContext) => Uint8Array<ArrayBuffer>} */
const blake2bFinal = (ctx) => new Uint8Array(Context.hasherOf(ctx, hashes.blake2b).digest());

/** @type {(...args: Parameters<typeof digestS>) => Uint8Array<ArrayBuffer>} */
const blake2s = (...args) => new Uint8Array(digestS(...args));

/** @type {(...args: Parameters<typeof digestS>) => string} */
const blake2sHex = (...args) => toText(digestS(...args), 'hex');

/** @type {(outlen: number, key?: Parameter) => HashContext} */
const blake2sInit = (outlen, key) => new Context(hashes.blake2s, toOptions(32, outlen, key));

/** @type {(ctx: HashContext, input: ArrayLike<number>) => void} */
const blake2sUpdate = (ctx, input) => {
  Context.hasherOf(ctx, hashes.blake2s).update(fromNumbers(input, 'input'));
};

/** @type {(ctx: HashContext) => Uint8Array<ArrayBuffer>} */
const blake2sFinal = (ctx) => new Uint8Array(Context.hasherOf(ctx, hashes.blake2s).digest());

module.exports = {
  blake2b,
  blake2bHex,
  blake2bInit,
  blake2bUpdate,
  blake2bFinal,
  blake2s,
  blake2sHex,
  blake2sInit,
  blake2sUpdate,
  blake2sFinal,
};
