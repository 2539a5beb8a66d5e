#include "tricrypt/poseidon.h"

#ifndef __wasm__
#include <atomic>
#include <thread>
#endif

#include "family.h"

namespace tricrypt {
namespace {

constexpr size_t TablesAt(uint32_t arity) {
  return arity == 1 ? 0 : TablesAt(arity - 1) + TC_POSEIDON_TABLE_WORDS(arity - 1);
}

// Every arity's tables. They are kept here, and not in JavaScript's bytes, so that WebAssembly copies none
// and all Workers share them. The pages of an arity that is never used are never touched.
uint64_t all_tables[TablesAt(TC_POSEIDON_MAX_ARITY + 1)];

// The process has one level, so tables are prepared once.
const uint64_t *TablesFor(uint32_t arity) {
  uint64_t *tables = all_tables + TablesAt(arity);
#ifdef __wasm__
  static bool is_ready[TC_POSEIDON_MAX_ARITY];
  if (!is_ready[arity - 1]) is_ready[arity - 1] = tc_poseidon_prepare(tables, arity) == TC_OK;
#else
  enum Stage { kEmpty, kPreparing, kReady };
  static std::atomic<Stage> stages[TC_POSEIDON_MAX_ARITY];
  std::atomic<Stage> &stage = stages[arity - 1];
  while (stage != kReady) {
    if (Stage expected = kEmpty; stage.compare_exchange_strong(expected, kPreparing)) {
      tc_poseidon_prepare(tables, arity);
      stage = kReady;
    } else {
      std::this_thread::yield();  // Another Worker needs a few milliseconds at most.
    }
  }
#endif
  return tables;
}

// Replaces the `count` rows at the start of the scratch area by their hashes, and wipes the rest of them.
Result Hash(Scratch scratch, U32 arity, U32 count) {
  const uint64_t hashes_size = uint64_t{count} * TC_POSEIDON_ELEMENT_SIZE;
  if (arity < 1 || arity > TC_POSEIDON_MAX_ARITY || hashes_size * arity > scratch.size)
    return TC_ERR_ARGUMENT;
  const tc_status status = tc_poseidon_hash(TablesFor(arity), scratch.data, scratch.data, count);
  const uint64_t kept = status == TC_OK ? hashes_size : 0;
  tc_wipe(scratch.data + kept, static_cast<size_t>(hashes_size * arity - kept));
  return status;
}

constexpr Call kCalls[] = {Bind<Hash>("poseidon")};
constexpr Constant kConstants[] = {{"POSEIDON_MAX_ARITY", TC_POSEIDON_MAX_ARITY}};
constexpr Kernel kKernels[] = {{"poseidon", tc_poseidon_kernel}};

}  // namespace

const Family kPoseidon{kCalls, {}, kConstants, kKernels};

}  // namespace tricrypt
