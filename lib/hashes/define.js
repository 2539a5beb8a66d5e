'use strict';

// The one shape that every hash has.

const { allocate } = require('../internal/bytes');
const { checkBytes, readOptions } = require('../internal/check');
const { onFirstUse } = require('../internal/modules');
const { checkSignal } = require('../internal/signals');
const { hashMany } = require('./batch');
const { wrapState } = require('./hasher');
const { readMessages } = require('./messages');
const { readHashOptions, toSettings } = require('./options');
const { algorithms } = require('./registry');
const { start, hashInto } = require('./request');

const files = onFirstUse(() => require('./file'));
const streams = onFirstUse(() => require('./stream'));

/** @import { Bytes, Path, Signal } from '../platform/types' */

/**
 * @typedef {import('./options').Algorithm} Algorithm
 * @typedef {import('./options').HashOptions} HashOptions
 * @typedef {import('./hasher').Hasher} Hasher
 * @typedef {import('./read-source').Source} Source
 */

/**
 * @template Options
 * @typedef {object} HashMembers
 * @property {<Out extends Uint8Array>(out: Out, data: Uint8Array, options?: Partial<Options>) => Out} into
 *   Fills `out`, whose size is the digest length.
 * @property {(...options: Last<Options>) => Hasher} create Starts a hash that takes its message in pieces.
 * @property {((messages: Uint8Array, options: Options & { itemLength: number }) => Bytes) &
 *   ((messages: readonly Uint8Array[], ...options: Last<Options>) => Bytes)} many
 *   The digests of all the messages, back to back. One `Uint8Array` may hold messages of `itemLength` bytes each.
 * @property {(path: Path, ...options: Last<Options & { signal?: Signal }>) => Promise<Bytes>} file
 *   A file's digest, computed in the background.
 * @property {(source: Source, ...options: Last<Options & { signal?: Signal }>) => Promise<Bytes>} stream
 *   The digest of all the chunks of a stream, or of any other iterable. It can end a `pipeline`.
 */

/**
 * @template Options
 * @typedef {{} extends Options ? [options?: Options] : [options: Options]} Last The last parameter, which may be
 *   left out unless one of the options is required.
 */

/**
 * @template {keyof HashOptions} Names
 * @typedef {[Names] extends [never] ? { length?: undefined } : Pick<HashOptions, Names>} OptionsNamed
 */

/**
 * @template {keyof HashOptions} [Names=keyof HashOptions] The options that it takes.
 * @typedef {((data: Uint8Array, options?: OptionsNamed<Names>) => Bytes) & HashMembers<OptionsNamed<Names>>} Hash
 */

/**
 * @template {keyof HashOptions} [Names=keyof HashOptions] The options that it takes.
 * @typedef {((data: Uint8Array, options: Pick<HashOptions, Names> & { length: number }) => Bytes)
 *   & HashMembers<Pick<HashOptions, Names> & { length: number }>} Xof A hash that has no default length.
 */

/**
 * @template {keyof HashOptions} [Names=never]
 * @param {string} name
 * @param {Algorithm & { known: readonly Names[] }} algorithm
 * @returns {Hash<Names>}
 */
function defineHash(name, algorithm) {
  const { known } = algorithm;
  const knownToMany = [...known, 'itemLength'];
  const knownToAsync = [...known, 'signal'];

  /**
   * @param {Uint8Array} data
   * @param {HashOptions} [options]
   */
  const hash = (data, options) => {
    const settings = toSettings(algorithm, readHashOptions(options, known));
    const size = checkBytes(data, 'data');
    const digest = allocate(settings.length);
    hashInto(settings, digest, data, size);
    return digest;
  };

  /** @type {HashMembers<HashOptions>} */
  const members = {
    into(out, data, options) {
      const settings = toSettings(algorithm, readHashOptions(options, known), true, out);
      hashInto(settings, out, data, checkBytes(data, 'data'));
      return out;
    },
    create(options) {
      const settings = toSettings(algorithm, readHashOptions(options, known));
      return wrapState(start(settings), settings.length);
    },
    /**
     * @param {readonly Uint8Array[] | Uint8Array} messages
     * @param {HashOptions & { itemLength?: number }} [options]
     */
    many(messages, options) {
      const given = readHashOptions(options, knownToMany);
      const itemLength = options?.itemLength;
      // An array's getters run before the key is checked, and those of `tree` before packed bytes are.
      const settings = itemLength === undefined ? undefined : toSettings(algorithm, given);
      return hashMany(
        readMessages(messages, 'messages', itemLength),
        settings ?? toSettings(algorithm, given),
      );
    },
    async file(path, options) {
      const given = readOptions(options, knownToAsync);
      return files().hashFile(path, toSettings(algorithm, given), given.signal);
    },
    async stream(source, options) {
      const given = readOptions(options, knownToAsync);
      const signal = checkSignal(given.signal);
      return streams().hashStream(source, toSettings(algorithm, given), signal);
    },
  };

  Object.defineProperty(hash, 'name', { value: name });
  algorithms.set(hash, algorithm);
  return /** @type {Hash<Names>} */ (Object.assign(hash, members));
}

module.exports = { defineHash };
