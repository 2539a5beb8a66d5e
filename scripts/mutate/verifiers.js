'use strict';

// Where each verifier's checks are, and its tests, quickest first. `redundant` names the checks that no verdict
// depends on, each with its reason.

const C = 'deps/tricrypt/src';
const UNIT = 'deps/tricrypt/test/unit';
const REFUSALS = `${UNIT}/refusals.c`;

const RULE_IGNORED = [/\b[\w.>-]*rules & TC_RULE_\w+/g, false];
const EQUAL_WEIGHTS = [/\bi == 0(?= \?)/g, true];

/** These choose what a batch does next, and judge nothing. */
const BATCH_SCHEDULING = ['has_failed', 'should_sum', 'has_steps_left', 'must_absorb', 'tc_batch_step'];

const SAVES_A_COPY = 'C refuses the same, but only after the bytes may have been copied';

const NO_POINT = [/(?<=if \().+(?=\) return TC_POINT_INVALID)/g, false];
const SCALARS_STAY_ZERO = 'the scalars stay zero, so the sum is the identity, which is refused';
const S_PLUS_N = 'only a valid s below 2^129 has a second encoding, and nobody can find one';
const SUBGROUP_IGNORED = [/\bTC_REQUIRE_SUBGROUP\b/g, false];
const LOOP_TESTS_NOTHING = [/(?<=test_q = )true/g, false];
const ONLY_WORDS = 'reading the members fails too, with a worse message';

const KEY_UNCHECKED = [/TC_BLS_KEY_CHECKS/g, false];
const NO_SIGNATURE = 'a refused signature is left as the identity, which fits no single key';

const VERIFIERS = [
  {
    name: 'eddsa',
    sources: {
      [`${C}/schemes/eddsa/eddsa_suite.c`]: { only: ['tc_eddsa_suite_init'] },
      [`${C}/schemes/eddsa/eddsa_rules.c`]: { except: ['is_small'], also: [RULE_IGNORED] },
      [`${C}/schemes/eddsa/eddsa_verify.c`]: {
        also: [RULE_IGNORED, [/(?<=valid\[i\] =\s+)suite[^;]+/g, true]],
      },
      [`${C}/schemes/eddsa/eddsa_prepare.c`]: { also: [RULE_IGNORED, EQUAL_WEIGHTS] },
      [`${C}/schemes/eddsa/eddsa_batch.c`]: { except: ['prefers_sum'] },
      [`${C}/schemes/batch/batch.c`]: { except: BATCH_SCHEDULING },
      [`${C}/schemes/batch/batch_search.c`]: { also: [[/s->scheme->is_zero\([^)]+\)/g, true]] },
      'src/batch.h': { only: ['Run'], also: [[/tc_batch_all_valid\([^)]+\)/g, true]] },
      'lib/internal/batch/run.js': { only: ['invalidIndices'], also: [[/isValid\(verdicts\[i\]\)/g, true]] },
    },
    tests: [
      REFUSALS,
      `${UNIT}/eddsa.c`,
      `${UNIT}/eddsa_positions.c`,
      `${UNIT}/eddsa_claims.c`,
      'test/signatures/rules.test.js',
      'test/signatures/batch.test.js',
      'test/signatures/with-hash.test.js',
    ],
    redundant: {},
  },
  {
    name: 'ecdsa',
    sources: {
      [`${C}/schemes/ecdsa/der.c`]: {},
      [`${C}/schemes/ecdsa/ec_encoding.c`]: {
        except: ['tc_ec_engine', 'tc_ec_kernel', 'tc_ec_is_zero'],
        also: [NO_POINT, [/(?<=return ).+validate_vartime\(point\)/g, true]],
      },
      [`${C}/schemes/ecdsa/ecdsa_signature.c`]: { except: ['tc_ecdsa_lower_s', 'has_zero'] },
      [`${C}/schemes/ecdsa/ecdsa_verify.c`]: { also: [NO_POINT] },
      [`${C}/schemes/ecdsa/ecdsa_batch.c`]: { also: [NO_POINT, [/(?<=valid\[i\] =\s+)batch[^;]+/g, true]] },
    },
    tests: [
      `${UNIT}/ec_keys.c`,
      `${UNIT}/ecdsa.c`,
      'test/ecdsa/arguments.test.js',
      'test/ecdsa/peers.test.js',
    ],
    redundant: {
      'tc_der_read_strict: der.size > sizeof strict': 'it spares reading what cannot equal a strict encoding',
      'tc_der_read_strict: !tc_der_read_lax(compact, der)': 'the lax reader takes every strict encoding',
      'verify: !read_equation(suite, &equation, signature, message, false)': SCALARS_STAY_ZERO,
      'tc_ecdsa_recover: !read_equation(&suite, &equation, item->signature, item->message, true)':
        SCALARS_STAY_ZERO,
    },
  },
  {
    name: 'schnorr',
    sources: {
      [`${C}/schemes/schnorr/schnorr_verify.c`]: {},
      [`${C}/schemes/schnorr/schnorr_batch.c`]: {
        except: ['prefers_sum'],
        also: [[/(?<=valid\[i\] = )[^;]+/g, true]],
      },
    },
    tests: [`${UNIT}/ecdsa.c`, 'test/ecdsa/schnorr.test.js'],
    redundant: {
      'verify: !tc_ec_read_scalar(&tc_order_secp256k1, &s, signature.data + SIZE)': S_PLUS_N,
      'admit_items: !tc_ec_read_scalar(batch->engine->order, &next->s, items[i].signature.data + SIZE)':
        S_PLUS_N,
    },
  },
  {
    name: 'bls',
    sources: {
      [`${C}/schemes/bls/bls_suite.c`]: { also: [LOOP_TESTS_NOTHING] },
      [`${C}/schemes/bls/bls_verify.c`]: { also: [KEY_UNCHECKED, SUBGROUP_IGNORED] },
      [`${C}/schemes/bls/bls_distinct.c`]: { also: [KEY_UNCHECKED] },
      [`${C}/schemes/bls/bls_prepare.c`]: {
        except: ['is_committee'],
        also: [
          KEY_UNCHECKED,
          [/!run->summed|!tc_point_is_identity\([^)]+\)/g, true],
          [/(?<=if \()batch->long_committee_valid/g, true],
          [/!tc_bls_add_signers\([^)]+\)/g, false],
        ],
      },
      [`${C}/schemes/bls/bls_batch.c`]: { except: ['prefers_sum'] },
    },
    tests: [`${UNIT}/bls.c`, 'test/bls/api.test.js', 'test/bls/batch.test.js'],
    redundant: {
      'tc_bls_verify: fault != TC_POINT_VALID': NO_SIGNATURE,
      'read_signatures: batch->faults[i] != TC_POINT_VALID': NO_SIGNATURE,
      'read_key: tc_point_decode_vartime(bls->keys, key, signers->first, TC_FORM_COMPRESSED, 0) == TC_POINT_VALID':
        'a refused key is left as the identity, which is refused',
      'tc_bls_read_signers: count > 1': 'no keys add up to the identity, which is refused',
      'tc_bls_read_signatures: fits': 'it guards memory, and only the library makes a parsed signature',
      'tc_bls_equation_pairs: true': 'nobody can find a point outside G2 whose Miller value fits an equation',
      'tc_bls_check_distinct: !hash_messages(bls, &room, pairs + done, taken, seen)':
        'the messages then have no points, so the product is wrong',
      'read_keys: number < known': 'it spares reading a key again',
    },
  },
  {
    name: 'groth16',
    sources: {
      [`${C}/schemes/groth16/groth16_verify.c`]: { also: [SUBGROUP_IGNORED, LOOP_TESTS_NOTHING] },
      [`${C}/schemes/groth16/groth16_batch.c`]: {
        except: ['prefers_sum'],
        also: [[/(?<=batch->key, )true/g, false]],
      },
      [`${C}/schemes/groth16/groth16_key.c`]: {
        except: ['is_in_g2', 'prepare_ic', 'tc_groth16_key_in'],
        also: [SUBGROUP_IGNORED, [/(?<=if \().+(?=\)\s+return refuse)/g, false]],
      },
      [`${C}/schemes/groth16/pairing_check.c`]: { also: [SUBGROUP_IGNORED, LOOP_TESTS_NOTHING] },
      'lib/pairing/groth16-snarkjs.js': {
        only: ['readNumber', 'checkArray', 'write', 'checkProtocol', 'writeProof', 'readKey'],
        also: [[/DECIMAL.test\(value\)|Array.isArray\(value\)|value.length === length/g, true]],
      },
      'lib/pairing/groth16-claim.js': { only: ['copyExactly', 'writeInputs'] },
    },
    tests: [
      `${UNIT}/groth16.c`,
      ...['proofs', 'keys', 'pairing-check', 'batch'].map((part) => `test/groth16/${part}.test.js`),
    ],
    redundant: {
      'locate_in_one_part: rest.size < count_size': 'it guards memory, and what is left is no whole point',
      "checkProtocol: typeof object !== 'object'": ONLY_WORDS,
      'checkProtocol: object === null': ONLY_WORDS,
    },
  },
  {
    name: 'merkle',
    sources: {
      [`${C}/hash/merkle.c`]: { except: ['is_bitcoin', 'is_odd_one', 'has_equal_siblings'] },
      'lib/hashes/merkle.js': { only: ['verify'] },
    },
    tests: [REFUSALS, 'test/hashes/merkle.test.js'],
    redundant: { 'verify: tree & BITCOIN && lengthOf(leaf) > NODE': SAVES_A_COPY },
  },
  {
    name: 'slh-dsa',
    sources: {
      [`${C}/schemes/slhdsa/slh_verify.c`]: {},
      [`${C}/schemes/slhdsa/slh_batch.c`]: { only: ['is_well_formed'] },
      [`${C}/schemes/slhdsa/slh_message.c`]: { only: ['tc_slh_message_is_valid'] },
      'src/calls/slh_dsa.cc': { only: ['Verify'] },
      'lib/slh-dsa/scheme.js': {
        only: ['checkVerifying'],
        also: [[/(signatureLength|keyLength) > sizes\.\w+|lengthOf\(checked.context\) > \w+/g, false]],
      },
    },
    tests: [REFUSALS, 'test/slh-dsa/api.test.js', 'test/slh-dsa/verify-async.test.js'],
    redundant: {
      'is_well_formed: tc_slh_message_is_valid(&message)':
        'only JavaScript starts this batch, and it refuses a long context and makes the prehash itself',
      'checkVerifying: signatureLength > sizes.signature': SAVES_A_COPY,
      'checkVerifying: keyLength > sizes.publicKey': SAVES_A_COPY,
      'checkVerifying: lengthOf(checked.context) > MAX_CONTEXT_SIZE': SAVES_A_COPY,
    },
  },
  {
    name: 'equihash',
    sources: {
      [`${C}/equihash/equihash_verify.c`]: {},
      [`${C}/equihash/equihash_indices.c`]: { only: ['tc_equihash_measure', 'tc_equihash_unpack'] },
      [`${C}/equihash/equihash_block.c`]: {},
      'lib/equihash/solution.js': { only: ['verify'] },
      'lib/equihash/share.js': {
        also: [
          [/work <= \w+|latest.target <= powLimit/g, true],
          [/(?<=if \()fault(?=\))/g, false],
        ],
      },
      'lib/equihash/header.js': {
        only: ['locateSolution'],
        also: [[/solutionSize !== Status.ENCODING/g, true]],
      },
      'lib/equihash/block.js': {
        only: ['verifyBlockHeader', 'findInvalidBlockHeadersAsync'],
        also: [[/faults\[index\] !== 0/g, false]],
      },
    },
    tests: [
      REFUSALS,
      'test/equihash/edges.test.js',
      'test/equihash/block.test.js',
      'test/equihash/share.test.js',
      'test/equihash/verify.test.js',
    ],
    redundant: { 'tc_equihash_measure: n > 512': 'the bounds on k and on a digit keep n to 390' },
  },
  {
    name: 'oprf',
    sources: {
      [`${C}/schemes/oprf/oprf_proof.c`]: { except: ['write_proof', 'prove'] },
      [`${C}/schemes/oprf/oprf_suite.c`]: { only: ['tc_oprf_check', 'tc_oprf_decode'] },
      'lib/ed25519/oprf-steps.js': { only: ['verify'], also: [[/status === Status.ENCODING/g, false]] },
    },
    tests: [REFUSALS, `${UNIT}/oprf_forgeries.c`, 'test/groups/oprf.test.js'],
    redundant: {},
  },
];

module.exports = { VERIFIERS };
