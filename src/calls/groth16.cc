#include "tricrypt/groth16.h"

#include "batch.h"
#include "family.h"
#include "schemes/groth16/batch.h"
#include "schemes/groth16/key.h"

namespace tricrypt {
namespace {

const tc_groth16_key *KeyIn(In<> bytes) { return tc_groth16_key_in({bytes.data, bytes.size}); }

bool IsSource(uint32_t curve, uint32_t form) {
  return tc_is_pairing_curve(curve) && form <= TC_GROTH16_KEY_SUI_PREPARED;
}

tc_groth16_key_source SourceOf(uint32_t curve, uint32_t form, List parts) {
  return {static_cast<tc_pairing_curve>(curve),
          static_cast<tc_groth16_key_form>(form),
          {parts[0], parts[1], parts[2], parts[3]}};
}

Result KeySize(U32 curve, U32 form, List parts) {
  if (!IsSource(curve, form)) return TC_ERR_ARGUMENT;
  const tc_groth16_key_source source = SourceOf(curve, form, parts);
  return static_cast<Result>(tc_groth16_key_size(&source));
}

// Answers with the count of inputs. For a bad key, `report` gets three words: the fault, the member and the
// index.
Result KeyInit(Out<> bytes, Out<12> report, U32 curve, U32 form, List parts) {
  const bool is_aligned = reinterpret_cast<uintptr_t>(bytes.data) % alignof(tc_groth16_key) == 0;
  if (!is_aligned || KeySize(curve, form, parts) != static_cast<Result>(bytes.size)) return TC_ERR_ARGUMENT;
  const tc_groth16_key_source source = SourceOf(curve, form, parts);
  auto *key = reinterpret_cast<tc_groth16_key *>(bytes.data);
  tc_groth16_key_fault fault{};
  const tc_status status = tc_groth16_key_init(key, &source, &fault);
  tc_store32_le(report.data, fault.fault);
  tc_store32_le(report.data + 4, fault.member);
  tc_store32_le(report.data + 8, static_cast<uint32_t>(fault.index));
  return status == TC_OK ? static_cast<Result>(tc_groth16_input_count(key)) : Result{status};
}

// A job, since a key of many inputs needs a workspace.
struct FindFault {
  Out<1> fault;
  In<> proof, inputs, key;

  Result Measure(uint32_t) const {
    return KeyIn(key) ? static_cast<Result>(tc_groth16_workspace(KeyIn(key))) : Result{TC_ERR_ARGUMENT};
  }

  Result Plan(const Resources &, uint32_t phase) const { return phase == 0; }

  void Run(const Resources &resources, const Piece &) const {
    const tc_groth16_item item{{proof.data, proof.size}, {inputs.data, inputs.size}};
    *fault.data = static_cast<uint8_t>(tc_groth16_find_fault(&item, KeyIn(key), resources.workspace));
  }
};

struct BatchOptions {
  In<> key;
  static constexpr const tc_batch_scheme &kScheme = tc_groth16_batch_scheme;
  tc_groth16_batch_options ToC() const { return {KeyIn(key)}; }
};

Result PairingCheck(U32 curve, In<> input) {
  if (!tc_is_pairing_curve(curve)) return TC_ERR_ARGUMENT;
  bool is_one = false;
  const tc_status status =
      tc_pairing_check(static_cast<tc_pairing_curve>(curve.value), &is_one, {input.data, input.size});
  return status == TC_OK ? Result{is_one} : Result{status};
}

constexpr Call kCalls[] = {Bind<KeySize>("groth16KeySize"), Bind<KeyInit>("groth16KeyInit"),
                           Bind<PairingCheck>("pairingCheck")};
constexpr Job kJobs[] = {BindJob<FindFault, Out<1>, In<>, In<>, In<>>("groth16FindFault"),
                         BindBatch<BatchOptions, In<>>("groth16Batch")};
constexpr Constant kConstants[] = {{"GROTH16_MAX_INPUTS", TC_GROTH16_MAX_INPUTS}};
constexpr Kernel kKernels[] = {{"bn254", tc_pairing_bn254_kernel}};

}  // namespace

const Family kGroth16{kCalls, kJobs, kConstants, kKernels};

}  // namespace tricrypt
