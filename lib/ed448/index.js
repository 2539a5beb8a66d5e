'use strict';

// The entry point tricrypt/ed448.

const { fromHex } = require('../platform');
const { defineFamily } = require('../edwards/family');
const { defineField } = require('../edwards/fields');
const { defineKeyExchange } = require('../edwards/key-exchange');
const { info } = require('../info');
const { binding } = require('../internal/binding');
const { TricryptError } = require('../errors');

/**
 * @import { ContextOption } from '../edwards/eddsa'
 * @import { Ed448SigningKeyClass, Scheme } from '../edwards/family'
 */

const { ED448, ED448_PH } = binding.constants;

const withShake256 = defineFamily({
  name: 'ed448',
  id: ED448,
  keySize: 57,
  cost: 4,
  keyObjects: {
    type: 'ed448',
    pkcs8Prefix: fromHex('3047020100300506032b6571043b0439'),
    spkiPrefix: fromHex('3043300506032b6571033a00'),
  },
});

/**
 * Ed448 (RFC 8032).
 * @type {Scheme<ContextOption, ContextOption, Ed448SigningKeyClass>}
 */
const ed448 = withShake256({ id: ED448, optionNames: ['context'] });

/**
 * Ed448 over the SHAKE256 of the message. Pass the message itself.
 * @type {Scheme<ContextOption, ContextOption, Ed448SigningKeyClass>}
 */
const ed448ph = withShake256({ id: ED448_PH, optionNames: ['context'], prehashed: true });

/** Key exchange on Curve448 (RFC 7748). Keys and secrets are 56 bytes. */
const x448 = defineKeyExchange('x448', 56);

/** The field of Curve448, with elements of 56 bytes. */
const field448 = defineField(2n ** 448n - 2n ** 224n - 1n, 56);

module.exports = { ed448, ed448ph, x448, field448, info, TricryptError };
