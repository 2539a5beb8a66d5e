// Long work, cut into short pieces so that one description runs on the calling thread, on libuv's pool, on
// our own threads and in WebAssembly's time slices, and can stop between any two pieces.
//
// A job is an aggregate of argument kinds (call.h) with three const methods. Its state lives in the workspace
// and its results go to its Out arguments.
//
//   Result Measure(uint32_t workers)
//     The workspace's bytes, or a negative status for bad arguments.
//   Result Plan(const Resources &, uint32_t phase)
//     Runs alone before phase 0, 1, 2, ... Gives the phase's count of pieces, 0 when the job is done, or a
//     negative status to end it.
//   void Run(const Resources &, const Piece &)
//     One piece, of a few milliseconds. The pieces of a phase may run at the same time.
#pragma once

#include "call.h"

namespace tricrypt {

constexpr uint32_t kMaxWorkers = 256;

struct Resources {
  uint8_t *workspace;  // Aligned to 64 bytes. It may hold what an earlier job left
  size_t size;
  uint32_t workers;
};

struct Piece {
  uint32_t phase;
  uint32_t index;
  uint32_t worker;  // index % workers. A worker runs its pieces in rising order
};

enum JobTraits : uint32_t {
  kOrdinary = 0,
  kOwnThreads = 1,    // Stays off libuv's pool even with one worker
  kHoldsSecrets = 2,  // Its workspace and lists are wiped afterwards, as every job's other arguments are
};

struct Job {
  Signature signature;
  uint32_t traits;
  Result (*measure)(const Arg *args, uint32_t workers);
  Result (*plan)(const Arg *args, const Resources &resources, uint32_t phase);
  void (*run)(const Arg *args, const Resources &resources, const Piece &piece);
};

template <typename Work, typename... Kinds>
Work WorkOn(const Arg *args) {
  return Params<Kinds...>::Apply(args, [](Kinds... kinds) { return Work{kinds...}; });
}

// Exports `Work`, whose members are `Kinds` in order, to lib/internal/jobs.js as `name`.
template <typename Work, typename... Kinds>
constexpr Job BindJob(const char *name, uint32_t traits = kOrdinary) {
  return {Params<Kinds...>::Named(name), traits,
          [](const Arg *args, uint32_t workers) -> Result {
            return WorkOn<Work, Kinds...>(args).Measure(workers);
          },
          [](const Arg *args, const Resources &resources, uint32_t phase) -> Result {
            return WorkOn<Work, Kinds...>(args).Plan(resources, phase);
          },
          [](const Arg *args, const Resources &resources, const Piece &piece) {
            WorkOn<Work, Kinds...>(args).Run(resources, piece);
          }};
}

}  // namespace tricrypt
