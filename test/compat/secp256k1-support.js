'use strict';

// What the tests of the drop-ins for secp256k1 and tiny-secp256k1 share.

const { CURVES, toBytes, toNumber } = require('../ecdsa/support');
const { hex } = require('../support');

const { n: N, p: P } = CURVES.find(({ name }) => name === 'secp256k1');

/** The same value with `change` applied to all the bytes in it. */
function mapBytes(value, change) {
  if (value instanceof Uint8Array) return change(value);
  if (Array.isArray(value)) return value.map((item) => mapBytes(item, change));
  if (Object.prototype.toString.call(value) !== '[object Object]') return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapBytes(item, change)]));
}

/** What a call gives or throws, and which of its arguments it returns, if any. */
function outcomeOf(call, args, show = hex) {
  try {
    const result = call(...args);
    const bytes = result?.signature ?? result;
    return { result: mapBytes(result, show), sameAs: bytes instanceof Uint8Array ? args.indexOf(bytes) : -1 };
  } catch (error) {
    return { error: `${error.name}: ${error.message}` };
  }
}

module.exports = { N, P, toBytes, toNumber, mapBytes, outcomeOf };
