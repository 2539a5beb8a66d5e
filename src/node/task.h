// One run of a job: its arguments, its workspace and how far it has come. Running it never touches
// JavaScript.
#pragma once

#include <atomic>
#include <chrono>
#include <vector>

#include "node/arguments.h"
#include "node/workspace.h"
#include "stepper.h"

namespace tricrypt {

class Task {
 public:
  Task(const Job &job, uint32_t workers) : job_(job), resources_{nullptr, 0, workers} {}
  ~Task() { WipeBlocks(); }

  const Job &job() const { return job_; }
  Arguments &arguments() { return arguments_; }
  bool NeedsOwnThreads() const { return resources_.workers > 1 || (job_.traits & kOwnThreads); }

  Result Measure() const { return job_.measure(arguments_.list(), resources_.workers); }

  // Takes a workspace, unless it has one.
  Result AcquireWorkspace(WorkspacePool &pool);

  // Takes over a packed list as the argument at `index`.
  void Adopt(uint32_t index, Block list);

  // Gives up the workspace and the lists, wiped if they held secrets.
  void ReleaseBlocks(WorkspacePool &pool);

  // Runs pieces for a few milliseconds, on one worker.
  Result RunSlice();

  // Runs to the end, or until Stop() or AskToYield(true). Every worker but the first gets a thread.
  Result RunAll();

  void Stop() { stopping_.store(true, std::memory_order_relaxed); }

  // Whether RunAll() should return unfinished once it has had a fair turn.
  void AskToYield(bool asked) { yielding_.store(asked, std::memory_order_relaxed); }

 private:
  using Clock = std::chrono::steady_clock;
  class Barrier;

  bool stopping() const { return stopping_.load(std::memory_order_relaxed); }
  bool TurnIsOver() const;
  Result PlanIfPhaseEnded();
  void RunShare(uint32_t worker);
  Result RunTogether();
  void WipeBlocks();

  const Job &job_;
  Arguments arguments_;
  std::vector<Block> blocks_;  // Its lists, and then its workspace
  Resources resources_;
  Stepper stepper_;  // How far a single worker has come
  Clock::time_point turn_began_;
  std::atomic<bool> stopping_{false}, yielding_{false};

  // How far several workers have come.
  uint32_t phases_planned_ = 0;
  Result pieces_ = 0;
  std::vector<Result> next_piece_;  // Of each worker
};

}  // namespace tricrypt
