#include "batch.h"
#include "family.h"
#include "schemes/eddsa/batch.h"
#include "schemes/eddsa/digests.h"
#include "tricrypt/eddsa.h"

namespace tricrypt {
namespace {

// JavaScript's numbers may lie outside the C enums, so each is mapped to a member.
tc_eddsa_scheme ToScheme(uint32_t scheme) {
  return scheme <= TC_ED448_PH ? static_cast<tc_eddsa_scheme>(scheme) : TC_ED25519;
}

tc_eddsa_rules ToRules(uint32_t rules) {
  return rules <= TC_RULES_LEGACY ? static_cast<tc_eddsa_rules>(rules) : TC_RULES_DEFAULT;
}

template <typename Context>
tc_eddsa_options ToOptions(uint32_t scheme, uint32_t rules, Context context) {
  return {ToScheme(scheme), ToRules(rules), {context.data, context.size}};
}

using SigningKey = State<tc_eddsa_signing_key>;

Result KeyFromSecret(SigningKey key, U32 scheme, In<> secret) {
  return tc_eddsa_key_from_secret(key.data, ToScheme(scheme), secret.data, secret.size);
}

Result KeyFromSodium(SigningKey key, U32 scheme, In<64> bytes) {
  return tc_eddsa_key_from_sodium(key.data, ToScheme(scheme), bytes.data);
}

Result KeyFromExpanded(SigningKey key, U32 scheme, Snapshot<64> bytes) {
  return tc_eddsa_key_from_expanded(key.data, ToScheme(scheme), bytes.data);
}

// Signing reads the context twice, and the message too unless the scheme hashes it first.
template <typename Message>
Result SignInto(Scratch signature, const tc_eddsa_signing_key *key, Message message, uint32_t scheme,
                Snapshot<> context) {
  const bool reads_once = scheme == TC_ED25519_PH || scheme == TC_ED448_PH;
  if (!reads_once && Message::kParam.access != Access::kSnapshot) return TC_ERR_ARGUMENT;
  const tc_eddsa_options options = ToOptions(scheme, TC_RULES_DEFAULT, context);
  return tc_eddsa_sign(signature.data, message.data, message.size, key, &options);
}

template <typename Message>
Result SignWithKey(Scratch signature, State<const tc_eddsa_signing_key> key, Message message, U32 scheme,
                   Snapshot<> context) {
  return SignInto(signature, key.data, message, scheme, context);
}

template <typename Message>
Result Sign(Scratch signature, In<> secret, Message message, U32 scheme, Snapshot<> context) {
  tc_eddsa_signing_key key;
  Result status = tc_eddsa_key_from_secret(&key, ToScheme(scheme), secret.data, secret.size);
  if (status == TC_OK) status = SignInto(signature, &key, message, scheme, context);
  tc_wipe(&key, sizeof key);
  return status;
}

Result Verify(In<> signature, In<> message, In<> key, U32 scheme, U32 rules, In<> context) {
  const tc_eddsa_item item{
      {signature.data, signature.size}, {message.data, message.size}, {key.data, key.size}};
  const tc_eddsa_options options = ToOptions(scheme, rules, context);
  return tc_eddsa_verify(&item, &options);
}

// Like a State, but its size depends on the scheme.
template <typename T>
struct VerifyingKey {
  static constexpr Param kParam{kAccessTo<T>, kAnySize, 8};
  explicit VerifyingKey(const Arg &arg) : data(reinterpret_cast<T *>(arg.data)), size(arg.size) {}
  bool Fits(uint32_t scheme) const { return size == tc_eddsa_verifying_key_size(ToScheme(scheme)); }
  T *data;
  uint64_t size;
};

Result VerifyingKeySize(U32 scheme) { return tc_eddsa_verifying_key_size(ToScheme(scheme)); }

Result VerifyingKeyInit(VerifyingKey<tc_eddsa_verifying_key> key, U32 scheme, In<> encoding) {
  if (!key.Fits(scheme)) return TC_ERR_ARGUMENT;
  return tc_eddsa_verifying_key_init(key.data, ToScheme(scheme), encoding.data, encoding.size);
}

Result VerifyWithKey(In<> signature, In<> message, VerifyingKey<const tc_eddsa_verifying_key> key, U32 scheme,
                     U32 rules, In<> context) {
  if (!key.Fits(scheme)) return TC_ERR_ARGUMENT;
  const tc_eddsa_options options = ToOptions(scheme, rules, context);
  return tc_eddsa_verify_with_key({signature.data, signature.size}, {message.data, message.size}, key.data,
                                  &options);
}

// The steps of ed25519.withHash.
using Digest = In<TC_ED25519_DIGEST_SIZE>;

Result KeyFromDigest(Scratch public_key, InOut<TC_ED25519_DIGEST_SIZE> digest) {
  tc_ed25519_key_from_digest(public_key.data, digest.data);
  return TC_OK;
}

Result Commit(Scratch r, Digest nonce) {
  tc_ed25519_commit(r.data, nonce.data);
  return TC_OK;
}

Result Respond(Scratch s, Digest expanded, Digest challenge, Digest nonce) {
  tc_ed25519_respond(s.data, expanded.data, challenge.data, nonce.data);
  return TC_OK;
}

Result VerifyDigest(In<TC_ED25519_SIGNATURE_SIZE> signature, Digest challenge, In<TC_ED25519_KEY_SIZE> key,
                    U32 rules) {
  return tc_ed25519_verify_digest(signature.data, challenge.data, key.data, ToRules(rules));
}

struct BatchOptions {
  static constexpr const tc_batch_scheme &kScheme = tc_eddsa_batch_scheme;
  tc_eddsa_options ToC() const { return ToOptions(scheme, rules, context); }
  U32 scheme, rules;
  In<> context;
};

template <tc_eddsa_scheme kScheme>
const char *KernelOf() {
  return tc_eddsa_kernel(kScheme);
}

constexpr Call kCalls[] = {
    Bind<KeyFromSecret>("eddsaKeyFromSecret"),
    Bind<KeyFromSodium>("eddsaKeyFromSodium"),
    Bind<KeyFromExpanded>("eddsaKeyFromExpanded"),
    Bind<Sign<Snapshot<>>>("eddsaSign"),
    Bind<Sign<Stream>>("eddsaSignPrehashed"),
    Bind<SignWithKey<Snapshot<>>>("eddsaSignWithKey"),
    Bind<SignWithKey<Stream>>("eddsaSignPrehashedWithKey"),
    Bind<Verify>("eddsaVerify"),
    Bind<VerifyingKeySize>("eddsaVerifyingKeySize"),
    Bind<VerifyingKeyInit>("eddsaVerifyingKeyInit"),
    Bind<VerifyWithKey>("eddsaVerifyWithKey"),
    Bind<KeyFromDigest>("ed25519KeyFromDigest"),
    Bind<Commit>("ed25519Commit"),
    Bind<Respond>("ed25519Respond"),
    Bind<VerifyDigest>("ed25519VerifyDigest"),
};
constexpr Job kJobs[] = {BindBatch<BatchOptions, U32, U32, In<>>("eddsaBatch")};
constexpr Constant kConstants[] = {
    {"EDDSA_SIGNING_KEY_SIZE", sizeof(tc_eddsa_signing_key)},
    {"ED25519", TC_ED25519},
    {"ED25519_CTX", TC_ED25519_CTX},
    {"ED25519_PH", TC_ED25519_PH},
    {"ED25519_BLAKE2B", TC_ED25519_BLAKE2B},
    {"ED448", TC_ED448},
    {"ED448_PH", TC_ED448_PH},
    {"RULES_DEFAULT", TC_RULES_DEFAULT},
    {"RULES_ZIP215", TC_RULES_ZIP215},
    {"RULES_RFC8032", TC_RULES_RFC8032},
    {"RULES_ALGORAND", TC_RULES_ALGORAND},
    {"RULES_SIMD0376", TC_RULES_SIMD0376},
    {"RULES_COFACTORLESS", TC_RULES_COFACTORLESS},
    {"RULES_STRICT", TC_RULES_STRICT},
    {"RULES_LEGACY", TC_RULES_LEGACY},
};
constexpr Kernel kKernels[] = {{"ed25519", KernelOf<TC_ED25519>}, {"ed448", KernelOf<TC_ED448>}};

}  // namespace

const Family kSignatures{kCalls, kJobs, kConstants, kKernels};

}  // namespace tricrypt
