#include "tricrypt/oprf.h"

#include "family.h"

namespace tricrypt {
namespace {

// The three modes, as a number that is safe to cast.
struct Mode {
  static constexpr Param kParam = Number<uint32_t, 2>::kParam;
  explicit Mode(const Arg &arg) : value(static_cast<tc_oprf_mode>(arg.size & 3)) {}
  tc_oprf With(In<> info) const { return {value, {info.data, info.size}}; }
  tc_oprf_mode value;
};

Result OprfDeriveKey(Mode mode, Out<32> secret_key, In<32> seed, In<> label) {
  tc_oprf oprf{mode.value, {}};
  return tc_oprf_derive_key(&oprf, secret_key.data, seed.data, label.data, label.size);
}

Result OprfPublicKey(Out<32> public_key, In<32> secret_key) {
  return tc_oprf_public_key(public_key.data, secret_key.data);
}

Result OprfBlind(Mode mode, Out<32> blinded, In<> input, In<32> blind) {
  tc_oprf oprf{mode.value, {}};
  return tc_oprf_blind(&oprf, blinded.data, input.data, input.size, blind.data);
}

Result OprfBlindEvaluate(Mode mode, In<> info, Out<> evaluated, In<32> secret_key, In<> blinded) {
  if (evaluated.size != blinded.size) return TC_ERR_ARGUMENT;
  tc_oprf oprf = mode.With(info);
  return tc_oprf_blind_evaluate(&oprf, evaluated.data, secret_key.data, blinded.data, blinded.size / 32);
}

Result OprfFinalize(Mode mode, In<> info, Out<64> output, In<> input, In<32> blind, In<32> evaluated) {
  tc_oprf oprf = mode.With(info);
  return tc_oprf_finalize(&oprf, output.data, input.data, input.size, blind.data, evaluated.data);
}

Result OprfEvaluate(Mode mode, In<> info, Out<64> output, In<32> secret_key, In<> input) {
  tc_oprf oprf = mode.With(info);
  return tc_oprf_evaluate(&oprf, output.data, secret_key.data, input.data, input.size);
}

Result MeasureProof(In<> blinded, In<> evaluated) {
  if (evaluated.size != blinded.size) return TC_ERR_ARGUMENT;
  return static_cast<Result>(tc_oprf_workspace(blinded.size / 32));
}

// The two jobs are synchronous and want only a workspace, so each does all of its work while it plans.
struct OprfProve {
  Mode mode;
  In<> info, blinded, evaluated;
  Out<64> proof;
  In<32> secret_key, nonce;

  Result Measure(uint32_t) const { return MeasureProof(blinded, evaluated); }

  Result Plan(const Resources &resources, uint32_t) const {
    tc_oprf oprf = mode.With(info);
    tc_oprf_batch batch{blinded.data, evaluated.data, blinded.size / 32};
    return tc_oprf_prove(&oprf, proof.data, secret_key.data, &batch, nonce.data, resources.workspace);
  }

  void Run(const Resources &, const Piece &) const {}
};

// Ends with TC_ERR_ENCODING unless the proof holds.
struct OprfVerify {
  Mode mode;
  In<> info, blinded, evaluated;
  In<64> proof;
  In<32> public_key;

  Result Measure(uint32_t) const { return MeasureProof(blinded, evaluated); }

  Result Plan(const Resources &resources, uint32_t) const {
    tc_oprf oprf = mode.With(info);
    tc_oprf_batch batch{blinded.data, evaluated.data, blinded.size / 32};
    return tc_oprf_verify(&oprf, proof.data, public_key.data, &batch, resources.workspace) ? TC_OK
                                                                                           : TC_ERR_ENCODING;
  }

  void Run(const Resources &, const Piece &) const {}
};

constexpr Call kCalls[] = {
    Bind<OprfDeriveKey>("oprfDeriveKey"), Bind<OprfPublicKey>("oprfPublicKey"),
    Bind<OprfBlind>("oprfBlind"),         Bind<OprfBlindEvaluate>("oprfBlindEvaluate"),
    Bind<OprfFinalize>("oprfFinalize"),   Bind<OprfEvaluate>("oprfEvaluate"),
};

constexpr Job kJobs[] = {
    BindJob<OprfProve, Mode, In<>, In<>, In<>, Out<64>, In<32>, In<32>>("oprfProve", kHoldsSecrets),
    BindJob<OprfVerify, Mode, In<>, In<>, In<>, In<64>, In<32>>("oprfVerify", kHoldsSecrets),
};

constexpr Constant kConstants[] = {
    {"OPRF_MAX_INPUT", TC_OPRF_MAX_INPUT},
    {"OPRF_MAX_BATCH", TC_OPRF_MAX_BATCH},
};

}  // namespace

const Family kOprf{kCalls, kJobs, kConstants, {}};

}  // namespace tricrypt
