// BLS signatures. A suite crosses as three arguments: its variant, its scheme, and a tag that may be empty.
#include "batch.h"
#include "calls/ec.h"
#include "family.h"
#include "schemes/bls/secrets.h"
#include "schemes/bls/verify.h"

namespace tricrypt {
namespace {

using SecretKey = In<TC_BLS_SECRET_KEY_SIZE>;

// JavaScript's numbers may lie outside the C enums, so each is mapped to a member.
tc_bls_variant ToVariant(uint32_t variant) { return variant ? TC_BLS_MIN_SIG : TC_BLS_MIN_PK; }

tc_bls_suite ToSuite(uint32_t variant, uint32_t scheme, tc_span dst) {
  return {ToVariant(variant), scheme <= TC_BLS_AUG ? static_cast<tc_bls_scheme>(scheme) : TC_BLS_POP, dst};
}

struct Suite {
  U32 variant, scheme;
  In<> dst;
  U32 parsed_signatures;

  static constexpr const tc_batch_scheme &kScheme = tc_bls_batch_scheme;
  tc_bls ToC() const {
    const tc_bls_suite suite = ToSuite(variant, scheme, SpanOf(dst));
    tc_bls bls = tc_bls_open(&suite);
    bls.parsed_signatures = parsed_signatures != 0;
    return bls;
  }
};

Result KeyGen(Out<TC_BLS_SECRET_KEY_SIZE> secret_key, In<> seed, In<> info, U32 legacy_salt) {
  return tc_bls_key_gen(secret_key.data, SpanOf(seed), SpanOf(info), legacy_salt != 0);
}

Result DeriveChild(InOut<TC_BLS_SECRET_KEY_SIZE> key, U32 index) {
  return tc_bls_derive_child(key.data, key.data, index);
}

Result IsSecretKey(SecretKey secret_key) { return tc_bls_secret_key_is_valid(secret_key.data); }

size_t SizeOf(const tc_group *group, bool parsed) {
  return parsed ? tc_parsed_size(group) : tc_compressed_size(group);
}

Result PublicKey(Scratch out, SecretKey secret_key, U32 variant, U32 parsed) {
  const tc_bls_suite suite = ToSuite(variant, TC_BLS_POP, {});
  const tc_bls bls = tc_bls_open(&suite);
  return SizeOrStatus(tc_bls_write_key(&bls, out.data, parsed, secret_key.data), SizeOf(bls.keys, parsed));
}

// The public key may be empty.
Result Sign(Scratch out, Stream message, SecretKey secret_key, In<> public_key, U32 variant, U32 scheme,
            In<> dst, U32 parsed) {
  const tc_bls bls = Suite{variant, scheme, dst, parsed}.ToC();
  const uint8_t *known_key = public_key.size == tc_compressed_size(bls.keys) ? public_key.data : nullptr;
  return SizeOrStatus(tc_bls_write_signature(&bls, out.data, SpanOf(message), known_key, secret_key.data),
                      SizeOf(bls.signatures, parsed));
}

Result ProvePossession(Scratch proof, SecretKey secret_key, U32 variant) {
  return SizeOrStatus(tc_bls_prove_possession(ToVariant(variant), proof.data, secret_key.data),
                      tc_bls_signature_size(ToVariant(variant)));
}

Result VerifyPossession(In<> proof, In<> public_key, U32 variant) {
  return tc_bls_verify_possession(ToVariant(variant), SpanOf(proof), SpanOf(public_key));
}

Result Verify(In<> signature, Stream message, In<> public_key, In<> parsed_key, U32 variant, U32 scheme,
              In<> dst) {
  const tc_bls_suite suite = ToSuite(variant, scheme, SpanOf(dst));
  const tc_bls_item item{SpanOf(signature), SpanOf(message), SpanOf(public_key), {}, SpanOf(parsed_key)};
  return tc_bls_verify(&suite, &item);
}

// A job only for its workspace, which holds the pairs and then the C library's own. It has one piece.
struct VerifyDistinct {
  Out<1> verdict;
  In<> signature;
  List parts;  // Those of each tc_bls_pair
  U32 variant, scheme;
  In<> dst;
  U32 parsed_signatures;

  size_t Count() const { return parts.count() / 3; }

  Result Measure(uint32_t) const {
    const size_t own = tc_bls_distinct_workspace(Count());
    return own ? static_cast<Result>(uint64_t{Count()} * sizeof(tc_bls_pair) + own) : Result{TC_ERR_LIMIT};
  }

  Result Plan(const Resources &, uint32_t phase) const { return phase == 0; }

  void Run(const Resources &resources, const Piece &) const {
    const tc_bls bls = Suite{variant, scheme, dst, parsed_signatures}.ToC();
    auto *pairs = reinterpret_cast<tc_bls_pair *>(resources.workspace);
    for (size_t i = 0; i < Count(); i++) pairs[i] = {parts[3 * i], parts[3 * i + 1], parts[3 * i + 2]};
    *verdict.data = tc_bls_check_distinct(&bls, SpanOf(signature), pairs, Count(), pairs + Count());
  }
};

constexpr Call kCalls[] = {
    Bind<KeyGen>("blsKeyGen"),
    Bind<DeriveChild>("blsDeriveChild"),
    Bind<IsSecretKey>("blsIsSecretKey"),
    Bind<PublicKey>("blsPublicKey"),
    Bind<Sign>("blsSign"),
    Bind<ProvePossession>("blsProvePossession"),
    Bind<VerifyPossession>("blsVerifyPossession"),
    Bind<Verify>("blsVerify"),
};
constexpr Job kJobs[] = {
    BindBatch<Suite, U32, U32, In<>, U32>("blsBatch"),
    BindJob<VerifyDistinct, Out<1>, In<>, List, U32, U32, In<>, U32>("blsVerifyDistinct"),
};
constexpr Kernel kKernels[] = {{"bls", tc_pairing_bls12_381_kernel}};

}  // namespace

const Family kBls{kCalls, kJobs, {}, kKernels};

}  // namespace tricrypt
