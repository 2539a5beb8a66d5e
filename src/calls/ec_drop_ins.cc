// The calls on secp256k1 that only lib/compat makes. Those that write to the scratch bytes answer with the
// size.
#include "calls/ec.h"
#include "family.h"
#include "schemes/ecdsa/drop_ins.h"
#include "schemes/ecdsa/nonce.h"

namespace tricrypt {
namespace {

constexpr tc_ec_curve kCurve = TC_SECP256K1;
using Scalar = In<TC_EC_SCALAR_SIZE>;
using Compact = In<TC_ECDSA_COMPACT_SIZE>;

Result IsScalar(Scalar bytes) { return tc_secp256k1_scalar_check(bytes.data); }
Result IsSecretKey(Scalar bytes) { return tc_ec_secret_key_check(kCurve, bytes.data); }
Result IsPublicKey(In<> bytes) { return tc_ec_public_key_check(kCurve, SpanOf(bytes)); }

Result IsSignature(Compact bytes) {
  return tc_secp256k1_scalar_check(bytes.data) && tc_secp256k1_scalar_check(bytes.data + TC_EC_SCALAR_SIZE);
}

// The next four work on the key in the scratch bytes, and so wipe them if they fail.
Result SecretOrStatus(Scratch result, tc_status status) {
  if (status != TC_OK) tc_wipe(result.data, TC_EC_SCALAR_SIZE);
  return SizeOrStatus(status, TC_EC_SCALAR_SIZE);
}

// Negating, adding and multiplying take any key modulo n, zero included.
Result NegateSecret(Scratch result, Scalar key) {
  if (!tc_secp256k1_scalar_reduce(result.data, key.data)) return TC_EC_SCALAR_SIZE;
  return SecretOrStatus(result, tc_ec_secret_key_negate(kCurve, result.data, result.data));
}

Result AddToSecret(Scratch result, Scalar key, Scalar tweak) {
  const bool nonzero = tc_secp256k1_scalar_reduce(result.data, key.data);
  return SecretOrStatus(result, tc_ec_secret_key_add(kCurve, result.data, nonzero ? result.data : tweak.data,
                                                     nonzero ? tweak.data : result.data));
}

Result MultiplySecret(Scratch result, Scalar key, Scalar tweak) {
  if (!tc_ec_secret_key_check(kCurve, tweak.data)) return TC_ERR_ENCODING;
  if (!tc_secp256k1_scalar_reduce(result.data, key.data)) return TC_EC_SCALAR_SIZE;
  return SecretOrStatus(result, tc_ec_secret_key_multiply(kCurve, result.data, result.data, tweak.data));
}

// A tweak may be zero, which has no negative among the keys, so this computes -(-key + tweak).
Result SubtractFromSecret(Scratch result, Scalar key, Scalar tweak) {
  tc_status status = tc_ec_secret_key_negate(kCurve, result.data, key.data);
  if (status == TC_OK) status = tc_ec_secret_key_add(kCurve, result.data, result.data, tweak.data);
  if (status == TC_OK) status = tc_ec_secret_key_negate(kCurve, result.data, result.data);
  return SecretOrStatus(result, status);
}

Result NegatePoint(Scratch result, U32 size, In<> point) {
  return SizeOrStatus(tc_ec_public_key_negate(kCurve, result.data, size, SpanOf(point)), size);
}

template <auto kTweak>
Result TweakPoint(Scratch result, U32 size, In<> point, Scalar tweak) {
  return SizeOrStatus(kTweak(kCurve, result.data, size, SpanOf(point), tweak.data), size);
}

// The library takes an array of spans, so the points go in groups, each with the sum so far.
Result SumPoints(Scratch result, U32 size, List points) {
  constexpr size_t kGroup = 64;
  uint8_t sum[TC_EC_UNCOMPRESSED_SIZE];
  tc_span terms[kGroup] = {};
  tc_status status = TC_ERR_LOW_ORDER;
  for (size_t next = 0; next < points.count() && status != TC_ERR_ENCODING;) {
    size_t count = 0;
    if (status == TC_OK) terms[count++] = {sum, sizeof sum};
    while (count < kGroup && next < points.count()) terms[count++] = points[next++];
    status = tc_ec_public_key_combine(kCurve, sum, sizeof sum, terms, count);
  }
  if (status != TC_OK) return status;
  return SizeOrStatus(tc_ec_public_key_convert(kCurve, result.data, size, {sum, sizeof sum}), size);
}

// libsecp256k1's ECDH: SHA-256 of the compressed point.
Result HashedSecret(Scratch result, In<> point, Scalar key) {
  uint8_t product[TC_EC_COMPRESSED_SIZE];
  tc_status status = tc_ec_public_key_multiply(kCurve, product, sizeof product, SpanOf(point), key.data);
  if (status == TC_OK) status = tc_hash(TC_HASH_SHA256, result.data, 32, product, sizeof product, nullptr);
  tc_wipe(product, sizeof product);
  return SizeOrStatus(status, 32);
}

template <auto kRewrite>
Result RewriteSignature(Scratch result, Compact signature) {
  const size_t size = kRewrite(result.data, signature.data);
  return SizeOrStatus(size ? TC_OK : TC_ERR_ENCODING, size);
}

// Empty randomness stands for none.
Result SignUnreduced(Scratch result, In<32> digest, Scalar key, In<> randomness) {
  if (randomness.size != 0 && randomness.size != TC_ECDSA_RANDOMNESS_SIZE) return TC_ERR_ARGUMENT;
  const uint8_t *extra = randomness.size ? randomness.data : nullptr;
  return SizeOrStatus(tc_ecdsa_sign_unreduced(kCurve, result.data, digest.data, key.data, extra),
                      TC_ECDSA_RECOVERABLE_SIZE);
}

Result SignWithNonce(Scratch result, In<32> digest, Scalar key, Scalar nonce) {
  return SizeOrStatus(tc_ecdsa_sign_with_nonce(kCurve, result.data, digest.data, key.data, nonce.data),
                      TC_ECDSA_RECOVERABLE_SIZE);
}

constexpr Call kCalls[] = {
    Bind<IsScalar>("k1IsScalar"),
    Bind<IsSecretKey>("k1IsSecretKey"),
    Bind<IsPublicKey>("k1IsPublicKey"),
    Bind<IsSignature>("k1IsSignature"),
    Bind<NegateSecret>("k1NegateSecret"),
    Bind<AddToSecret>("k1AddToSecret"),
    Bind<MultiplySecret>("k1MultiplySecret"),
    Bind<SubtractFromSecret>("k1SubtractFromSecret"),
    Bind<NegatePoint>("k1NegatePoint"),
    Bind<TweakPoint<tc_ec_public_key_add>>("k1AddToPoint"),
    Bind<TweakPoint<tc_ec_public_key_multiply>>("k1MultiplyPoint"),
    Bind<SumPoints>("k1SumPoints"),
    Bind<HashedSecret>("k1HashedSecret"),
    Bind<RewriteSignature<tc_secp256k1_signature_normalize>>("k1NormalizeSignature"),
    Bind<RewriteSignature<tc_secp256k1_signature_export>>("k1ExportSignature"),
    Bind<SignUnreduced>("k1SignUnreduced"),
    Bind<SignWithNonce>("k1SignWithNonce"),
};

}  // namespace

const Family kEcDropIns{kCalls, {}, {}, {}};

}  // namespace tricrypt
