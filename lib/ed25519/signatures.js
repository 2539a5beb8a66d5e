'use strict';

const { fromHex } = require('../platform');
const { defineFamily } = require('../edwards/family');
const { binding } = require('../internal/binding');

/**
 * @import { ContextOption, RulesOption } from '../edwards/eddsa'
 * @import { Blake2bSigningKeyClass, Ed25519SigningKeyClass, Scheme } from '../edwards/family'
 * @import { VerifyingKeyClass } from '../internal/keys/verifying-key'
 */

const { ED25519, ED25519_CTX, ED25519_PH, ED25519_BLAKE2B } = binding.constants;

const withSha512 = defineFamily({
  name: 'ed25519',
  id: ED25519,
  keySize: 32,
  cost: 1,
  keyObjects: {
    type: 'ed25519',
    pkcs8Prefix: fromHex('302e020100300506032b657004220420'),
    spkiPrefix: fromHex('302a300506032b6570032100'),
  },
});
const withBlake2b = defineFamily({ name: 'ed25519Blake2b', id: ED25519_BLAKE2B, keySize: 32, cost: 1 });

/** @type {Scheme<Record<string, never>, RulesOption, Ed25519SigningKeyClass>} */
const ed25519 = withSha512({ id: ED25519, optionNames: ['rules'] });

/**
 * Ed25519 with a context.
 * @type {Scheme<ContextOption, ContextOption & RulesOption, Ed25519SigningKeyClass>}
 */
const ed25519ctx = withSha512({ id: ED25519_CTX, optionNames: ['context', 'rules'] });

/**
 * Ed25519 over the SHA-512 of the message. Pass the message itself.
 * @type {Scheme<ContextOption, ContextOption & RulesOption, Ed25519SigningKeyClass>}
 */
const ed25519ph = withSha512({ id: ED25519_PH, optionNames: ['context', 'rules'], prehashed: true });

/**
 * Nano's Ed25519, with BLAKE2b in place of SHA-512, verified by the `legacy` rules unless told otherwise.
 * @type {Scheme<Record<string, never>, RulesOption, Blake2bSigningKeyClass, VerifyingKeyClass>}
 */
const ed25519Blake2b = withBlake2b({ id: ED25519_BLAKE2B, optionNames: ['rules'] });

module.exports = { ed25519, ed25519ctx, ed25519ph, ed25519Blake2b };
