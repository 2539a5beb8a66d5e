'use strict';

const { binding } = require('../internal/binding');
const { checkBytes, readOptions } = require('../internal/check');
const { TricryptError, Status, checkStatus } = require('../errors');
const { takeScratch } = require('../internal/scratch');
const {
  FORMATS,
  FORMATS_WITH_ID,
  FORMAT_IDS,
  MAX_STRICT_SIZE,
  WRITTEN_FORMATS,
  checkFormat,
} = require('./options');

/** @type {Partial<Record<import('./options').EcdsaFormat, number>>} */
const FIXED_SIZES = { compact: 64, recoverable: 65, ethereum: 65 };

/**
 * @param {import('./keys').Curve} curve
 * @param {Uint8Array} signature
 * @param {import('./options').EcdsaConvertOptions | undefined} options
 * @returns {import('../platform/types').Bytes}
 */
function convertSignature(curve, signature, options) {
  const read = readOptions(options, ['from', 'to']);
  const from = checkFormat(read.from, 'from', FORMATS);
  const to = checkFormat(read.to, 'to', WRITTEN_FORMATS);
  if (FORMATS_WITH_ID.includes(to) && !FORMATS_WITH_ID.includes(from)) {
    throw new TricryptError('ERR_TC_OPTION', `the format ${to} has a recovery id, which ${from} lacks`);
  }
  const length = checkBytes(signature, 'signature', FIXED_SIZES[from]);
  const result =
    from === 'der' && length > MAX_STRICT_SIZE
      ? Status.ENCODING
      : binding.ecdsaConvertSignature(curve.id, FORMAT_IDS[to], signature, FORMAT_IDS[from]);
  if (result !== Status.ENCODING) return takeScratch(checkStatus(result));
  const orId = from === 'recoverable' && to === 'ethereum' ? ', or its recovery id is above 1' : '';
  throw new TricryptError('ERR_TC_ENCODING', `signature is malformed or out of range as ${from}${orId}`);
}

module.exports = { convertSignature };
