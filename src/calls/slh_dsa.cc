#include "batch.h"
#include "family.h"
#include "schemes/slhdsa/slh_batch.h"
#include "tricrypt/slhdsa.h"

namespace tricrypt {
namespace {

using Mode = Number<uint8_t, 8>;

// A number outside an enum's range may not be cast to it. 0 is no set.
tc_slh_dsa_set SetOf(uint32_t number) {
  return static_cast<tc_slh_dsa_set>(number <= TC_SPHINCS_XOODYAK_128F ? number : 0);
}

tc_slh_dsa_message MessageOf(In<> bytes, In<> context, Mode mode) {
  return {{bytes.data, bytes.size}, {context.data, context.size}, static_cast<tc_slh_dsa_mode>(mode.value)};
}

Result RandomnessSize(U32 set) { return static_cast<Result>(tc_slh_dsa_get_sizes(SetOf(set)).randomness); }
Result SignatureSize(U32 set) { return static_cast<Result>(tc_slh_dsa_get_sizes(SetOf(set)).signature); }

Result KeyPair(U32 set, Out<> public_key, Out<> secret_key, In<> seed) {
  const tc_slh_dsa_sizes sizes = tc_slh_dsa_get_sizes(SetOf(set));
  if (public_key.size != sizes.public_key || secret_key.size != sizes.secret_key || seed.size != sizes.seed) {
    return TC_ERR_ARGUMENT;
  }
  return tc_slh_dsa_key_pair(SetOf(set), public_key.data, secret_key.data, seed.data);
}

Result Verify(U32 set, In<> signature, In<> bytes, In<> context, Mode mode, In<> public_key) {
  const tc_slh_dsa_message message = MessageOf(bytes, context, mode);
  return public_key.size == tc_slh_dsa_get_sizes(SetOf(set)).public_key &&
         tc_slh_dsa_verify(SetOf(set), signature.data, signature.size, &message, public_key.data);
}

struct BatchOptions {
  static constexpr const tc_batch_scheme &kScheme = tc_slh_batch_scheme;
  tc_slh_batch_options ToC() const {
    return {SetOf(set), static_cast<tc_slh_dsa_mode>(mode.value), {context.data, context.size}};
  }
  U32 set;
  Mode mode;
  In<> context;
};

struct Sign {
  U32 set;
  Out<> signature;
  In<> bytes, context;
  Mode mode;
  In<> secret_key;
  In<> randomness;  // Empty for deterministic signing

  Result Measure(uint32_t) const {
    const tc_slh_dsa_sizes sizes = tc_slh_dsa_get_sizes(SetOf(set));
    const bool fits = sizes.workspace > 0 && signature.size == sizes.signature &&
                      secret_key.size == sizes.secret_key &&
                      (randomness.size == 0 || randomness.size == sizes.randomness);
    return fits ? static_cast<Result>(sizes.workspace) : Result{TC_ERR_ARGUMENT};
  }

  enum Phase : uint32_t { kRead, kBuildTrees };

  Result Plan(const Resources &resources, uint32_t phase) const {
    if (phase > kBuildTrees) return tc_slh_dsa_sign_finish(resources.workspace, signature.data);
    if (phase == kBuildTrees) return tc_slh_dsa_sign_piece_count(SetOf(set));
    const tc_slh_dsa_message message = MessageOf(bytes, context, mode);
    const tc_status status = tc_slh_dsa_sign_begin(resources.workspace, SetOf(set), &message, secret_key.data,
                                                   randomness.size > 0 ? randomness.data : nullptr);
    // Reads must follow each other, so the first worker takes them all and the others' pieces are empty.
    return status == TC_OK ? static_cast<Result>(tc_slh_dsa_sign_read_count(bytes.size)) * resources.workers
                           : Result{status};
  }

  void Run(const Resources &resources, const Piece &piece) const {
    if (piece.phase == kBuildTrees) {
      tc_slh_dsa_sign_piece(resources.workspace, piece.index);
    } else if (piece.worker == 0) {
      tc_slh_dsa_sign_read(resources.workspace);
    }
  }
};

template <tc_slh_dsa_set kSet>
const char *KernelOf() {
  return tc_slh_dsa_kernel(kSet);
}

constexpr Call kCalls[] = {Bind<RandomnessSize>("slhDsaRandomnessSize"),
                           Bind<SignatureSize>("slhDsaSignatureSize"), Bind<KeyPair>("slhDsaKeyPair"),
                           Bind<Verify>("slhDsaVerify")};
constexpr Job kJobs[] = {BindJob<Sign, U32, Out<>, In<>, In<>, Mode, In<>, In<>>("slhDsaSign", kHoldsSecrets),
                         BindBatch<BatchOptions, U32, Mode, In<>>("slhDsaBatch")};
constexpr Constant kConstants[] = {{"SLH_DSA_MAX_CONTEXT_SIZE", TC_SLH_DSA_MAX_CONTEXT_SIZE}};
constexpr Kernel kKernels[] = {{"slhDsa.sha2", KernelOf<TC_SLH_DSA_SHA2_128S>},
                               {"slhDsa.shake", KernelOf<TC_SLH_DSA_SHAKE_128S>},
                               {"slhDsa.gimli", KernelOf<TC_SPHINCS_GIMLI_128S>},
                               {"slhDsa.xoodyak", KernelOf<TC_SPHINCS_XOODYAK_128S>}};

}  // namespace

const Family kSlhDsa{kCalls, kJobs, kConstants, kKernels};

}  // namespace tricrypt
