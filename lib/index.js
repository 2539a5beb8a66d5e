'use strict';

const { info } = require('./info');
const { TricryptError } = require('./internal/errors');

/** @param {string} name */
const part = (name) => {
  try {
    require.resolve(name);
  } catch {
    return {};
  }
  return require(name);
};

const { EdwardsPoint: Point, scalar, ...groups } = part('./groups');
const { toX25519PublicKey, toX25519SecretKey, ...exchange } = part('./groups/key-exchange');
const signatures = part('./signatures');

module.exports = {
  info,
  TricryptError,
  ...part('./hashes'),
  ...signatures,
  ed25519: { ...signatures.ed25519, Point, scalar, toX25519PublicKey, toX25519SecretKey },
  ...part('./signatures/slh-dsa'),
  ...groups,
  ...exchange,
  ...part('./groups/fields'),
  ...part('./equihash'),
};
