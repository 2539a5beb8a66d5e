// One run of a job: its arguments, its workspace and how far it has come. Running it never touches
// JavaScript.
#pragma once

#include <atomic>
#include <memory>

#include "node/arguments.h"
#include "node/workspace.h"
#include "stepper.h"

namespace tricrypt {

class Task {
 public:
  Task(const Job &job, uint32_t workers) : job_(job), resources_{nullptr, 0, workers} {}
  ~Task() { ReleaseWorkspace(); }

  const Job &job() const { return job_; }
  Arguments &arguments() { return arguments_; }
  bool NeedsOwnThreads() const { return resources_.workers > 1 || (job_.traits & kOwnThreads); }

  Result Measure() const { return job_.measure(arguments_.list(), resources_.workers); }

  // Takes a workspace, unless it has one.
  Result AcquireWorkspace(WorkspacePool &pool);

  // Wipes the workspace if it held secrets, and gives it up. Null if there is none.
  std::unique_ptr<Workspace> ReleaseWorkspace();

  // Runs pieces for a few milliseconds, on one worker.
  Result RunSlice();

  // Runs to the end, or until Stop(). Every worker but the first gets a thread.
  Result RunAll();

  void Stop() { stopping_.store(true, std::memory_order_relaxed); }

 private:
  class Barrier;

  bool stopping() const { return stopping_.load(std::memory_order_relaxed); }
  void RunShare(uint32_t phase, Result pieces, uint32_t worker) const;
  Result RunTogether();

  const Job &job_;
  Arguments arguments_;
  std::unique_ptr<Workspace> workspace_;
  Resources resources_;
  Stepper stepper_;
  std::atomic<bool> stopping_{false};
};

}  // namespace tricrypt
