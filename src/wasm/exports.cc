// The WebAssembly module's entry points. lib/internal/wasm/ reads the tables through them, copies arguments
// into this memory, and owns everything above the heap's base.
#include "family.h"
#include "stepper.h"

#define WASM_EXPORT(name) extern "C" __attribute__((export_name(#name)))

namespace tricrypt {
namespace {

// The layouts that lib/internal/wasm/module.js and frame.js rely on.
static_assert(sizeof(Param) == 12 && sizeof(Signature) == 12 && sizeof(Constant) == 8 && sizeof(Arg) == 16);
static_assert(sizeof(Stepper) <= 64);

// A module for the browser names the families that it has.
#ifdef LINKED_FAMILIES
constexpr const Family *kLinked[] = {LINKED_FAMILIES};
#else
constexpr auto &kLinked = kFamilies;
#endif

// Null past the last.
template <typename Row>
const Row *RowAt(Table<Row> Family::*table, uint32_t index) {
  for (const Family *family : kLinked) {
    for (const Row &row : family->*table) {
      if (index-- == 0) return &row;
    }
  }
  return nullptr;
}

}  // namespace

WASM_EXPORT(callAt) const Call *CallAt(uint32_t index) { return RowAt(&Family::calls, index); }
WASM_EXPORT(jobAt) const Job *JobAt(uint32_t index) { return RowAt(&Family::jobs, index); }
WASM_EXPORT(constantAt) const Constant *ConstantAt(uint32_t index) {
  return RowAt(&Family::constants, index);
}
WASM_EXPORT(kernelAt) const Kernel *KernelAt(uint32_t index) { return RowAt(&Family::kernels, index); }
WASM_EXPORT(kernelName) const char *KernelName(const Kernel *kernel) { return kernel->name(); }

WASM_EXPORT(runCall) double RunCall(const Call *call, const Arg *args) {
  return static_cast<double>(call->run(args));
}

WASM_EXPORT(measureJob) double MeasureJob(const Job *job, const Arg *args) {
  return static_cast<double>(job->measure(args, 1));
}

// A Stepper starts as zeros.
WASM_EXPORT(stepJob)
double StepJob(const Job *job, const Arg *args, Stepper *stepper, uint8_t *workspace, size_t size) {
  return static_cast<double>(stepper->Step(*job, args, {workspace, size, 1}));
}

}  // namespace tricrypt
