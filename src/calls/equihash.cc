#include "tricrypt/equihash.h"

#ifndef __wasm__
#include <atomic>
#endif

#include "core/bytes.h"
#include "family.h"

namespace tricrypt {
namespace {

// lib/equihash/puzzle.js writes this. The library checks every member that it uses.
using Chain = State<const tc_equihash_chain>;
static_assert(offsetof(tc_equihash_chain, puzzle.personalization) == 12 &&
              offsetof(tc_equihash_chain, pow) == 24 && offsetof(tc_equihash_chain, pow_limit) == 28 &&
              sizeof(tc_equihash_chain) == 60);

// Planning a solve hashes its header in one go, which must not hold up an abort.
constexpr uint32_t kMaxHeader = 1 << 20;

// Indices cross as 32-bit words in bytes of any alignment.
using IndexList = uint32_t[TC_EQUIHASH_MAX_INDICES];

bool HoldsIndices(const Chain &chain, size_t size) {
  return tc_equihash_solution_size(&chain.data->puzzle) && size == sizeof(uint32_t) << chain.data->puzzle.k;
}

tc_equihash_pow PowOf(const Chain &chain) {
  return chain.data->pow == TC_EQUIHASH_POW_TRUSTNOTE ? TC_EQUIHASH_POW_TRUSTNOTE : TC_EQUIHASH_POW_SHA256D;
}

Result SolutionSize(Chain chain) { return tc_equihash_solution_size(&chain.data->puzzle); }

// Comes before the solver in a solve's workspace.
struct Progress {
  size_t solved, written;
};

Result SolveSize(const Chain &chain, uint32_t workers) {
  return sizeof(Progress) + tc_equihash_workspace_size(&chain.data->puzzle, workers);
}

Result WorkspaceSize(Chain chain, U32 workers) { return SolveSize(chain, workers); }

// Sets the mebibytes that this thread's solves have reserved (lib/equihash/memory.js), and gives the total of
// all threads. Each Worker has a WebAssembly module of its own, and so sees no other's.
Result ReserveMemory(U32 mebibytes) {
#ifdef __wasm__
  return mebibytes;
#else
  static std::atomic<int64_t> total;
  // A Worker that is terminated during a solve leaves nothing reserved.
  static thread_local struct Reservation {
    int64_t size = 0;
    ~Reservation() { total -= size; }
  } own;
  const int64_t change = int64_t{mebibytes} - own.size;
  own.size += change;
  return total += change;
#endif
}

Result FindFault(Chain chain, In<> header, In<> solution) {
  return tc_equihash_find_fault(&chain.data->puzzle, {header.data, header.size},
                                {solution.data, solution.size});
}

Result ToIndices(Out<> out, Chain chain, In<> solution) {
  if (!HoldsIndices(chain, out.size)) return TC_ERR_ARGUMENT;
  IndexList indices;
  const tc_status status =
      tc_equihash_to_indices(&chain.data->puzzle, indices, {solution.data, solution.size});
  if (status == TC_OK) memcpy(out.data, indices, out.size);
  return status;
}

Result FromIndices(Out<> solution, Chain chain, In<> words) {
  if (!HoldsIndices(chain, words.size) || Result(solution.size) != SolutionSize(chain))
    return TC_ERR_ARGUMENT;
  IndexList indices;
  memcpy(indices, words.data, words.size);
  return tc_equihash_from_indices(&chain.data->puzzle, solution.data, indices);
}

Result Canonicalize(InOut<> words) {
  IndexList indices;
  if (words.size > sizeof indices) return TC_ERR_ARGUMENT;
  memcpy(indices, words.data, words.size);
  const tc_status status = tc_equihash_canonicalize(indices, words.size / sizeof(uint32_t));
  memcpy(words.data, indices, words.size);
  return status;
}

Result ExpandTarget(Out<32> target, U32 bits) { return tc_equihash_expand_target(target.data, bits); }

Result PowHash(Out<32> hash, Chain chain, In<> header, In<> solution) {
  tc_equihash_pow_hash(PowOf(chain), hash.data, {header.data, header.size}, {solution.data, solution.size});
  return TC_OK;
}

// Gives the solution's fault, and its hash in the scratch area. One call reads shared memory once for both.
Result CheckShare(Scratch scratch, Chain chain, In<> header, In<> solution) {
  tc_equihash_pow_hash(PowOf(chain), scratch.data, {header.data, header.size},
                       {solution.data, solution.size});
  return FindFault(chain, header, solution);
}

Result MeetsTarget(Chain chain, In<32> hash, In<32> target) {
  return tc_equihash_meets_target(PowOf(chain), hash.data, target.data);
}

// Gives the solution's size, and in `start` its offset.
Result FindSolution(Out<1> start, In<> bytes) {
  tc_equihash_block block;
  if (tc_equihash_parse_block(&block, {bytes.data, bytes.size})) return TC_ERR_ENCODING;
  *start.data = static_cast<uint8_t>(block.solution.data - bytes.data);
  return block.solution.size;
}

// `target` is empty unless it replaces the header's own.
tc_equihash_fault JudgeBlock(const Chain &chain, const In<> &target, tc_span bytes) {
  return tc_equihash_find_block_fault(chain.data, bytes, target.size == 32 ? target.data : nullptr);
}

Result FindBlockFault(Chain chain, In<> target, In<> bytes) {
  return JudgeBlock(chain, target, {bytes.data, bytes.size});
}

// One header to a piece.
struct FindBlockFaults {
  Out<> faults;
  Chain chain;
  In<> target;
  List blocks;

  Result Measure(uint32_t) const { return faults.size == blocks.count() ? TC_OK : TC_ERR_ARGUMENT; }
  Result Plan(const Resources &, uint32_t phase) const { return phase == 0 ? faults.size : 0; }
  void Run(const Resources &, const Piece &piece) const {
    faults.data[piece.index] = static_cast<uint8_t>(JudgeBlock(chain, target, blocks[piece.index]));
  }
};

// Solves each header in turn, so that small puzzles share the cost of a job. Their solutions lie back to back
// in `solutions`, for as long as it has room, and `counts` says how many each header has there.
struct Solve {
  Out<> counts;
  Out<> solutions;
  Chain chain;
  List headers;

  Result Measure(uint32_t workers) const {
    if (counts.size == 0 || counts.size != headers.count() || !SolutionSize(chain)) return TC_ERR_ARGUMENT;
    for (size_t i = 0; i < counts.size; i++) {
      if (headers[i].size > kMaxHeader) return TC_ERR_LIMIT;
    }
    return SolveSize(chain, workers);
  }

  Result Plan(const Resources &resources, uint32_t phase) const {
    Progress &progress = *reinterpret_cast<Progress *>(resources.workspace);
    if (phase == 0) {
      progress = {};
    } else if (const uint32_t pieces = tc_equihash_next_phase(SolverOf(resources))) {
      return pieces;
    } else {
      Collect(SolverOf(resources), progress);
    }
    if (progress.solved == counts.size) return 0;
    const tc_status status =
        tc_equihash_start(SolverOf(resources), resources.size - sizeof(Progress), &chain.data->puzzle,
                          headers[progress.solved], resources.workers);
    return status == TC_OK ? Result{tc_equihash_next_phase(SolverOf(resources))} : Result{status};
  }

  void Run(const Resources &resources, const Piece &piece) const {
    tc_equihash_run(SolverOf(resources), piece.index);
  }

  static void *SolverOf(const Resources &resources) { return resources.workspace + sizeof(Progress); }

  void Collect(const void *solver, Progress &progress) const {
    const size_t size = tc_equihash_solution_size(&chain.data->puzzle);
    const uint8_t *found;
    const size_t count =
        tc_min(tc_equihash_solutions(solver, &found), (solutions.size - progress.written) / size);
    memcpy(solutions.data + progress.written, found, count * size);
    progress.written += count * size;
    counts.data[progress.solved++] = static_cast<uint8_t>(count);
  }
};

constexpr Call kCalls[] = {
    Bind<SolutionSize>("equihashSolutionSize"),     Bind<WorkspaceSize>("equihashWorkspaceSize"),
    Bind<FindFault>("equihashFindFault"),           Bind<ToIndices>("equihashToIndices"),
    Bind<FromIndices>("equihashFromIndices"),       Bind<Canonicalize>("equihashCanonicalize"),
    Bind<ExpandTarget>("equihashExpandTarget"),     Bind<PowHash>("equihashPowHash"),
    Bind<MeetsTarget>("equihashMeetsTarget"),       Bind<FindSolution>("equihashFindSolution"),
    Bind<FindBlockFault>("equihashFindBlockFault"), Bind<ReserveMemory>("equihashReserveMemory"),
    Bind<CheckShare>("equihashCheckShare"),
};
constexpr Job kJobs[] = {
    BindJob<FindBlockFaults, Out<>, Chain, In<>, List>("equihashFindBlockFaults"),
    BindJob<Solve, Out<>, Out<>, Chain, List>("equihashSolve", kOwnThreads),
};
constexpr Constant kConstants[] = {{"EQUIHASH_MAX_HEADER", kMaxHeader},
                                   {"EQUIHASH_MAX_INDICES", TC_EQUIHASH_MAX_INDICES},
                                   {"EQUIHASH_MAX_SOLUTIONS", TC_EQUIHASH_MAX_SOLUTIONS}};
constexpr Kernel kKernels[] = {{"equihash", tc_equihash_kernel}};

}  // namespace

const Family kEquihash{kCalls, kJobs, kConstants, kKernels};

}  // namespace tricrypt
