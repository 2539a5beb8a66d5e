#include "batch.h"
#include "calls/ec.h"
#include "family.h"
#include "schemes/ecdsa/batch.h"

namespace tricrypt {
namespace {

tc_ecdsa_format ToFormat(uint32_t format) {
  return format <= TC_ECDSA_ETHEREUM ? static_cast<tc_ecdsa_format>(format) : TC_ECDSA_COMPACT;
}

// A hash of 0 stands for a message that is a digest already.
tc_ecdsa_options ToOptions(uint32_t curve, uint32_t format, uint32_t s_rule, uint32_t hash) {
  constexpr uint32_t kHashIdLimit = 32;  // The enum can hold any number below this.
  return {ToCurve(curve), ToFormat(format),
          s_rule <= TC_ECDSA_ANY_S ? static_cast<tc_ecdsa_s_rule>(s_rule) : TC_ECDSA_DEFAULT_S,
          hash < kHashIdLimit ? static_cast<tc_hash_id>(hash) : TC_HASH_SHA256, hash == 0};
}

Result PublicKey(Scratch result, U32 curve, U32 size, In<32> secret) {
  return SizeOrStatus(tc_ec_public_key(ToCurve(curve), result.data, size, secret.data), size);
}

Result ConvertPublicKey(Scratch result, U32 curve, U32 size, In<> key) {
  return SizeOrStatus(tc_ec_public_key_convert(ToCurve(curve), result.data, size, SpanOf(key)), size);
}

Result SharedSecret(Scratch result, U32 curve, In<32> secret, In<> key) {
  return SizeOrStatus(tc_ec_shared_secret(ToCurve(curve), result.data, secret.data, SpanOf(key)),
                      TC_EC_SCALAR_SIZE);
}

Result VerifyingKeySize() { return static_cast<Result>(tc_ec_verifying_key_size()); }

Result VerifyingKeyInit(EcVerifyingKey<tc_ec_verifying_key> key, U32 curve, In<> encoding) {
  return key.data ? tc_ec_verifying_key_init(key.data, ToCurve(curve), SpanOf(encoding)) : TC_ERR_ARGUMENT;
}

// Signing reads the message once, so it needs no copy.
Result Sign(Scratch signature, Stream message, Snapshot<32> secret, In<> randomness, U32 curve, U32 format,
            U32 s_rule, U32 hash) {
  if (randomness.size != 0 && randomness.size != TC_ECDSA_RANDOMNESS_SIZE) return TC_ERR_ARGUMENT;
  const tc_ecdsa_options options = ToOptions(curve, format, s_rule, hash);
  size_t size = 0;
  const tc_status status = tc_ecdsa_sign(signature.data, &size, SpanOf(message), secret.data,
                                         randomness.size ? randomness.data : nullptr, &options);
  return SizeOrStatus(status, size);
}

Result Verify(In<> signature, In<> message, In<> key, U32 curve, U32 format, U32 s_rule, U32 hash) {
  const tc_ecdsa_item item{SpanOf(signature), SpanOf(message), SpanOf(key)};
  const tc_ecdsa_options options = ToOptions(curve, format, s_rule, hash);
  return tc_ecdsa_verify(&item, &options);
}

Result VerifyWithKey(In<> signature, In<> message, EcVerifyingKey<const tc_ec_verifying_key> key, U32 curve,
                     U32 format, U32 s_rule, U32 hash) {
  if (!key.data) return TC_ERR_ARGUMENT;
  const tc_ecdsa_options options = ToOptions(curve, format, s_rule, hash);
  return tc_ecdsa_verify_with_key(SpanOf(signature), SpanOf(message), key.data, &options);
}

Result Recover(Scratch key, In<> signature, In<> message, U32 curve, U32 format, U32 s_rule, U32 hash,
               U32 size) {
  const tc_ecdsa_recovery_item item{SpanOf(signature), SpanOf(message)};
  const tc_ecdsa_options options = ToOptions(curve, format, s_rule, hash);
  return SizeOrStatus(tc_ecdsa_recover(key.data, size, &item, &options), size);
}

Result ConvertSignature(Scratch result, U32 curve, U32 to, In<> signature, U32 from) {
  size_t size = 0;
  const tc_status status = tc_ecdsa_convert_signature(ToCurve(curve), result.data, &size, ToFormat(to),
                                                      SpanOf(signature), ToFormat(from));
  return SizeOrStatus(status, size);
}

struct BatchOptions {
  static constexpr const tc_batch_scheme &kScheme = tc_ecdsa_batch_scheme;
  tc_ecdsa_options ToC() const { return ToOptions(curve, format, s_rule, hash); }
  U32 curve, format, s_rule, hash;
};

struct RecoveryOptions {
  static constexpr const tc_batch_scheme &kScheme = tc_recovery_batch_scheme;
  tc_recovery_options ToC() const { return {ToOptions(curve, format, s_rule, hash), key_size}; }
  U32 curve, format, s_rule, hash, key_size;
  Out<> outputs;
};

template <tc_ec_curve kCurve>
const char *KernelOf() {
  return tc_ec_kernel(kCurve);
}

constexpr Call kCalls[] = {
    Bind<PublicKey>("ecPublicKey"),
    Bind<ConvertPublicKey>("ecConvertPublicKey"),
    Bind<SharedSecret>("ecSharedSecret"),
    Bind<VerifyingKeySize>("ecVerifyingKeySize"),
    Bind<VerifyingKeyInit>("ecVerifyingKeyInit"),
    Bind<Sign>("ecdsaSign"),
    Bind<Verify>("ecdsaVerify"),
    Bind<VerifyWithKey>("ecdsaVerifyWithKey"),
    Bind<Recover>("ecdsaRecover"),
    Bind<ConvertSignature>("ecdsaConvertSignature"),
};
constexpr Job kJobs[] = {
    BindBatch<BatchOptions, U32, U32, U32, U32>("ecdsaBatch"),
    BindBatch<RecoveryOptions, U32, U32, U32, U32, U32, Out<>>("ecdsaRecoverBatch"),
};
constexpr Constant kConstants[] = {
    {"SECP256K1", TC_SECP256K1},
    {"P256", TC_P256},
    {"ECDSA_COMPACT", TC_ECDSA_COMPACT},
    {"ECDSA_DER", TC_ECDSA_DER},
    {"ECDSA_LAX_DER", TC_ECDSA_LAX_DER},
    {"ECDSA_RECOVERABLE", TC_ECDSA_RECOVERABLE},
    {"ECDSA_ETHEREUM", TC_ECDSA_ETHEREUM},
    {"ECDSA_DEFAULT_S", TC_ECDSA_DEFAULT_S},
    {"ECDSA_LOW_S", TC_ECDSA_LOW_S},
    {"ECDSA_ANY_S", TC_ECDSA_ANY_S},
    {"ECDSA_DEFAULT_HASH", TC_HASH_SHA256},
};
constexpr Kernel kKernels[] = {{"secp256k1", KernelOf<TC_SECP256K1>}, {"p256", KernelOf<TC_P256>}};

}  // namespace

const Family kEcdsa{kCalls, kJobs, kConstants, kKernels};

}  // namespace tricrypt
