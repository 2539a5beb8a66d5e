#include "family.h"
#include "tricrypt/eddsa.h"

namespace tricrypt {
namespace {

// JavaScript's numbers may lie outside the C enums, so each is mapped to a member.
tc_eddsa_scheme ToScheme(uint32_t scheme) {
  return scheme <= TC_ED448_PH ? static_cast<tc_eddsa_scheme>(scheme) : TC_ED25519;
}

template <typename Context>
tc_eddsa_options ToOptions(uint32_t scheme, uint32_t rules, Context context) {
  return {ToScheme(scheme),
          rules <= TC_RULES_LEGACY ? static_cast<tc_eddsa_rules>(rules) : TC_RULES_DEFAULT,
          {context.data, context.size}};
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

// Phase 0 checks runs of items as batches, and phase 1 checks singly those that it left open.
struct Batch {
  Out<> verdicts;
  List parts;  // A signature, a message and a key for each item
  U32 scheme, rules;
  In<> context;
  In<TC_EDDSA_SEED_SIZE> seed;
  U32 piece_size;  // The most items in a run
  U32 each;        // Whether each item needs its own verdict. If not, one bad item condemns others too

  Result Measure(uint32_t workers) const {
    if (parts.count() != uint64_t{3} * verdicts.size) return TC_ERR_ARGUMENT;
    if (piece_size == 0 || piece_size > kMaxPieceSize) return TC_ERR_ARGUMENT;
    return static_cast<Result>(ShareSize(workers)) * workers;
  }

  Result Plan(const Resources &resources, uint32_t phase) const {
    if (phase == 0) return BatchCount(resources.workers);
    for (size_t i = 0; phase == 1 && i < verdicts.size; i++) {
      if (verdicts.data[i] == TC_VERDICT_OPEN) return SingleRunCount(resources.workers);
    }
    return 0;
  }

  void Run(const Resources &resources, const Piece &piece) const {
    piece.phase == 0 ? RunBatch(resources, piece) : RunSingles(resources, piece);
  }

  static constexpr uint32_t kMaxPieceSize = 1 << 16, kMinSharedSize = 16, kSingleRunsPerBatch = 8;

  static size_t DivideUp(size_t a, size_t b) { return (a + b - 1) / b; }

  // The same number for each worker, unless that would make them too small to pay.
  size_t BatchCount(uint32_t workers) const {
    const size_t least = DivideUp(verdicts.size, piece_size), even = DivideUp(least, workers) * workers;
    const size_t most = DivideUp(verdicts.size, kMinSharedSize);
    return even <= most ? even : least > most ? least : most;
  }

  size_t SingleRunCount(uint32_t workers) const { return BatchCount(workers) * kSingleRunsPerBatch; }

  size_t StartOf(size_t run, size_t runs) const {
    return static_cast<size_t>(uint64_t{run} * verdicts.size / runs);
  }

  // One worker's part of the workspace: its items, then the library's own.
  size_t ShareSize(uint32_t workers) const {
    const size_t items = verdicts.size ? DivideUp(verdicts.size, BatchCount(workers)) : 0;
    return DivideUp(items * sizeof(tc_eddsa_item) + tc_eddsa_batch_workspace(ToScheme(scheme), items), 64) *
           64;
  }

  tc_eddsa_item Item(size_t index) const {
    return {parts[3 * index], parts[3 * index + 1], parts[3 * index + 2]};
  }

  void RunBatch(const Resources &resources, const Piece &piece) const {
    const size_t runs = BatchCount(resources.workers);
    const size_t start = StartOf(piece.index, runs), count = StartOf(piece.index + 1, runs) - start;
    const tc_eddsa_options options = ToOptions(scheme, rules, context);
    auto *items =
        reinterpret_cast<tc_eddsa_item *>(resources.workspace + piece.worker * ShareSize(resources.workers));
    for (size_t i = 0; i < count; i++) items[i] = Item(start + i);
    if (each)
      return tc_eddsa_screen_batch(verdicts.data + start, items, count, &options, seed.data, items + count);

    const bool hopeful = piece.index < resources.workers ||
                         verdicts.data[StartOf(piece.index - resources.workers, runs)] == TC_VERDICT_VALID;
    const bool valid = hopeful && tc_eddsa_verify_batch(items, count, &options, seed.data, items + count);
    __builtin_memset(verdicts.data + start, valid ? TC_VERDICT_VALID : TC_VERDICT_INVALID, count);
  }

  void RunSingles(const Resources &resources, const Piece &piece) const {
    const size_t runs = SingleRunCount(resources.workers), end = StartOf(piece.index + 1, runs);
    const tc_eddsa_options options = ToOptions(scheme, rules, context);
    for (size_t i = StartOf(piece.index, runs); i < end; i++) {
      if (verdicts.data[i] != TC_VERDICT_OPEN) continue;
      const tc_eddsa_item item = Item(i);
      verdicts.data[i] = tc_eddsa_verify(&item, &options) ? TC_VERDICT_VALID : TC_VERDICT_INVALID;
    }
  }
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
};
constexpr Job kJobs[] = {
    BindJob<Batch, Out<>, List, U32, U32, In<>, In<TC_EDDSA_SEED_SIZE>, U32, U32>("eddsaBatch")};
constexpr Constant kConstants[] = {{"EDDSA_SIGNING_KEY_SIZE", sizeof(tc_eddsa_signing_key)}};
constexpr Kernel kKernels[] = {{"ed25519", KernelOf<TC_ED25519>}, {"ed448", KernelOf<TC_ED448>}};

}  // namespace

const Family kSignatures{kCalls, kJobs, kConstants, kKernels};

}  // namespace tricrypt
