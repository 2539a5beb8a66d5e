'use strict';

// The one list of the library's moduli. The generated constants, the field tests and the bounds checker follow it.

const BLS_Z = -0xd201000000010000n;
const BLS_ORDER = BLS_Z ** 4n - BLS_Z ** 2n + 1n;
const BN_Z = 4965661367192848881n;
const BN_ORDER = 36n * BN_Z ** 4n + 36n * BN_Z ** 3n + 18n * BN_Z ** 2n + 6n * BN_Z + 1n;

/**
 * A curve's field has `p` elements, and its base point has `order`. Only a `cofactor` that is a power
 * of two is listed.
 * RFC 8032, sections 5.1 and 5.2; SEC 2, sections 2.4.1 and 2.4.2; Barreto, Lynn and Scott 2002; Barreto and
 * Naehrig 2005.
 * @type {Record<string, { p: bigint, order: bigint, cofactor?: bigint }>}
 */
const CURVES = {
  25519: { p: 2n ** 255n - 19n, order: 2n ** 252n + 27742317777372353535851937790883648493n, cofactor: 8n },
  448: {
    p: 2n ** 448n - 2n ** 224n - 1n,
    order: 2n ** 446n - 13818066809895115352007386748515426880336692474882178609894547503885n,
    cofactor: 4n,
  },
  secp256k1: {
    p: 2n ** 256n - 2n ** 32n - 977n,
    order: 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141n,
  },
  p256: {
    p: 2n ** 256n - 2n ** 224n + 2n ** 192n + 2n ** 96n - 1n,
    order: 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n,
  },
  bls12_381: { p: ((BLS_Z - 1n) ** 2n * BLS_ORDER) / 3n + BLS_Z, order: BLS_ORDER },
  bn254: { p: BN_ORDER + 6n * BN_Z ** 2n, order: BN_ORDER },
};

/** The primes that have a Montgomery field. */
const MONTGOMERY = {
  secp256k1_p: CURVES.secp256k1.p,
  secp256k1_order: CURVES.secp256k1.order,
  p256_p: CURVES.p256.p,
  p256_order: CURVES.p256.order,
  bls12_381_p: CURVES.bls12_381.p,
  bn254_p: CURVES.bn254.p,
  bn254_order: CURVES.bn254.order,
};

/** Those of them that also have vector fields. */
const MONTGOMERY_IN_LANES = ['bls12_381_p', 'bn254_p', 'bn254_order'];

/** Primes for the tests alone, in the shapes that those above leave out. */
const MONTGOMERY_IN_TESTS = {
  five_words: 2n ** 257n - 93n,
  six_full_words: 2n ** 384n - 2n ** 128n - 2n ** 96n + 2n ** 32n - 1n,
  seven_full_words: CURVES[448].p,
};

/**
 * Where a Montgomery field's constants are, in deps/tricrypt.
 * @param {string} name
 */
const modulusHeader = (name) =>
  name in MONTGOMERY ? `src/field/montgomery/moduli/${name}.h` : `test/fields/moduli/${name}.h`;

module.exports = { BLS_Z, BN_Z, CURVES, MONTGOMERY, MONTGOMERY_IN_LANES, MONTGOMERY_IN_TESTS, modulusHeader };
