#include "node/task.h"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(data, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(data, size) ((void)0)
#endif

namespace tricrypt {
namespace {

// Long enough to hide the trip through the event loop; short enough that exit and file reads barely wait.
constexpr std::chrono::milliseconds kSlice{8};

}  // namespace

// Where workers wait for each other. The last to arrive plans the next phase.
class Task::Barrier {
 public:
  explicit Barrier(Task &task) : task_(task) {}

  // Works until the job ends, and returns its status.
  Result Work(uint32_t worker) {
    for (uint32_t phase = 0;; phase++) {
      const Result pieces = AwaitPlan(phase);
      if (pieces <= 0) return pieces;
      task_.RunShare(phase, pieces, worker);
    }
  }

  // Ends a job whose workers could not all be started.
  void Abandon() { Publish(std::unique_lock<std::mutex>(mutex_), TC_ERR_LIMIT); }

 private:
  Result AwaitPlan(uint32_t phase) {
    std::unique_lock<std::mutex> lock(mutex_);
    if (++arrived_ < task_.resources_.workers) {
      planned_.wait(lock, [&] { return phases_planned_ > phase; });
      return pieces_;
    }
    arrived_ = 0;
    const Result pieces = task_.stopping()
                              ? Result{TC_ERR_STATE}
                              : task_.job_.plan(task_.arguments_.list(), task_.resources_, phase);
    Publish(std::move(lock), pieces);
    return pieces;
  }

  void Publish(std::unique_lock<std::mutex>, Result pieces) {
    pieces_ = pieces;
    phases_planned_++;
    planned_.notify_all();
  }

  Task &task_;
  std::mutex mutex_;
  std::condition_variable planned_;
  uint32_t arrived_ = 0;
  uint32_t phases_planned_ = 0;
  Result pieces_ = 0;
};

Result Task::AcquireWorkspace(WorkspacePool &pool) {
  if (workspace_) return TC_OK;
  const Result size = Measure();
  if (size < 0) return size;
  if (static_cast<uint64_t>(size) > SIZE_MAX) return TC_ERR_LIMIT;
  workspace_ = pool.Take(static_cast<size_t>(size));
  if (!workspace_) return TC_ERR_LIMIT;
  resources_.workspace = workspace_->data();
  resources_.size = static_cast<size_t>(size);
  ASAN_POISON_MEMORY_REGION(resources_.workspace + resources_.size, workspace_->size() - resources_.size);
  return TC_OK;
}

std::unique_ptr<Workspace> Task::ReleaseWorkspace() {
  if (!workspace_) return nullptr;
  ASAN_UNPOISON_MEMORY_REGION(resources_.workspace + resources_.size, workspace_->size() - resources_.size);
  if (job_.traits & kHoldsSecrets) tc_wipe(resources_.workspace, resources_.size);
  return std::move(workspace_);
}

Result Task::RunSlice() {
  const auto end = std::chrono::steady_clock::now() + kSlice;
  Result status;
  do {
    status = stepper_.Step(job_, arguments_.list(), resources_);
  } while (status == kUnfinished && !stopping() && std::chrono::steady_clock::now() < end);
  return status;
}

Result Task::RunAll() {
  if (resources_.workers > 1) return RunTogether();
  while (!stopping()) {
    const Result status = stepper_.Step(job_, arguments_.list(), resources_);
    if (status != kUnfinished) return status;
  }
  return TC_ERR_STATE;
}

void Task::RunShare(uint32_t phase, Result pieces, uint32_t worker) const {
  for (Result index = worker; index < pieces && !stopping(); index += resources_.workers) {
    job_.run(arguments_.list(), resources_, {phase, static_cast<uint32_t>(index), worker});
  }
}

Result Task::RunTogether() {
  Barrier barrier(*this);
  std::vector<std::thread> threads;
  threads.reserve(resources_.workers);
  Result status = TC_ERR_LIMIT;
  try {
    for (uint32_t worker = 1; worker < resources_.workers; worker++) {
      threads.emplace_back([&barrier, worker] { barrier.Work(worker); });
    }
    status = barrier.Work(0);
  } catch (const std::system_error &) {
    barrier.Abandon();
  }
  for (std::thread &thread : threads) thread.join();
  return status;
}

}  // namespace tricrypt
