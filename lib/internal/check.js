'use strict';

// Checks of arguments and options. A getter may change any other argument, so callers read options and arrays
// first and check bytes last.

const { fromUtf8 } = require('../platform');
const { isBytes, lengthOf, isDetached } = require('./bytes');
const { TricryptError } = require('../errors');

/** @type {Readonly<Record<string, undefined>>} */
const NO_OPTIONS = Object.freeze(Object.create(null));

/**
 * Names a value's type without showing the value, which could be a key.
 * @param {unknown} value
 * @returns {string}
 */
function describe(value) {
  if (value === null || value === undefined) return String(value);
  if (typeof value !== 'object') return `a ${typeof value}`;
  const tag = Object.prototype.toString.call(value).slice('[object '.length, -1);
  return `${/^[AEIO]/.test(tag) ? 'an' : 'a'} ${tag}`;
}

/**
 * @param {unknown} value Something that is not usable bytes.
 * @param {string} name
 * @returns {TricryptError}
 */
function notBytes(value, name) {
  let message = `${name} must be a Uint8Array, not ${describe(value)}`;
  if (typeof value === 'string') message += ": use Buffer.from(text, 'utf8') or Buffer.from(text, 'hex')";
  if (isBytes(value)) message = `${name} is a view of memory that was transferred or has shrunk`;
  return new TricryptError('ERR_TC_TYPE', message);
}

/**
 * @param {unknown} value
 * @returns {number} The length of usable bytes, or -1 for anything else.
 */
function measureBytes(value) {
  if (!isBytes(value)) return -1;
  const length = lengthOf(value);
  return length === 0 && isDetached(value) ? -1 : length;
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {number} [min] The least length allowed.
 * @param {number} [max] The greatest; by default `min`, if that is given.
 * @returns {number} The length.
 */
function checkBytes(value, name, min, max = min) {
  const length = measureBytes(value);
  if (length < 0) throw notBytes(value, name);
  if (min !== undefined && max !== undefined && (length < min || length > max)) {
    const expected = min === max ? min : max === Infinity ? `at least ${min}` : `${min} to ${max}`;
    throw new TricryptError('ERR_TC_LENGTH', `${name} must be ${expected} bytes, not ${length}`);
  }
  return length;
}

/**
 * Reads a label (a personalization, context, dst or info), which may be bytes or UTF-8 text.
 * @param {unknown} value
 * @param {string} name
 * @param {number} [min]
 * @param {number} [max]
 * @returns {Uint8Array}
 */
function toLabel(value, name, min, max) {
  // Text has at least as many bytes as characters, so there is no need to encode it to refuse it.
  if (typeof value === 'string' && value.length > (max ?? min ?? Infinity)) {
    throw new TricryptError('ERR_TC_LENGTH', `${name} must be at most ${max ?? min} bytes`);
  }
  const bytes = typeof value === 'string' ? fromUtf8(value) : value;
  checkBytes(bytes, name, min, max);
  return /** @type {Uint8Array} */ (bytes);
}

/**
 * @param {number} size
 * @param {string} what Such as "the number of leaves".
 * @param {number} limit
 */
function checkLimit(size, what, limit) {
  if (size > limit) throw new TricryptError('ERR_TC_LIMIT', `${what} is ${size}, past the limit of ${limit}`);
}

/**
 * Reads a label whose length has a limit of ours, rather than a size that its algorithm fixes.
 * @param {unknown} value
 * @param {string} name
 * @param {number} min
 * @param {number} limit
 * @returns {Uint8Array}
 */
function toLongLabel(value, name, min, limit) {
  if (typeof value === 'string') checkLimit(value.length, `the length of ${name}`, limit);
  const bytes = toLabel(value, name, min, Infinity);
  checkLimit(lengthOf(bytes), `the length of ${name}`, limit);
  return bytes;
}

/**
 * Reads each element of an array once.
 * @template T
 * @param {readonly T[]} value
 * @param {string} name
 * @param {number} limit The most elements allowed.
 * @returns {T[]} A plain copy.
 */
function readArray(value, name, limit) {
  if (!Array.isArray(value))
    throw new TricryptError('ERR_TC_TYPE', `${name} must be an array, not ${describe(value)}`);
  const count = value.length;
  checkLimit(count, `the length of ${name}`, limit);
  const copy = new Array(count);
  for (let i = 0; i < count; i++) copy[i] = value[i];
  return copy;
}

/**
 * Refuses anything but a plain object of known options. It reads none of their values.
 * @template {object} T
 * @param {T} options
 * @param {readonly string[]} known
 * @param {string} [name]
 * @returns {T}
 */
function checkOptionNames(options, known, name = 'options') {
  // A Map, an array, bytes or a bare AbortSignal in this place would otherwise pass for "no options".
  if (Object.prototype.toString.call(options) !== '[object Object]') {
    throw new TricryptError('ERR_TC_TYPE', `${name} must be a plain object, not ${describe(options)}`);
  }
  for (const key in options) {
    if (known.includes(key)) continue;
    const hint = known.length > 0 ? `the known ones are ${known.join(', ')}` : 'this function takes none';
    throw new TricryptError('ERR_TC_OPTION', `unknown option ${JSON.stringify(key)}: ${hint}`);
  }
  return options;
}

/**
 * Reads each known option once, and refuses unknown ones.
 * @template {object} T
 * @param {T | undefined} options
 * @param {readonly string[]} known
 * @param {string} [name] For an object inside the options, such as `tree`.
 * @returns {Readonly<Partial<T>>} A plain copy.
 */
function readOptions(options, known, name = 'options') {
  if (options === undefined) return /** @type {Partial<T>} */ (NO_OPTIONS);
  checkOptionNames(options, known, name);
  /** @type {Record<string, unknown>} */
  const copy = {};
  for (let i = 0; i < known.length; i++)
    copy[known[i]] = /** @type {Record<string, unknown>} */ (options)[known[i]];
  return /** @type {Partial<T>} */ (copy);
}

/**
 * For a function that makes a key or a scheme, and so might be given the options of the calls that use it.
 * @param {unknown} extra Its next argument. The index that `Array.prototype.map` passes is let by.
 */
function refuseOptions(extra) {
  if (typeof extra !== 'object' || extra === null) return;
  throw new TricryptError('ERR_TC_OPTION', 'options go to each call that signs or verifies, not here');
}

/**
 * Checks a numeric option.
 * @param {unknown} value
 * @param {string} name
 * @param {number} min
 * @param {number} max
 * @returns {number}
 */
function checkInteger(value, name, min, max) {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  const given = typeof value === 'number' ? value : describe(value);
  throw new TricryptError(
    'ERR_TC_OPTION',
    `${name} must be a whole number from ${min} to ${max}, not ${given}`,
  );
}

/**
 * Checks an option that is one of a few names.
 * @param {unknown} value
 * @param {string} name
 * @param {readonly string[]} choices
 * @returns {number} Its index in `choices`.
 */
function checkChoice(value, name, choices) {
  const index = choices.indexOf(/** @type {string} */ (value));
  if (index < 0) throw new TricryptError('ERR_TC_OPTION', `${name} must be one of ${choices.join(', ')}`);
  return index;
}

/**
 * Checks an option that is on or off.
 * @param {unknown} value
 * @param {string} name
 * @returns {boolean} False by default.
 */
function checkFlag(value, name) {
  if (value === undefined || typeof value === 'boolean') return value === true;
  throw new TricryptError('ERR_TC_OPTION', `${name} must be true or false, not ${describe(value)}`);
}

module.exports = {
  describe,
  notBytes,
  measureBytes,
  checkBytes,
  toLabel,
  toLongLabel,
  checkLimit,
  readArray,
  checkOptionNames,
  readOptions,
  refuseOptions,
  checkInteger,
  checkChoice,
  checkFlag,
};
