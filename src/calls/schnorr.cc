#include "tricrypt/schnorr.h"

#include "batch.h"
#include "calls/ec.h"
#include "family.h"
#include "schemes/schnorr/batch.h"

namespace tricrypt {
namespace {

using Randomness = In<TC_SCHNORR_RANDOMNESS_SIZE>;

Result KeyFromSecret(State<tc_schnorr_signing_key> key, In<32> secret) {
  return tc_schnorr_key_from_secret(key.data, secret.data);
}

// Signing reads the message twice.
Result SignWithKey(Scratch signature, State<const tc_schnorr_signing_key> key, Snapshot<> message,
                   Randomness randomness) {
  return SizeOrStatus(tc_schnorr_sign(signature.data, SpanOf(message), key.data, randomness.data),
                      TC_SCHNORR_SIGNATURE_SIZE);
}

Result Sign(Scratch signature, Snapshot<32> secret, Snapshot<> message, Randomness randomness) {
  tc_schnorr_signing_key key;
  tc_status status = tc_schnorr_key_from_secret(&key, secret.data);
  if (status == TC_OK) status = tc_schnorr_sign(signature.data, SpanOf(message), &key, randomness.data);
  tc_wipe(&key, sizeof key);
  return SizeOrStatus(status, TC_SCHNORR_SIGNATURE_SIZE);
}

Result Verify(In<> signature, In<> message, In<> key) {
  const tc_schnorr_item item{SpanOf(signature), SpanOf(message), SpanOf(key)};
  return tc_schnorr_verify(&item);
}

Result VerifyWithKey(In<> signature, In<> message, EcVerifyingKey<const tc_ec_verifying_key> key) {
  if (!key.data) return TC_ERR_ARGUMENT;
  return tc_schnorr_verify_with_key(SpanOf(signature), SpanOf(message), key.data);
}

// An empty root stands for none. Answers with the parity of the output key.
Result OutputKey(Out<32> output_key, In<32> internal_key, In<> root) {
  if (root.size != 0 && root.size != 32) return TC_ERR_ARGUMENT;
  bool odd = false;
  const tc_status status =
      tc_taproot_output_key(output_key.data, &odd, internal_key.data, root.size ? root.data : nullptr);
  return status == TC_OK ? Result{odd} : Result{status};
}

Result OutputSecretKey(Out<32> result, In<32> secret, In<> root) {
  if (root.size != 0 && root.size != 32) return TC_ERR_ARGUMENT;
  return tc_taproot_secret_key(result.data, secret.data, root.size ? root.data : nullptr);
}

struct BatchOptions {
  static constexpr const tc_batch_scheme &kScheme = tc_schnorr_batch_scheme;
  BatchOptions ToC() const { return {}; }
};

constexpr Call kCalls[] = {
    Bind<KeyFromSecret>("schnorrKeyFromSecret"), Bind<Sign>("schnorrSign"),
    Bind<SignWithKey>("schnorrSignWithKey"),     Bind<Verify>("schnorrVerify"),
    Bind<VerifyWithKey>("schnorrVerifyWithKey"), Bind<OutputKey>("taprootOutputKey"),
    Bind<OutputSecretKey>("taprootSecretKey"),
};
constexpr Job kJobs[] = {BindBatch<BatchOptions>("schnorrBatch")};
constexpr Constant kConstants[] = {{"SCHNORR_SIGNING_KEY_SIZE", sizeof(tc_schnorr_signing_key)}};

}  // namespace

const Family kSchnorr{kCalls, kJobs, kConstants, {}};

}  // namespace tricrypt
